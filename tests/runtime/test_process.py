"""Starting, importing and stopping, each in a project of its own."""

import shutil

import pytest

from tests.harness import engines
from tests.runtime.scratch import SETTINGS, Scratch, main_script, scene
from tools.setup.paths import ADDON


def test_a_copy_of_the_built_folder_works_in_an_empty_project(tmp_path):
    script = main_script("print(math.sqrt(49), sys.prefix)", "import math, sys")
    scratch = Scratch(tmp_path, {"main.py": script}, link=False)
    shutil.copytree(ADDON, scratch.folder / "addons/pythonscript")
    imported = scratch.run("--import")
    assert (imported.returncode, imported.problems) == (0, [])
    assert any(line.startswith(f"7.0 {scratch.folder}") for line in scratch.play())


def test_stray_python_variables_change_nothing(tmp_path):
    (tmp_path / "json.py").write_text("raise SystemExit('the wrong json')")
    script = main_script("print(json.dumps('é'), 'é', sys.path)", "import json, sys")
    scratch = Scratch(tmp_path, {"main.py": script})
    stray = {"PYTHONHOME": "/nowhere", "PYTHONPATH": str(tmp_path), "PYTHONIOENCODING": "ascii"}
    lines = scratch.play(variables=stray)
    assert lines == scratch.play() and lines[-1].startswith('"\\u00e9" é [')


def test_extension_modules_and_listed_packages_import(tmp_path):
    packages = engines.packages().as_posix()
    settings = f'{SETTINGS}[pythonscript]\nextra_paths=PackedStringArray("{packages}")\n'
    imports = "import ctypes, decimal, hashlib, lzma, numpy, sqlite3, ssl, zlib"
    script = main_script("print(numpy.linalg.det(numpy.eye(2) * 3).round())", imports)
    assert Scratch(tmp_path, {"main.py": script, "project.godot": settings}).play()[-1] == "9.0"


def test_project_files_import_as_packages_however_they_were_saved(tmp_path):
    files = {
        "main.py": main_script(
            "print(a.NAME, b.NAME, c.NAME)", "from kit import a, c\nfrom kit.loose import b"
        ),
        "kit/__init__.py": "",
        "kit/a.py": "\ufeffNAME = 'bom'\r\nimport os\r\n",
        "kit/loose/b.py": "from ..a import NAME as other\nNAME = other + '猫'",
        "kit/c.py": "# coding: latin-1\nNAME = 'é'".encode("latin-1"),
    }
    assert Scratch(tmp_path, files).play()[-1] == "bom bom猫 é"


@pytest.mark.parametrize("name", ["random.py", "godot.py", "my-game/v1.2/first level.py"])
def test_a_script_may_have_any_file_name(tmp_path, name):
    script = main_script("print(random.randint(4, 4))", "import random")
    assert Scratch(tmp_path, {name: script, "main.tscn": scene(name)}).play()[-1] == "4"


def test_an_edited_script_is_not_read_from_the_cache(tmp_path):
    scratch = Scratch(tmp_path, {"main.py": main_script("print(1)")})
    assert scratch.play()[-1] == "1"
    (cache,) = scratch.folder.glob(".godot/pythonscript/*")
    scratch.write({"main.py": main_script("print(2)")})
    assert scratch.play()[-1] == "2"
    cache.write_bytes(cache.read_bytes()[:20])
    assert scratch.play()[-1] == "2"


def test_exit_is_clean_whatever_python_still_holds(tmp_path):
    script = main_script(
        """
        global held
        class Cyclic(godot.Resource):
            pass
        cyclic = Cyclic()
        cyclic.itself = cyclic
        cyclic.changed.connect(lambda: cyclic)
        held = sys.held = [cyclic, godot.Image(), godot.Array([godot.Resource()]), self.ready]
        sys.mesh = godot.BoxMesh()
        godot.Input.joy_connection_changed.connect(lambda *_: held)
        async def wait():
            try:
                await self.get_tree().create_timer(1000).timeout
            finally:
                print("cancelled")
        godot.start(wait())
        threading.Thread(target=time.sleep, args=[1000], daemon=True).start()
        atexit.register(lambda: print("atexit", godot.Vector2i.ONE, end=""))
        """,
        "import atexit, sys, threading, time",
    )
    lines = Scratch(tmp_path, {"main.py": script}).play("--verbose")
    assert {"cancelled", "atexit (1, 1)"} <= set(lines)
    assert [line for line in lines if "leaked" in line.lower() or "Orphan" in line] == []


def test_sys_exit_quits_with_its_code(tmp_path):
    result = Scratch(tmp_path, {"main.py": main_script("sys.exit(3)", "import sys")}).run()
    assert (result.returncode, result.problems) == (3, [])


@pytest.mark.parametrize("sub_threads", [False, True])
def test_threads_load_scripts_while_python_waits_for_them(tmp_path, sub_threads):
    files = {}
    for n in range(12):
        files[f"item{n}.py"] = (
            "import godot, shared\n@godot.exposed\nclass Item(godot.Resource):\n"
            "    price = godot.export(int)\n"
        )
        files[f"item{n}.tres"] = (
            '[gd_resource type="Resource" format=3]\n'
            f'[ext_resource type="Script" path="res://item{n % 4}.py" id="1"]\n'
            f'[resource]\nscript = ExtResource("1")\nprice = {n}\n'
        )
    files["shared.py"] = "import godot, time\ntime.sleep(0.05)\ngodot.MeshInstance3D"
    files["main.py"] = main_script(f"""
        paths = [f"res://item{{n}}.tres" for n in range(12)]
        for path in paths:
            godot.ResourceLoader.load_threaded_request(path, "", {sub_threads})
        print([godot.ResourceLoader.load_threaded_get(path).price for path in paths])
        """)
    result = Scratch(tmp_path, files).run("--quit-after", "100")
    assert str(list(range(12))) in result.lines and result.returncode == 0
    # Now and then the engine loses one of its own load tokens, with GDScript too.
    assert [each for each in result.problems if "ObjectDB instances leaked" not in each] == []


def test_a_script_may_remove_itself_as_it_starts(tmp_path):
    leaver = "import godot\n@godot.exposed\nclass Leaver(godot.Node):\n"
    leaver += "    def __init__(self):\n        self.set_script(None)\n"
    body = """
        self.add_child(node := godot.Node())
        node.set_script(godot.load("res://leaver.py"))
        print("SCRIPT", node.get_script())
    """
    files = {"main.py": main_script(body), "leaver.py": leaver}
    assert "SCRIPT None" in Scratch(tmp_path, files).play()


def test_a_native_module_imports_under_the_name_that_macos_signs(tmp_path):
    body = """
        (module,) = pathlib.Path(sys.prefix).glob("native/cmath.*")
        renamed = _native_modules.signable_name("cmath.cpython-314-darwin.so")
        shutil.copy(module, renamed)
        _native_modules.accept_signable_names()
        sys.path.insert(0, os.getcwd())
        import cmath
        print(cmath.sqrt(-4), os.path.basename(cmath.__file__))
    """
    imports = "import os, pathlib, shutil, sys\nfrom godot import _native_modules"
    lines = Scratch(tmp_path, {"main.py": main_script(body, imports)}).play()
    assert lines[-1] == "2j cmath.cpython-314-darwin.dylib"


@pytest.mark.parametrize(("choice", "threshold"), [("pass", 2000), ("gc.set_threshold(77)", 77)])
def test_collections_are_put_off_only_until_the_first_frame(tmp_path, choice, threshold):
    script = main_script(f"""
        import gc
        print("put off", gc.get_threshold()[0] > 2000)
        {choice}
        self.get_tree().create_timer(0.01).timeout.connect(lambda: print(gc.get_threshold()[0]))
        """)
    result = Scratch(tmp_path, {"main.py": script}).run("--fixed-fps", "60", "--quit-after", "5")
    assert {"put off True", str(threshold)} <= set(result.lines) and not result.problems
