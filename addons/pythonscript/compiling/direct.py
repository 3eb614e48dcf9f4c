"""Sends the C of a module that uses the engine through the short paths of two headers."""

import re
import shutil
from pathlib import Path

HEADERS = ("direct_attributes.h", "direct_numbers.h")
_FOLDER = Path(__file__).parent
_IMPORT = re.compile(rb"^\s*(from|import) godot\b", re.MULTILINE)


def uses_engine(source: bytes) -> bool:
    return bool(_IMPORT.search(source))


def redirect(file: Path) -> None:
    """A header offers a short path for a function as a macro of its name, with `DIRECT_` before."""
    names = []
    for header in HEADERS:
        shutil.copyfile(_FOLDER / header, file.with_name(header))
        names += re.findall(r"^#define DIRECT_(\w+)", (_FOLDER / header).read_text("utf-8"), re.M)
    call = re.compile(rf"^( +cpy_r_\w+ = )({'|'.join(names)})\(", re.MULTILINE)
    includes = "".join(f'#include "{header}"\n' for header in HEADERS)
    file.write_text(includes + call.sub(r"\1DIRECT_\2(", file.read_text("utf-8")), "utf-8")
