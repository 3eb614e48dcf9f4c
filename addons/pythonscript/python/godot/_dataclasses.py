"""Ships the methods of dataclasses as bytecode.

`dataclasses` writes them as text and compiles that at each start, half a millisecond for each
class. The editor notes the texts, and its export puts their code into the pack.
"""

import _imp
import marshal
from typing import Any

from godot import Engine, FileAccess, _bytecode

noted: dict[str, str] = {}
"""In the editor, each text by the file that will hold its code."""


def adapt(dataclasses: Any) -> None:
    dataclasses.exec = _execute  # The module finds this before the built-in.


def pack(text: str) -> bytes:
    return marshal.dumps(compile(text, "<string>", "exec", dont_inherit=True))


def _execute(text: str, *namespaces: Any) -> None:
    file = f"{_bytecode.FOLDER}/dataclass-{_imp.source_hash(0, text.encode()).hex()}.pyc"
    if Engine.is_editor_hint():
        noted[file] = text
    is_shipped = FileAccess.file_exists(file)
    exec(
        marshal.loads(bytes(FileAccess.get_file_as_bytes(file))) if is_shipped else text,
        *namespaces,
    )
