import functools
import hashlib
import shutil
import struct
from importlib import metadata
from pathlib import Path

import lief
import pytest

from tests.export.stand_ins import desktop

pytestmark = pytest.mark.slow

CPUS = {"arm64": lief.MachO.Header.CPU_TYPE.ARM64, "x86_64": lief.MachO.Header.CPU_TYPE.X86_64}
# LIEF frees a Mach-O file while its symbols are still being read, unless something holds it.
parse = functools.cache(lambda path: lief.parse(path.read_bytes()))


@pytest.fixture(scope="module")
def contents(checkout):
    desktop.macos_template(template := checkout.template("macos.zip"))
    archive = checkout.export_all_of_python("macos", checkout.home / "macos")
    template.unlink()
    shutil.unpack_archive(archive, archive.parent)
    return archive.parent / "Whiskerworks.app/Contents"


def library(contents, arch):
    return contents / f"Frameworks/libpythonscript.{arch}.dylib"


def native(contents, arch):
    return contents / f"Resources/macos-{arch}/python/native"


def binaries(contents, arch):
    (compiled,) = native(contents, arch).with_name("compiled").iterdir()
    return [library(contents, arch), compiled, *native(contents, arch).iterdir()]


def search_path(path):
    folders = [each.path for each in parse(path).rpaths]
    return [Path(folder.replace("@loader_path", str(path.parent))) for folder in folders]


@pytest.mark.parametrize("arch", CPUS)
def test_each_architecture_has_its_library_and_its_python(contents, arch):
    exported = [each.name for each in parse(library(contents, arch)).exported_symbols]
    assert "_pythonscript_init" in exported
    assert {parse(path).header.cpu_type for path in binaries(contents, arch)} == {CPUS[arch]}
    assert native(contents, arch).with_name("lib").joinpath("os.pyc").exists()
    (segno,) = metadata.distributions(path=[str(native(contents, arch).with_name("packages"))])
    assert segno.name == "segno"
    assert list(native(contents, arch).parent.glob("licenses/segno-*/licenses/LICENSE.txt"))
    assert (contents / "Resources/Whiskerworks.pck").exists()


@pytest.mark.parametrize("arch", CPUS)
def test_every_imported_library_is_on_the_search_path(contents, arch):
    # A module also inherits the search path of libpython, which opens it.
    inherited = search_path(native(contents, arch) / "libpython3.14.dylib")
    for path in binaries(contents, arch):
        folders = search_path(path) + (inherited if path != library(contents, arch) else [])
        for each in parse(path).libraries:
            if each.command != lief.MachO.LoadCommand.TYPE.ID_DYLIB:
                name = each.name.removeprefix("@rpath/")
                is_system = name.startswith(("/usr/lib/", "/System/Library/"))
                assert is_system or any((folder / name).exists() for folder in folders), (
                    path,
                    name,
                )


@pytest.mark.parametrize("arch", CPUS)
def test_the_editor_has_signed_every_binary(contents, arch):
    """Apple silicon runs no unsigned code, and notarising takes none on either processor."""
    assert native(contents, arch).joinpath("_ssl.cpython-314-darwin.dylib").exists()
    for path in binaries(contents, arch):
        assert path.suffix == ".dylib"  # The editor signs no other name.
        content = path.read_bytes()
        signature = content[parse(path).code_signature.data_offset :]
        directory = signature[struct.unpack_from(">I", signature, 16)[0] :]
        first, pages, limit, size, kind, shift = struct.unpack_from(">16xI8xIIBBxB", directory)
        algorithm = {1: hashlib.sha1, 2: hashlib.sha256}[kind]
        starts = range(0, limit, 1 << shift)
        hashes = [algorithm(content[at : min(limit, at + (1 << shift))]).digest() for at in starts]
        assert directory[first : first + pages * size] == b"".join(hashes), path
    assert (contents / "_CodeSignature/CodeResources").exists()
