import shutil
import tarfile
import zipfile
from pathlib import Path

import lief
from addon_build.android import stub_library
from addon_build.compiler import ZIG
from PIL import Image

from tools.setup import cpython
from tools.setup.cache import cached_folder, digest
from tools.setup.steps import run
from tools.setup.targets import Target

FRAMEWORK = Path("/usr/share/android-framework-res/framework-res.apk")
ICONS = ("icon", "icon_foreground", "icon_background")


def template(file):
    resources = file.with_name("res")
    for folder in ("values", "mipmap-xxxhdpi"):
        (resources / folder).mkdir(parents=True)
    name = '<string name="godot_project_name_string">godot-project-name</string>'
    (resources / "values/strings.xml").write_text(f"<resources>{name}</resources>")
    for icon in ICONS:
        Image.new("RGB", (1, 1)).save(resources / f"mipmap-xxxhdpi/{icon}.webp")
    manifest = Path(__file__).with_name("AndroidManifest.xml")
    run(["aapt", "package", "-M", manifest, "-S", resources, "-I", FRAMEWORK, "-F", file])
    stub_library(ZIG, engine := file.with_name("libgodot_android.so"), ["JNI_OnLoad"])
    with zipfile.ZipFile(file, "a") as apk:
        apk.write(engine, f"lib/arm64-v8a/{engine.name}")


def python_archive():
    """Laid out like python.org's: Linux's arm64 headers and library, with stubs for binaries."""
    linux = cpython.prefix(Target("linux", "arm64"))

    def fill(folder):
        prefix = folder / "prefix"
        shutil.copytree(linux / "include/python3.14", prefix / "include/python3.14")
        ignored = shutil.ignore_patterns("lib-dynload", "__pycache__", "test", "config-3*")
        shutil.copytree(linux / "lib/python3.14", prefix / "lib/python3.14", ignore=ignored)
        libpython = lief.parse(linux / "lib/libpython3.14.so.1.0")  # must outlive its symbols
        exported = libpython.exported_symbols
        api = sorted({each.name for each in exported if each.name.lstrip("_").startswith("Py")})
        stub_library(ZIG, libpython := prefix / "lib/libpython3.14.so", api)
        stub_library(ZIG, libssl := prefix / "lib/libssl_python.so", ["SSL_new"])
        module = prefix / "lib/python3.14/lib-dynload/_ssl.cpython-314-aarch64-linux-android.so"
        module.parent.mkdir()
        stub_library(ZIG, module, ["PyInit__ssl"], str(libpython), str(libssl))
        with tarfile.open(folder / "python.tar", "w") as archive:
            archive.add(prefix, "./prefix")
        shutil.rmtree(prefix)

    name = f"stand-in-android-python-{digest(linux, Path(__file__).read_bytes())}"
    return cached_folder(name, "Making a stand-in for Android's CPython", fill) / "python.tar"
