"""Runs mypyc's front end: `python -m compiling.to_c OUT FILE...`, in the folder of the sources.

It needs the embedded Python's version, with mypy. It prints why a file cannot be compiled as
`FILE:LINE: error: REASON`, as mypy does, and then fails.
"""

import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from mypy.build import BuildResult
from mypy.errors import CompileError
from mypy.fscache import FileSystemCache
from mypy.nodes import ClassDef, MypyFile, TypeInfo
from mypyc.build import construct_groups, get_mypy_config
from mypyc.codegen import emitmodule
from mypyc.common import RUNTIME_C_FILES
from mypyc.errors import Errors
from mypyc.namegen import exported_name
from mypyc.options import CompilerOptions

from . import classes, direct, scripts

_GROUP = "_project"
# Whatever lies outside the compiled packages has the type Any, and is reached as Python would.
_CHECKING = [
    *("--config-file=", f"--cache-dir={os.devnull}", "--platform=linux", "--no-site-packages"),
    *("--explicit-package-bases", "--ignore-missing-imports", "--follow-imports=silent"),
    # mypy may be wrong that a line cannot be reached, and compiled code would then raise there.
    "--warn-unreachable",
]


def main(out: Path, files: list[str]) -> None:
    compiling = CompilerOptions(multi_file=True, group_name=_GROUP, target_dir=str(out))
    # mypyc would otherwise assume that it has seen every subclass.
    compiling.global_opts = False
    with_engine = {file for file in map(Path, files) if direct.uses_engine(file.read_bytes())}
    for file in map(Path, files):
        if rewritten := scripts.rewrite(file.read_bytes()):
            file.write_text(rewritten, "utf-8")
    cache = FileSystemCache()
    sources, _, options = get_mypy_config([*_CHECKING, *files], None, compiling, cache)
    groups = construct_groups(sources, False, True, _GROUP)
    try:
        checked = emitmodule.parse_and_typecheck(sources, options, compiling, groups, cache)
    except CompileError as error:
        sys.exit("\n".join(error.messages))
    trees = [checked.files[source.module] for source in sources]
    problems = checked.errors + [line for tree in trees for line in _unknown_bases(tree)]
    if any(": error: " in line for line in problems):
        sys.exit("\n".join(problems))
    _prepare(checked, trees)
    errors = Errors(options)
    modules, texts, _ = emitmodule.compile_modules_to_c(checked, compiling, errors, groups)
    if errors.num_errors:
        sys.exit("\n".join(errors.new_messages()))
    for name, text in texts[0]:
        (out / name).write_text(scripts.restore_names(text), "utf-8")
    for source in sources:
        if source.path and Path(source.path) in with_engine:
            direct.redirect(out / f"__native_{exported_name(source.module)}.c")
    extras = sorted(each.path for each in emitmodule.collect_source_dependencies(modules))
    listing = {
        "modules": {name: exported_name(name) for name in sorted(modules)},
        "runtime": [*RUNTIME_C_FILES, *extras],
    }
    (out / "listing.json").write_text(json.dumps(listing), "utf-8")


def _classes(tree: MypyFile) -> list[ClassDef]:
    return [each for each in tree.defs if isinstance(each, ClassDef)]


def _unknown_bases(tree: MypyFile) -> Iterator[str]:
    """The engine reads a script's annotations and functions, which compiled classes lack."""
    for each in _classes(tree):
        if each.info.fallback_to_any:
            reason = f"{each.name} extends a class from outside the compiled packages"
            yield f"{tree.path}:{each.line}: error: {reason}"


def _prepare(checked: BuildResult, trees: list[MypyFile]) -> None:
    metaclass = checked.files["builtins"].names["type"].node
    assert isinstance(metaclass, TypeInfo)
    classes.choose_kinds([each for tree in trees for each in _classes(tree)], metaclass)
    classes.check_protocols_by_shape(checked.types)
    for tree in trees:
        # Tracebacks show this path.
        checked.graph[tree.fullname].xpath = f"res://{Path(tree.path).as_posix()}"


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
