"""The build's actions, in the form that SCons calls."""

import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from . import compiler, cpython, editor_packages, engine, manifest, runtime
from .paths import ADDON, hide_from_engine
from .steps import run
from .targets import Target


@dataclass
class Build:
    system: Target
    debug: bool
    sanitize: bool

    def __post_init__(self) -> None:
        self.runtime = runtime.assemble(self.system)
        self.output = ADDON / "bin" / str(self.system)

    def __repr__(self) -> str:
        """All that the library depends on besides its sources."""
        return repr(self._compile_commands())

    def install_runtime(self, target: object, source: object, env: object) -> None:
        hide_from_engine(ADDON / "bin")
        for name in ("lib", "native", "licenses"):
            shutil.rmtree(self.output / "python" / name, ignore_errors=True)
        ignored = shutil.ignore_patterns(".complete")
        shutil.copytree(self.runtime, self.output, ignore=ignored, dirs_exist_ok=True)
        (self.output / "python/licenses/pythonscript").mkdir()
        shutil.copy(ADDON / "LICENSE", self.output / "python/licenses/pythonscript/LICENSE.txt")

    def compile_library(self, target: object, source: object, env: object) -> None:
        for command in self._compile_commands():
            print(run(command, cwd=ADDON), end="")
        for by_product in ("*.pdb", "*.lib"):
            for path in self.output.glob(by_product):
                path.unlink()

    def generate_package(self, target: object, source: object, env: object) -> None:
        package, stubs = self.output / "python/site/godot", ADDON / "stubs"
        shutil.rmtree(package, ignore_errors=True)
        shutil.rmtree(stubs, ignore_errors=True)
        ignored = shutil.ignore_patterns("__pycache__", "*.pyi", "*.uid")
        shutil.copytree(ADDON / "python/godot", package, ignore=ignored)
        hide_from_engine(stubs)
        api = engine.api_folder() / "extension_api.json"
        run([cpython.interpreter(), "-E", "-B", "-m", "generator", api, package, stubs], cwd=ADDON)
        runtime.precompile(package.parent, keep_sources=True)

    def _compile_commands(self) -> list[list[str]]:
        # LLVM takes each % in an output's path for a wildcard, so outputs are named from here.
        library = self.output.relative_to(ADDON) / self.system.library
        return compiler.commands(self.system, library, self.debug, self.sanitize)


def install_editor_packages(target: object, source: object, env: object) -> None:
    hide_from_engine(ADDON / "bin")
    shutil.rmtree(ADDON / "bin/editor", ignore_errors=True)
    ignored = shutil.ignore_patterns(".complete")
    shutil.copytree(editor_packages.folder(), ADDON / "bin/editor", ignore=ignored)


def write_manifest(target: object, source: object, env: object) -> None:
    (ADDON / "pythonscript.gdextension").write_text(manifest.text())


def find_files(folder: str, patterns: Iterable[str]) -> list[str]:
    return sorted(str(path) for pattern in patterns for path in Path(folder).rglob(pattern))
