"""CPython 3.14 for embedding: conda-forge's builds, pinned by checksum in cpython.lock.json.

Unpacking needs the build environment. `python -m builder.cpython` there renews the pins.
"""

import json
import shutil
import sys
from pathlib import Path

from . import android_python, targets
from .cache import cached_folder, digest
from .download import download
from .targets import Target

VERSION = "3.14"
_CHANNEL = "conda-forge"
_LOCK = Path(__file__).with_name("cpython.lock.json")
_SUBDIRS = {
    "linux-x86_64": "linux-64",
    "linux-arm64": "linux-aarch64",
    "windows-x86_64": "win-64",
    "macos-arm64": "osx-arm64",
    "macos-x86_64": "osx-64",
}
# The interpreter and what its shipped modules link to. No terminal or Tk libraries.
_PACKAGES = {
    *("python", "libpython", "bzip2", "libexpat", "libffi", "liblzma", "libmpdec", "libsqlite"),
    *("libuuid", "libzlib", "openssl", "zstd", "vc14_runtime"),
}


def prefix(target: Target) -> Path:
    """The unpacked interpreter for `target`, with each package's licences under `licenses/`."""
    if target.platform == "android":
        return android_python.prefix(target)
    pins: dict[str, str] = json.loads(_LOCK.read_text())[str(target)]

    def fill(folder: Path) -> None:
        for file, checksum in pins.items():
            unpack_package(file, checksum, folder)
            if (licenses := folder / "info/licenses").is_dir():
                package = Path(file).name.rsplit("-", 2)[0]
                shutil.copytree(licenses, folder / "licenses" / package)
            shutil.rmtree(folder / "info")

    title = f"Downloading CPython {VERSION} for {target}"
    return cached_folder(f"cpython-{target}-{digest(pins)}", title, fill)


def unpack_package(file: str, checksum: str, folder: Path) -> None:
    """Unpacks one of conda-forge's archives, named as in the lock file."""
    from rattler import Channel
    from rattler.package_streaming import extract

    extract(download(f"{Channel(_CHANNEL).base_url}{file}", checksum), folder)


def interpreter() -> Path:
    """The embedded Python's version as a program for this machine."""
    program = "python.exe" if sys.platform == "win32" else f"bin/python{VERSION}"
    return prefix(targets.host()) / program


async def _solve(subdir: str) -> dict[str, str]:
    import rattler

    systems = {"linux": {"__glibc": "2.28", "__linux": "5"}, "osx": {"__osx": "11"}, "win": {}}
    provided = systems[subdir.partition("-")[0]] | {"__win" if "win" in subdir else "__unix": "10"}
    records = await rattler.solve(
        [_CHANNEL],
        [f"python {VERSION}.* *_cp{VERSION.replace('.', '')}"],
        constraints=["icu <0"],  # Some builds of sqlite link to ICU, which would add 35 MB.
        platforms=[subdir, "noarch"],  # type: ignore[list-item]
        virtual_packages=[
            rattler.GenericVirtualPackage(
                rattler.PackageName(name), rattler.Version(version), rattler.BuildString("0")
            )
            for name, version in provided.items()
        ],
    )
    return {
        f"{record.subdir}/{record.file_name}": record.sha256.hex()
        for record in records
        if record.name.normalized in _PACKAGES and record.sha256
    }


if __name__ == "__main__":
    import asyncio

    solved = {target: asyncio.run(_solve(subdir)) for target, subdir in _SUBDIRS.items()}
    _LOCK.write_text(json.dumps(solved, indent=2, sort_keys=True) + "\n")
