"""python.org's CPython for Android."""

import os
import shutil
import tarfile
from pathlib import Path

from .cache import cached_folder, digest, file_states
from .download import download
from .steps import SetupError
from .targets import Target

_RELEASES = "https://www.python.org/ftp/python"
_VERSION = "3.14.11"
_SHA256 = {
    "arm64": "7d4ee7897a964d7045a4f0938d19491583a5e747165d69ad25dfa038189e8ab4",
    "x86_64": "01b813a6500a0408a5294883dec293ccd8aff1c8a906e4701aa097176c4b0cd0",
}
# Each of these may name a local archive of the same layout.
VARIABLES = {"arm64": "ANDROID_PYTHON", "x86_64": "ANDROID_PYTHON_X86_64"}


def prefix(target: Target) -> Path:
    """The unpacked release, or else the archive that the target's variable names."""
    variable = VARIABLES[target.arch]
    own = os.environ.get(variable)
    if own and not Path(own).is_file():
        raise SetupError(f"${variable} names {own}, which is not a file")

    def fill(folder: Path) -> None:
        _unpack(Path(own) if own else _download(target), folder)

    key = digest(file_states([Path(own).absolute()]) if own else _SHA256[target.arch])
    return (
        cached_folder(f"cpython-{target}-{key}", f"Fetching CPython for {target}", fill) / "prefix"
    )


def _download(target: Target) -> Path:
    releases = os.environ.get("PYTHON_MIRROR", _RELEASES).rstrip("/")
    archive = f"python-{_VERSION}-{target.machine}-linux-android.tar.gz"
    try:
        return download(f"{releases}/{_VERSION}/{archive}", _SHA256[target.arch])
    except SetupError as error:
        raise SetupError(f"{error}. Name a copy of it in ${VARIABLES[target.arch]}.") from error


def _unpack(archive: Path, folder: Path) -> None:
    try:
        with tarfile.open(archive) as files:
            # Python 3.11.0 to 3.11.3 have no filters.
            files.extraction_filter = getattr(tarfile, "data_filter", None)
            files.extractall(folder)
    except (tarfile.TarError, EOFError) as error:
        raise SetupError(f"{archive} is not a readable tar archive") from error
    licence = folder / "prefix/lib/python3.14/LICENSE.txt"
    if not licence.exists():
        raise SetupError(f"{archive} has no {licence.relative_to(folder)}")
    (folder / "prefix/licenses/python").mkdir(parents=True)
    shutil.copy(licence, folder / "prefix/licenses/python")
