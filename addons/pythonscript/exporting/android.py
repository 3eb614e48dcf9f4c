"""What the editor needs to make an APK or a bundle: Java, the SDK's apksigner, and a key."""

import os
import shutil
from pathlib import Path

from ..builder.cache import cached_folder, digest
from ..builder.steps import SetupError, run, say

_KEYSTORE = "GODOT_ANDROID_KEYSTORE_RELEASE"
_TRIAL_KEY = "pythonscript"  # its name and its password


def java_home() -> Path:
    if chosen := os.environ.get("JAVA_HOME"):
        if not shutil.which("java", path=Path(chosen, "bin")):
            raise SetupError(f"$JAVA_HOME names {chosen}, which has no bin/java")
        return Path(chosen)
    if found := shutil.which("java"):
        return Path(found).resolve().parents[1]
    raise SetupError("there is no java on the PATH. Install JDK 17, or name it in $JAVA_HOME.")


def sdk() -> Path:
    """$ANDROID_HOME, or a folder of the same shape around the apksigner on the PATH."""
    if chosen := os.environ.get("ANDROID_HOME"):
        for part in ("build-tools/*/apksigner*", "platform-tools/adb*"):
            if not any(Path(chosen).glob(part)):
                raise SetupError(f"$ANDROID_HOME names {chosen}, which has no {part[:-1]}")
        return Path(chosen)
    if not (apksigner := shutil.which("apksigner")) or os.name == "nt":
        raise SetupError(
            "there is no apksigner on the PATH. Install it, or name the SDK in $ANDROID_HOME."
        )

    def fill(folder: Path) -> None:
        (folder / "build-tools/system").mkdir(parents=True)
        (folder / "build-tools/system/apksigner").symlink_to(apksigner)
        # The editor insists that adb exists, though an export does not use it.
        (folder / "platform-tools").mkdir()
        (folder / "platform-tools/adb").symlink_to(shutil.which("true") or "/bin/true")

    return cached_folder(f"android-sdk-{digest(apksigner)}", "Finding apksigner", fill)


def whole_sdk() -> Path:
    if not os.environ.get("ANDROID_HOME"):
        raise SetupError("Gradle builds a bundle, and needs Android's SDK in $ANDROID_HOME")
    return sdk()


def check_key() -> None:
    """A release key, if one is named, must be named in full."""
    if path := os.environ.get(f"{_KEYSTORE}_PATH"):
        if not Path(path).is_file():
            raise SetupError(f"${_KEYSTORE}_PATH names {path}, which is not a file")
        for name in (f"{_KEYSTORE}_USER", f"{_KEYSTORE}_PASSWORD"):
            if not os.environ.get(name):
                raise SetupError(f"${name} is not set")


def variables() -> dict[str, str]:
    tools = {"JAVA_HOME": str(java_home()), "ANDROID_HOME": str(sdk())}
    if path := os.environ.get(f"{_KEYSTORE}_PATH"):
        return tools | {f"{_KEYSTORE}_PATH": str(Path(path).absolute())}
    say(f"Signing with a trial key, since ${_KEYSTORE}_PATH is not set. Do not publish this app.")
    key = {"PATH": str(_trial_key()), "USER": _TRIAL_KEY, "PASSWORD": _TRIAL_KEY}
    return tools | {f"{_KEYSTORE}_{name}": value for name, value in key.items()}


def _trial_key() -> Path:
    def fill(folder: Path) -> None:
        options = ["-keystore", "trial.keystore", "-storepass", _TRIAL_KEY, "-alias", _TRIAL_KEY]
        options += ["-keyalg", "RSA", "-validity", "10000", "-dname", "CN=Trial key"]
        run([java_home() / "bin/keytool", "-genkeypair", *options], cwd=folder)

    return cached_folder("android-trial-key", "Making a trial signing key", fill) / "trial.keystore"
