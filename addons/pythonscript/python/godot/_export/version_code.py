"""Android's version code, which must rise with each release, from the project's version."""

import re

from godot import ProjectSettings
from godot._export.runtime import ExportError

# Google Play takes codes up to 2,100,000,000.
_VERSION = re.compile(r"(\d{1,3})\.(\d{1,3})\.(\d{1,3})")


def of_project() -> int:
    """Version 1.2.3 gives 1002003."""
    version = ProjectSettings.get_setting("application/config/version", "")
    if not (match := _VERSION.fullmatch(version)):
        raise ExportError(
            f"The project's version is {version!r}, but a version code needs three numbers "
            "below 1000, such as 1.2.3."
        )
    major, minor, patch = map(int, match.groups())
    return major * 1_000_000 + minor * 1_000 + patch
