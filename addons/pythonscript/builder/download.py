"""Downloads, verified by checksum and kept in the cache."""

import hashlib
import http.client
import ssl
import urllib.error
import urllib.request
from pathlib import Path

from .cache import locked
from .paths import cache_root
from .steps import SetupError, say

# python.org's Python for macOS has no root certificates until its user installs them.
_SYSTEM_CERTIFICATES = Path("/etc/ssl/cert.pem")
_ATTEMPTS = 3
_TIMEOUT_SECONDS = 60
_CHUNK = 1 << 20
_REPORT_EVERY = 20 * _CHUNK


def download(url: str, checksum: str, algorithm: str = "sha256") -> Path:
    """Returns the cached file for `url`. A file with another checksum never gets that name."""
    path = cache_root() / "downloads" / checksum[:12] / url.rpartition("/")[2]
    with locked(path.parent / "download.lock"):
        if path.exists() and _checksum(path, algorithm) == checksum:
            return path
        partial = path.with_name(f"{path.name}.part")
        fetch(url, partial)
        if (actual := _checksum(partial, algorithm)) != checksum:
            partial.unlink()
            raise SetupError(f"{url} has the checksum {actual}, but {checksum} was expected")
        return partial.replace(path)


def fetch(url: str, path: Path) -> None:
    """Copies `url` to `path` unverified, trying again when the connection breaks."""
    for attempts_left in reversed(range(_ATTEMPTS)):
        try:
            return _copy(url, path)
        except (OSError, http.client.HTTPException) as error:
            refused = isinstance(error, urllib.error.HTTPError) and error.code < 500
            if refused or not attempts_left:
                raise SetupError(f"cannot download {url}: {error}") from error


def _copy(url: str, path: Path) -> None:
    request = urllib.request.Request(url, headers={"User-Agent": "pythonscript-builder"})
    context = ssl.create_default_context()
    if _SYSTEM_CERTIFICATES.is_file():
        context.load_verify_locations(_SYSTEM_CERTIFICATES)
    reply = urllib.request.urlopen(request, timeout=_TIMEOUT_SECONDS, context=context)
    with reply, path.open("wb") as out:
        size = int(reply.headers.get("Content-Length", 0))
        while chunk := reply.read(_CHUNK):
            out.write(chunk)
            if size and out.tell() % _REPORT_EVERY == 0:
                say(f"[setup]   {url.rpartition('/')[2]}: {out.tell() / size:.0%}")
        if out.tell() < size:
            raise ConnectionError(f"the transfer stopped after {out.tell()} of {size} bytes")


def _checksum(path: Path, algorithm: str) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, algorithm).hexdigest()
