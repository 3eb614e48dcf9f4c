import functools
import io
import re
import struct
import zipfile

import lief
import pytest
from addon_build import android as build
from PIL import Image

from tests.export.stand_ins import android
from tests.export.support import require_programs
from tools.setup import display
from tools.setup.paths import ROOT
from tools.setup.steps import run

pytestmark = pytest.mark.slow

PAGE = 16384


@pytest.fixture(scope="module")
def apk(checkout):
    require_programs(aapt="aapt", apksigner="apksigner", keytool="default-jre-headless")
    if not android.FRAMEWORK.exists():
        display.install_system_packages(["android-framework-res"])
    android.template(template := checkout.template("android_release.apk"))
    python = str(android.python_archive())
    file = checkout.export("android", checkout.home / "android", ANDROID_PYTHON=python)
    template.unlink()
    with zipfile.ZipFile(file) as opened:
        yield opened


@functools.cache  # LIEF frees a binary that nothing holds, even while its symbols are being read.
def library(apk, name):
    return lief.ELF.parse(list(apk.read(f"lib/arm64-v8a/{name}")))


def test_vibrate_is_the_only_permission(apk):
    permissions = run(["aapt", "dump", "permissions", apk.filename])
    assert re.findall(r"name='(.*?)'", permissions) == ["android.permission.VIBRATE"]


def test_the_manifest_names_the_game_and_lets_it_turn(apk):
    badging = run(["aapt", "dump", "badging", apk.filename])
    assert "package: name='org.whiskerworks.game'" in badging
    assert "application-label:'Whiskerworks'" in badging
    assert "native-code: 'arm64-v8a'" in badging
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


def test_the_library_suits_16_kb_pages(apk):
    elf = library(apk, "libpythonscript.so")
    assert elf.header.machine_type == lief.ELF.ARCH.AARCH64
    loaded = [each for each in elf.segments if each.type == lief.ELF.Segment.TYPE.LOAD]
    assert {each.alignment for each in loaded} == {PAGE}
    for entry in apk.infolist():
        if entry.filename.endswith(".so"):
            apk.fp.seek(entry.header_offset + 26)
            start = entry.header_offset + 30 + sum(struct.unpack("<HH", apk.fp.read(4)))
            assert (entry.compress_type, start % PAGE) == (zipfile.ZIP_STORED, 0), entry


def test_the_library_imports_only_python_and_the_declared_part_of_libc(apk):
    elf = library(apk, "libpythonscript.so")
    assert set(elf.libraries) == {"libpython3.14.so", "libc.so", "libm.so", "libdl.so"}
    assert {each.name for each in elf.exported_symbols} == {"pythonscript_init"}
    python = {each.name for each in library(apk, "libpython3.14.so").exported_symbols}
    declared = re.findall(r"(\w+)\(", (ROOT / "site_scons/addon_build/bionic.h").read_text())
    assert {each.name for each in elf.imported_symbols} - python <= {*declared}


def test_linked_libraries_are_in_the_library_folder_and_the_rest_is_bundled(apk):
    libraries = {
        name.removeprefix("lib/arm64-v8a/") for name in apk.namelist() if name.endswith(".so")
    }
    assert libraries == {
        *("libgodot_android.so", "libpythonscript.so", "libpython3.14.so", "libssl_python.so")
    }
    bundle = apk.read("assets/addons/pythonscript/runtime.bundle")
    for name in ("lib/os.pyc", "native/_ssl.cpython-314-aarch64", "licenses/python/LICENSE.txt"):
        assert name.encode() in bundle


def test_an_ndk_is_preferred(tmp_path, monkeypatch):
    for version in ("26.1.1", "28.2.1"):
        clang = tmp_path / f"ndk/{version}/toolchains/llvm/prebuilt/linux-x86_64/bin/clang"
        clang.parent.mkdir(parents=True)
        clang.touch()
    monkeypatch.setenv("ANDROID_HOME", str(tmp_path))
    monkeypatch.delenv("ANDROID_NDK_HOME", raising=False)
    (command,) = build.commands([], [], ["a.c"], tmp_path / "libpython3.14.so", tmp_path / "a.so")
    assert command[0] == str(clang) and "-lpython3.14" in command
    assert any("max-page-size=16384" in word for word in command)
