"""Runs every static check, and fails if any does."""

import subprocess
import sys

from tools.setup.paths import ADDON, ROOT

_LINT_IMPORTS = "from importlinter.cli import lint_imports_command as run; run()"
_CLANG_FORMAT = "from clang_format import clang_format as run; run()"
_C_FILES = [
    str(path)
    for folder in (ADDON / "src", ADDON / "builder", ROOT / "tests")
    for path in sorted(folder.glob("**/*.[ch]"))
    if "project" not in path.relative_to(folder).parts
]
_C_STYLE = f"--style=file:{ADDON / '.clang-format'}"
CHECKS = {
    "clang-format": ["-c", _CLANG_FORMAT, _C_STYLE, "--dry-run", "--Werror", *_C_FILES],
    "ruff check": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "mypy": ["-m", "mypy"],
    "import-linter": ["-c", _LINT_IMPORTS, "--no-logo"],
}


def main() -> int:
    failed = []
    for name, arguments in CHECKS.items():
        print(f"== {name}", flush=True)
        if subprocess.call([sys.executable, *arguments]):
            failed.append(name)
    print(f"Failed: {', '.join(failed)}" if failed else "All checks passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
