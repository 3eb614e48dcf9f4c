"""The names of a saved file's companions. docs/profile.md says what each one holds."""

import os
import zlib
from pathlib import Path

from scripts.rules.profile import disk


class SavePaths:
    """A symlink is followed, so that its target is written and the companions lie beside that."""

    def __init__(self, path: Path) -> None:
        self.file = Path(os.path.realpath(path))
        self.previous = self._companion("previous.json")
        self.draft = self._companion("draft")
        self.lock = self._companion("lock")

    def rescue(self, replaces: bytes) -> Path:
        """Named after the content that it is to replace, so that it can replace no newer save."""
        return self._companion(f"rescue-{zlib.crc32(replaces):08x}.json")

    def first_unused(self, label: str) -> Path:
        number = 1
        while disk.exists(path := self._companion(f"{label}-{number}.json")):
            number += 1
        return path

    def _companion(self, ending: str) -> Path:
        return self.file.parent / f"{self.file.name.removesuffix('.json')}.{ending}"
