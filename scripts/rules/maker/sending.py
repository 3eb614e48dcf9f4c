"""What is sent to a friend. Each form needs a proof, so no unproved level can be shared."""

import json
import struct
import zlib
from typing import Final

from scripts.rules.json_file import Json
from scripts.rules.maker.level_code import LevelCode, write_level_code
from scripts.rules.maker.receiving import GameMaker
from scripts.rules.maker.verdict import Solvable

_PNG_HEADER_BYTES: Final = 33


def code_of(game: GameMaker, proof: Solvable, name: str) -> str:
    """Raises ValueError if the level is too big for a code."""
    return write_level_code(LevelCode(game.code_number, name, game.maker.pack(proof.level)))


def file_of(proof: Solvable, name: str) -> bytes:
    """A level file that a campaign's folder accepts, with a line for each row, piece and move."""
    level = {**proof.level, "name": name}
    lines = [f"  {json.dumps(key)}: {_lay_out(value)}" for key, value in level.items()]
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def picture_with_code(png: bytes, code: str) -> bytes:
    """Put the code into a text chunk, so that the picture opens as a level file does."""
    chunk = b"tEXtComment\0" + code.encode()
    framed = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return png[:_PNG_HEADER_BYTES] + framed + png[_PNG_HEADER_BYTES:]


def _lay_out(value: Json) -> str:
    text = json.dumps(value, ensure_ascii=False)
    if isinstance(value, list) and len(text) > 60:
        return "[\n" + ",\n".join([f"    {json.dumps(item)}" for item in value]) + "\n  ]"
    return text
