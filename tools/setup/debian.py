"""Unpacks Debian packages into a private folder. Needs no root, and leaves the system as it is."""

import platform
import re
import shutil
from pathlib import Path

from tools.setup.cache import digest, locked
from tools.setup.paths import cache_root
from tools.setup.steps import SetupError, run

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


def unpack(packages: list[str], folder: Path) -> None:
    """Unpacks `packages` with all that they depend on. Apt checks the archive's signatures."""
    state = cache_root() / "downloads" / f"apt-{digest(packages)}"
    with locked(state / "apt.lock"):
        apt: list[str | Path] = ["apt-get", "-q", "-c", _configure(state)]
        run([*apt, "update", "--error-on=any"])
        run([*apt, "autoclean"])
        run([*apt, "install", "-y", "--download-only", "--no-install-recommends", *packages])
        for archive in sorted((state / "cache/archives").glob("*.deb")):
            run(["dpkg-deb", "-x", archive, folder])


def _configure(state: Path) -> Path:
    for name in ("lists/partial", "cache/archives/partial", "empty"):
        (state / name).mkdir(parents=True, exist_ok=True)
    (state / "status").touch()
    (state / "sources.list").write_text(f"deb [signed-by={_KEYRING}] {mirror()} {SUITE} main\n")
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
    # The system's hooks would act on the system's own folders.
    cleared = ["APT::Update", "APT::Default-Release", "DPkg::Pre-Invoke", "DPkg::Post-Invoke"]
    lines = [f"#clear {name};" for name in cleared]
    lines += [f'{name} "{value}";' for name, value in settings.items()]
    file = state / "apt.conf"
    file.write_text("\n".join(lines) + "\n", "utf-8")
    return file
