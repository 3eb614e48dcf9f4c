import json
import os
import re
import shutil
import subprocess

import lief
import pytest

from tests.export.stand_ins import desktop
from tests.export.support import require_programs

pytestmark = pytest.mark.slow

# Every Windows 10 has these.
SYSTEM = re.compile(
    r"api-ms-win-.*|(advapi32|bcrypt|crypt32|iphlpapi|kernel32|ole32|oleaut32|propsys|rpcrt4"
    r"|user32|version|winmm|ws2_32)\.dll"
)


@pytest.fixture(scope="module")
def program(checkout):
    desktop.windows_template(template := checkout.template("windows_release_x86_64.exe"))
    yield checkout.export("windows", checkout.home / "Jeux d'été")
    template.unlink()


def binaries(program):
    files = (path for path in program.parent.rglob("*") if path.suffix in (".dll", ".pyd"))
    return {path: lief.PE.parse(path) for path in files}


def test_the_library_exports_only_its_entry_symbol(program):
    library = lief.PE.parse(program.with_name("libpythonscript.dll"))
    assert [each.name for each in library.exported_functions] == ["pythonscript_init"]
    assert program.with_suffix(".pck").exists()


def test_every_binary_is_for_x86_64(program):
    machines = {binary.header.machine for binary in binaries(program).values()}
    assert machines == {lief.PE.Header.MACHINE_TYPES.AMD64}


def test_every_imported_library_is_where_windows_looks(program):
    for path, binary in binaries(program).items():
        nearby = {each.name.lower() for each in (*path.parent.iterdir(), *program.parent.iterdir())}
        imported = {name.lower() for name in binary.libraries}
        assert not [name for name in imported - nearby if not SYSTEM.fullmatch(name)], path


def test_the_library_starts_its_python_under_wine(program, tmp_path):
    require_programs(wine="wine wine64")
    folder = shutil.copytree(program.parent, tmp_path / "Jeux d'été")
    shutil.rmtree(package := folder / "python/site/godot")
    package.mkdir()
    shutil.copy(desktop.WINDOWS_BOOT, package / "_boot.py")
    variables = os.environ | {"WINEPREFIX": str(tmp_path / "wine"), "WINEDEBUG": "-all"}
    variables |= {"WINEDLLOVERRIDES": "mscoree,mshtml=", "LC_ALL": "C.UTF-8", "DISPLAY": ""}
    options = {"env": variables, "stdin": subprocess.DEVNULL, "timeout": 600}
    try:
        # Under Wine, Python cannot open a file as its output. Wine's own processes start
        # first, or they would hold the pipe open.
        subprocess.run(["wineboot"], stdout=subprocess.DEVNULL, stderr=subprocess.STDOUT, **options)
        ran = subprocess.run(["wine", folder / program.name], capture_output=True, **options)
    finally:
        subprocess.run(["wineserver", "--kill"], env=variables)  # this prefix's server only
        shutil.rmtree(tmp_path / "wine", ignore_errors=True)
    text = (ran.stdout + ran.stderr).decode()
    assert ran.returncode == 0 and "ERROR" not in text, text
    report = json.loads(text.partition("REPORT ")[2].splitlines()[0])
    assert (report["version"], report["platform"]) == ([3, 14], "win32")
    assert report["home"].endswith("Jeux d'été\\python")
    assert {"_ctypes", "_sqlite3", "_ssl", "unicodedata"} <= set(report["native"])
