"""What the plugin needs of a project. The hook `pytest_godot_host` may return a subclass."""

import ast
import functools
from pathlib import Path

from ..builder import cpython, engine, environments, importing, targets
from ..builder.cache import cached_folder, digest
from ..builder.steps import SetupError
from . import screen
from .protocol import Play

# The inside half drives pytest through its internals, so this version is part of the addon.
PYTEST = "pytest==9.2.0"
_REQUIREMENTS = ("requirements.txt", "requirements-test.txt")


class Host:
    # Further options of `play`. Each reaches the game as `--NAME VALUE`.
    options: tuple[str, ...] = ()
    # Every time limit is multiplied by this.
    slowdown: float = 1

    def __init__(self, root: Path) -> None:
        self.root = root

    def needs_engine(self, file: Path) -> bool:
        """Whether the file, at its top level, imports `godot` or defines an async test."""
        try:
            statements = ast.parse(file.read_bytes()).body
        except SyntaxError:
            return False  # Pytest's own collector explains it better.
        for node in statements:
            match node:
                case ast.AsyncFunctionDef(name=name) if name.startswith("test"):
                    return True
                case (
                    ast.ImportFrom(module=str(name)) | ast.Import(names=[ast.alias(name=name), *_])
                ):
                    if name.partition(".")[0] == "godot":
                        return True
        return False

    def project_of(self, file: Path) -> Path:
        for folder in file.parents:
            if (folder / "project.godot").exists():
                return folder
        raise SetupError(f"{file} lies in no Godot project")

    def prepare(self, project: Path) -> Path:
        """Makes the project ready to run, and returns the engine. It is called once for each."""
        importing.import_assets(engine.find(), project)
        return engine.find()

    @functools.cached_property
    def packages(self) -> Path:
        """The folder of pytest and the project's requirements, for the engine's own Python."""
        files = [self.root / name for name in _REQUIREMENTS if (self.root / name).exists()]
        host = targets.host()

        def fill(folder: Path) -> None:
            arguments = [f"--target={folder}", f"--python-version={cpython.VERSION}", PYTEST]
            arguments += ["--only-binary=:all:", *(f"--requirement={file}" for file in files)]
            python = Path(environments.base_python())
            environments.pip_install(python, environments.pip(), "test", arguments)

        key = digest(PYTEST, cpython.VERSION, host, [file.read_bytes() for file in files])
        return cached_folder(f"packages-tests-{key}", "Installing the tests' packages", fill)

    def variables(self, home: Path, play: Play) -> dict[str, str]:
        """The engine's environment. `home` is an empty folder, for whatever the engine saves."""
        return engine.home_variables(home / "user") | (screen.variables() if play.render else {})

    def arguments(self, home: Path) -> list[str]:
        """User arguments that every test's game gets."""
        return []

    def profile(self, home: Path) -> Path | None:
        """The folder of saves, which is emptied before each test. None stands for `user://`."""
        return None

    def marks(self, play: Play) -> list[str]:
        """Further marks for a test with these options."""
        return []
