"""Usage: python -m generator EXTENSION_API_JSON PACKAGE_FOLDER STUBS_FOLDER"""

import sys
from pathlib import Path

from . import records, stubs
from .api import Api

dump, package, stub_folder = map(Path, sys.argv[1:])
api = Api.read(dump)
(package / "api.bin").write_bytes(records.pack(api))
stub_folder.mkdir(exist_ok=True)
for name, text in stubs.files(api).items():
    (stub_folder / name).write_text(text, encoding="utf-8")
