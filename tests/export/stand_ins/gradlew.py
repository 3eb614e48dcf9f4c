"""Stands in for Gradle's wrapper, which the editor runs once to build and once to copy."""

import json
import shutil
import sys
from pathlib import Path

project = Path(__file__).parent
options = dict(word[2:].split("=", 1) for word in sys.argv if word.startswith("-P"))
if sys.argv[1] == "copyAndRenameBinary":
    bundle = Path(options["export_path"].removeprefix("file:"), options["export_filename"])
    Path(shutil.make_archive(bundle, "zip", project)).rename(bundle)
else:
    (project / "call.json").write_text(json.dumps({"arguments": sys.argv[1:], "options": options}))
