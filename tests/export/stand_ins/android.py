import shutil
import sys
import tarfile
import zipfile
from pathlib import Path

import lief
from PIL import Image

from addons.pythonscript.builder import cpython
from addons.pythonscript.builder.android import stub_library
from addons.pythonscript.builder.cache import cached_folder, digest
from addons.pythonscript.builder.compiler import zig
from addons.pythonscript.builder.steps import run
from addons.pythonscript.builder.targets import Target

FRAMEWORK = Path("/usr/share/android-framework-res/framework-res.apk")
ABIS = {"arm64-v8a": Target("android", "arm64"), "x86_64": Target("android", "x86_64")}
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
    engine = file.with_name("libgodot_android.so")
    with zipfile.ZipFile(file, "a") as apk:
        for abi, target in ABIS.items():
            stub_library(target, zig(), engine, ["JNI_OnLoad"])
            apk.write(engine, f"lib/{abi}/{engine.name}")


def gradle_template(file):
    """In place of Gradle, a script zips what the editor has prepared, with the options it got."""
    wrapper = zipfile.ZipInfo("gradlew")
    wrapper.external_attr = 0o100755 << 16
    script = Path(__file__).with_name("gradlew.py").read_text()
    with zipfile.ZipFile(file, "w") as template:
        template.writestr(wrapper, f"#!{sys.executable}\n{script}")
        template.writestr("build.gradle", "")
        template.writestr("res/values/themes.xml", "<resources>\n</resources>\n")
        template.writestr("res/values/godot_project_name_string.xml", "<resources/>\n")


def python_archive(target):
    """Laid out like python.org's: Linux's headers and library, with stubs for binaries."""
    linux = cpython.prefix(Target("linux", target.arch))

    def fill(folder):
        prefix = folder / "prefix"
        shutil.copytree(linux / "include/python3.14", prefix / "include/python3.14")
        ignored = shutil.ignore_patterns("lib-dynload", "__pycache__", "test", "config-3*")
        shutil.copytree(linux / "lib/python3.14", prefix / "lib/python3.14", ignore=ignored)
        # LIEF frees a binary that nothing holds, even while its symbols are being read.
        libpython = lief.parse((linux / "lib/libpython3.14.so.1.0").read_bytes())
        exported = libpython.exported_symbols
        api = sorted({each.name for each in exported if each.name.lstrip("_").startswith("Py")})
        stub_library(target, zig(), libpython := prefix / "lib/libpython3.14.so", api)
        stub_library(target, zig(), libssl := prefix / "lib/libssl_python.so", ["SSL_new"])
        module = (
            prefix
            / f"lib/python3.14/lib-dynload/_ssl.cpython-314-{target.machine}-linux-android.so"
        )
        module.parent.mkdir()
        stub_library(target, zig(), module, ["PyInit__ssl"], str(libpython), str(libssl))
        with tarfile.open(folder / "python.tar", "w") as archive:
            archive.add(prefix, "./prefix")
        shutil.rmtree(prefix)

    name = f"stand-in-android-python-{digest(linux, Path(__file__).read_bytes())}"
    return cached_folder(name, "Making a stand-in for Android's CPython", fill) / "python.tar"
