import json
import re
import shutil

import lief
import pytest

from tests.export.stand_ins import desktop
from tests.export.support import TEXT_DATA, pack_listing
from tests.wine import prefix

pytestmark = pytest.mark.slow

# Every Windows 10 has these.
SYSTEM = re.compile(
    r"api-ms-win-.*|(advapi32|bcrypt|crypt32|iphlpapi|kernel32|ole32|oleaut32|propsys|rpcrt4"
    r"|user32|version|winmm|ws2_32)\.dll"
)


@pytest.fixture(scope="module")
def program(checkout):
    desktop.windows_template(template := checkout.template("windows_release_x86_64.exe"))
    yield checkout.export_all_of_python("windows", checkout.home / "Jeux d'été")
    template.unlink()


def binaries(program):
    files = (path for path in program.parent.rglob("*") if path.suffix in (".dll", ".pyd"))
    return {path: lief.PE.parse(path.read_bytes()) for path in files}


def test_the_library_exports_only_its_entry_symbol(program):
    library = lief.PE.parse(program.with_name("libpythonscript.dll").read_bytes())
    assert [each.name for each in library.exported_functions] == ["pythonscript_init"]
    assert program.with_suffix(".pck").exists()


def test_the_compiled_rules_come_along(program):
    (file,) = program.parent.glob("python/compiled/*.pyd")
    assert "PyInit__compiled" in [each.name for each in binaries(program)[file].exported_functions]


def test_the_pack_holds_the_templates_data_for_breaking_chinese_lines(program):
    pack = program.with_suffix(".pck").read_bytes()
    assert "icudt_godot.dat" in pack_listing(pack) and TEXT_DATA in pack


def test_every_binary_is_for_x86_64(program):
    machines = {binary.header.machine for binary in binaries(program).values()}
    assert machines == {lief.PE.Header.MACHINE_TYPES.AMD64}


def test_every_imported_library_is_where_windows_looks(program):
    for path, binary in binaries(program).items():
        nearby = {each.name.lower() for each in (*path.parent.iterdir(), *program.parent.iterdir())}
        imported = {name.lower() for name in binary.libraries}
        assert not [name for name in imported - nearby if not SYSTEM.fullmatch(name)], path


def test_the_library_starts_its_python_under_wine(program, tmp_path):
    folder = shutil.copytree(program.parent, tmp_path / "Jeux d'été")
    shutil.rmtree(package := folder / "python/site/godot")
    package.mkdir()
    shutil.copy(desktop.WINDOWS_BOOT, package / "_boot.py")
    with prefix.windows(tmp_path / "wine") as windows:
        ran = windows.run(folder / program.name)
    assert ran.returncode == 0 and "ERROR" not in ran.stdout, ran.stdout
    report = json.loads(ran.stdout.partition("REPORT ")[2].splitlines()[0])
    assert (report["version"], report["platform"]) == ([3, 14], "win32")
    assert report["home"].endswith("Jeux d'été\\python")
    assert {"_ctypes", "_sqlite3", "_ssl", "unicodedata"} <= set(report["native"])
