"""Unpacks Debian packages into a private folder. Needs no root, and leaves the system as it is."""

import platform
import re
import shutil
import tempfile
from pathlib import Path

from .cache import digest, locked
from .paths import cache_root
from .steps import SetupError, run

SUITE = "forky"  # the first with Godot 4.6
_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
_MIRROR = re.compile(r"^(?:deb|URIs:)\s+(?:\[.*?\]\s+)?(\S+)", re.MULTILINE | re.IGNORECASE)


def is_debian() -> bool:
    try:
        return platform.freedesktop_os_release()["ID"] == "debian" and bool(shutil.which("apt-get"))
    except OSError:
        return False


def mirror(configuration: Path = Path("/etc/apt")) -> str:
    """The Debian mirror that the system itself uses, as opposed to a vendor's repository."""
    parts = configuration / "sources.list.d"
    files = [configuration / "sources.list", *parts.glob("*.sources"), *parts.glob("*.list")]
    candidates = []
    for file in filter(Path.is_file, files):
        for uri in _MIRROR.findall(file.read_text("utf-8-sig", "replace")):
            is_own_file = file.stem in ("sources", "debian")
            is_named = uri.rstrip("/").endswith("/debian")
            if (is_own_file or is_named) and "security" not in uri and "cdrom:" not in uri:
                candidates.append((not is_own_file, not is_named, uri))
    if not candidates:
        raise SetupError(f"found no Debian mirror in {configuration}")
    return str(min(candidates)[2])


def unpack(packages: list[str], folder: Path, arch: str = "") -> None:
    """Unpacks `packages` with all that they depend on, by default for this machine's processor."""
    state = cache_root() / "downloads" / f"apt-{digest(packages, arch)}"
    with locked(state / "apt.lock"):
        apt = _updated_apt(state, [f"deb {_origin(SUITE)}"], arch)
        run([*apt, "autoclean"])
        run([*apt, "install", "-y", "--download-only", "--no-install-recommends", *packages])
        for archive in sorted((state / "cache/archives").glob("*.deb")):
            run(["dpkg-deb", "-x", archive, folder])
    # The folder is cached whole, so the archives would only double its size.
    shutil.rmtree(state, ignore_errors=True)


def download_sources(suites: dict[str, str], folder: Path) -> None:
    """Puts the upstream archives of source packages in `folder`. `suites` says where each is."""
    with tempfile.TemporaryDirectory(dir=folder) as state:
        sources = [f"deb-src {_origin(suite)}" for suite in sorted(set(suites.values()))]
        wanted = [f"{package}/{suite}" for package, suite in suites.items()]
        run([*_updated_apt(Path(state), sources), "source", "--tar-only", *wanted], cwd=folder)


def _origin(suite: str) -> str:
    return f"[signed-by={_KEYRING}] {mirror()} {suite} main"


def _updated_apt(state: Path, sources: list[str], arch: str = "") -> list[str | Path]:
    """An apt-get command that keeps all its files in `state`. It checks the signatures."""
    for name in ("lists/partial", "cache/archives/partial", "empty"):
        (state / name).mkdir(parents=True, exist_ok=True)
    (state / "status").touch()
    (state / "sources.list").write_text("".join(f"{line}\n" for line in sources))
    settings = {
        "Dir::Etc::SourceList": state / "sources.list",
        "Dir::Etc::SourceParts": state / "empty",
        "Dir::Etc::Preferences": state / "empty/none",
        "Dir::Etc::PreferencesParts": state / "empty",
        "Dir::State": state,
        "Dir::State::Lists": state / "lists",
        "Dir::State::status": state / "status",
        "Dir::Cache": state / "cache",
        "Debug::NoLocking": "true",
        "Acquire::Languages": "none",
        "Acquire::Retries": "3",
    }
    if arch:
        settings |= {"APT::Architecture": arch, "APT::Architectures": arch}
    # The system's hooks would act on the system's own folders.
    cleared = ["APT::Update", "APT::Default-Release", "DPkg::Pre-Invoke", "DPkg::Post-Invoke"]
    lines = [f"#clear {name};" for name in cleared]
    lines += [f'{name} "{value}";' for name, value in settings.items()]
    (state / "apt.conf").write_text("\n".join(lines) + "\n", "utf-8")
    apt: list[str | Path] = ["apt-get", "-q", "-c", state / "apt.conf"]
    try:
        run([*apt, "update", "--error-on=any"])
    except SetupError as error:
        lines = str(error).splitlines()
        reason = next((line for line in lines if line.startswith("E: ")), lines[-1])
        raise SetupError(f"cannot read Debian's package lists: {reason[3:]}") from error
    return apt
