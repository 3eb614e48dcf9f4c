"""python.org's CPython for Android on arm64."""

import os
import shutil
import tarfile
from pathlib import Path

from tools.setup.cache import cached_folder, digest, file_states
from tools.setup.download import download
from tools.setup.steps import SetupError

_RELEASES = "https://www.python.org/ftp/python"
_VERSION = "3.14.11"
_SHA256 = "7d4ee7897a964d7045a4f0938d19491583a5e747165d69ad25dfa038189e8ab4"
ARCHIVE = f"python-{_VERSION}-aarch64-linux-android.tar.gz"


def prefix() -> Path:
    """The unpacked release, or else the archive of the same layout that $ANDROID_PYTHON names."""
    own = os.environ.get("ANDROID_PYTHON")
    if own and not Path(own).is_file():
        raise SetupError(f"$ANDROID_PYTHON names {own}, which is not a file")

    def fill(folder: Path) -> None:
        _unpack(Path(own) if own else _download(), folder)

    key = digest(file_states([Path(own).absolute()]) if own else _SHA256)
    return cached_folder(f"cpython-android-{key}", "Fetching CPython for Android", fill) / "prefix"


def _download() -> Path:
    releases = os.environ.get("PYTHON_MIRROR", _RELEASES).rstrip("/")
    try:
        return download(f"{releases}/{_VERSION}/{ARCHIVE}", _SHA256)
    except SetupError as error:
        raise SetupError(f"{error}\nName a copy of {ARCHIVE} in $ANDROID_PYTHON.") from error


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
