"""Usage: python -m generator EXTENSION_API_JSON PACKAGE_FOLDER STUBS_FOLDER"""

import sys
from pathlib import Path

from . import records, stub_editor, stub_package, stubs
from .api import Api

dump, package, stub_folder = map(Path, sys.argv[1:])
api = Api.read(dump)
(package / "api.bin").write_bytes(records.pack(api))
sources = Path(__file__).parents[1] / "python"
files = stubs.files(api) | stub_package.files(sources)
for name, text in (files | stub_editor.files(files["_godot_engine.pyi"])).items():
    (stub_folder / name).parent.mkdir(parents=True, exist_ok=True)
    (stub_folder / name).write_text(text, encoding="utf-8")
