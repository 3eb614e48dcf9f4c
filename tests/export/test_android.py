import functools
import io
import json
import re
import struct
import zipfile

import lief
import pytest
from PIL import Image

from addons.pythonscript.builder import android as build
from addons.pythonscript.builder import android_python
from addons.pythonscript.builder.steps import run
from addons.pythonscript.exporting.android import sdk
from tests.export.stand_ins import android
from tests.export.support import require_programs
from tools.setup import display
from tools.setup.paths import ROOT

pytestmark = pytest.mark.slow

PAGE = 16384


MACHINES = {"arm64-v8a": lief.ELF.ARCH.AARCH64, "x86_64": lief.ELF.ARCH.X86_64}


@pytest.fixture(scope="module")
def pythons():
    """The variables that name the stand-ins for python.org's archives."""
    require_programs(aapt="aapt", apksigner="apksigner", keytool="default-jre-headless")
    return {
        android_python.VARIABLES[target.arch]: str(android.python_archive(target))
        for target in android.ABIS.values()
    }


@pytest.fixture(scope="module")
def apk(checkout, pythons):
    if not android.FRAMEWORK.exists():
        display.install_system_packages(["android-framework-res"])
    android.template(template := checkout.template("android_release.apk"))
    file = checkout.export_all_of_python(
        "android", checkout.home / "android", warning="needs its NDK", **pythons
    )
    template.unlink()
    with zipfile.ZipFile(file) as opened:
        yield opened


@pytest.fixture(scope="module")
def bundle(checkout, pythons):
    """Of a later version than the APK."""
    android.gradle_template(template := checkout.template("android_source.zip"))
    settings = checkout.folder / "project.godot"
    released = settings.read_text("utf-8")
    settings.write_text(
        re.sub('config/version=".*"', 'config/version="12.3.45"', released), "utf-8"
    )
    try:
        variables = pythons | {"ANDROID_HOME": str(sdk()), "PYTHONSCRIPT_COMPILE": "none"}
        file = checkout.export_all_of_python(
            "android", checkout.home / "bundle", "--bundle", **variables
        )
    finally:
        settings.write_text(released, "utf-8")
        template.unlink()
    with zipfile.ZipFile(file) as opened:
        yield opened


@functools.cache  # LIEF frees a binary that nothing holds, even while its symbols are being read.
def library(apk, abi, name):
    return lief.ELF.parse(apk.read(f"lib/{abi}/{name}"))


def test_vibrate_is_the_only_permission(apk):
    permissions = run(["aapt", "dump", "permissions", apk.filename])
    assert re.findall(r"name='(.*?)'", permissions) == ["android.permission.VIBRATE"]


def test_the_manifest_names_the_game_and_lets_it_turn(apk):
    badging = run(["aapt", "dump", "badging", apk.filename])
    assert "package: name='org.whiskerworks.game'" in badging
    assert "application-label:'Whiskerworks'" in badging
    assert "native-code: 'arm64-v8a' 'x86_64'" in badging
    code, *version = re.search(
        r"versionCode='(\d+)' versionName='(\d+).(\d+).(\d+)'", badging
    ).groups()
    assert int(code) == int("".join(part.zfill(3) for part in version))
    manifest = run(["aapt", "dump", "xmltree", apk.filename, "AndroidManifest.xml"])
    assert re.search(r"screenOrientation.*\)0xd$", manifest, re.M)  # fullUser; each game then picks


def test_the_signature_verifies(apk):
    assert "v2): true" in run(["apksigner", "verify", "--verbose", apk.filename])


@pytest.mark.parametrize("icon", android.ICONS)
def test_the_icons_are_the_games(apk, icon):
    image = Image.open(io.BytesIO(apk.read(f"res/mipmap-xxxhdpi-v4/{icon}.webp"))).convert("RGB")
    assert image.size == ((192, 192) if icon == "icon" else (432, 432))
    colours = {colour for _, colour in image.getcolors(1 << 20)}
    mint, ginger = (0xA4, 0xE8, 0xC4), (0xF7, 0xB2, 0x6B)
    assert (mint if icon == "icon_background" else ginger) in colours


@pytest.mark.parametrize("abi", android.ABIS)
def test_the_library_suits_16_kb_pages(apk, abi):
    elf = library(apk, abi, "libpythonscript.so")
    assert elf.header.machine_type == MACHINES[abi]
    loaded = [each for each in elf.segments if each.type == lief.ELF.Segment.TYPE.LOAD]
    assert {each.alignment for each in loaded} == {PAGE}
    for entry in apk.infolist():
        if entry.filename.endswith(".so"):
            apk.fp.seek(entry.header_offset + 26)
            start = entry.header_offset + 30 + sum(struct.unpack("<HH", apk.fp.read(4)))
            assert (entry.compress_type, start % PAGE) == (zipfile.ZIP_STORED, 0), entry


@pytest.mark.parametrize("abi", android.ABIS)
def test_the_library_imports_only_python_and_the_declared_part_of_libc(apk, abi):
    elf = library(apk, abi, "libpythonscript.so")
    assert set(elf.libraries) == {"libpython3.14.so", "libc.so", "libm.so", "libdl.so"}
    assert {each.name for each in elf.exported_symbols} == {"pythonscript_init"}
    python = {each.name for each in library(apk, abi, "libpython3.14.so").exported_symbols}
    declared = re.findall(r"(\w+)\(", (ROOT / "addons/pythonscript/builder/bionic.h").read_text())
    assert {each.name for each in elf.imported_symbols} - python <= {*declared}


@pytest.mark.parametrize("abi", android.ABIS)
def test_linked_libraries_are_in_the_library_folder_and_the_rest_is_bundled(apk, abi):
    folder, target = f"lib/{abi}/", android.ABIS[abi]
    libraries = {name.removeprefix(folder) for name in apk.namelist() if name.startswith(folder)}
    assert libraries == {
        *("libgodot_android.so", "libpythonscript.so", "libpython3.14.so", "libssl_python.so")
    }
    bundle = apk.read(f"assets/addons/pythonscript/runtime-{target.arch}.bundle")
    for name in (
        "lib/os.pyc",
        f"native/_ssl.cpython-314-{target.machine}",
        "licenses/python/LICENSE.txt",
    ):
        assert name.encode() in bundle


def test_an_ndk_is_preferred(tmp_path, monkeypatch):
    for version in ("26.1.1", "28.2.1"):
        clang = tmp_path / f"ndk/{version}/toolchains/llvm/prebuilt/linux-x86_64/bin/clang"
        clang.parent.mkdir(parents=True)
        clang.touch()
    monkeypatch.setenv("ANDROID_HOME", str(tmp_path))
    monkeypatch.delenv("ANDROID_NDK_HOME", raising=False)
    compiling, command = build.commands(
        android.ABIS["x86_64"], [], [], ["a.c"], tmp_path / "libpython3.14.so", tmp_path / "a.so"
    )
    assert compiling[0] == command[0] == str(clang) and "-lpython3.14" in command
    assert "--target=x86_64-linux-android24" in command
    assert any("max-page-size=16384" in word for word in command)


def test_gradle_is_asked_for_a_signed_bundle_whose_code_follows_the_version(bundle):
    assert bundle.filename.endswith("whiskerworks.aab")
    call = json.loads(bundle.read("call.json"))
    assert "bundleStandardRelease" in call["arguments"]
    assert call["options"]["export_version_name"] == "12.3.45"
    assert call["options"]["export_version_code"] == "12003045"
    assert call["options"]["perform_signing"] == "true"


@pytest.mark.parametrize("abi", android.ABIS)
def test_the_bundle_holds_python_for_each_processor(bundle, abi):
    names = bundle.namelist()
    assert {f"libs/release/{abi}/lib{name}.so" for name in ("pythonscript", "python3.14")} <= {
        *names
    }
    assert any(name.endswith(f"runtime-{android.ABIS[abi].arch}.bundle") for name in names)


def test_a_bundle_without_the_sdk_says_what_is_missing(checkout, pythons):
    result = checkout.run(
        "export", "android", "--bundle", GODOT_MIRROR="file:///nowhere", **pythons
    )
    assert result.returncode == 1 and "$ANDROID_HOME" in result.stderr
