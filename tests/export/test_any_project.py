"""The addon's zip, unpacked into an empty project that is then run and exported."""

import shutil
import zipfile
from dataclasses import dataclass
from pathlib import Path

import pytest

from addons.pythonscript.builder import engine, engine_log, targets
from addons.pythonscript.builder.steps import SetupError, run
from addons.pythonscript.exporting import editor, linux, templates
from tests.export.support import pack_listing
from tests.harness.launch import user_folders

pytestmark = pytest.mark.slow

FILES = {
    "project.godot": """config_version=5
[application]
config/name="Sample"
run/main_scene="res://main.tscn"
[pythonscript]
extra_paths=PackedStringArray("res://vendor")
""",
    "main.tscn": """[gd_scene format=3]
[ext_resource type="Script" path="res://main.py" id="1"]
[node name="Main" type="Node"]
script = ExtResource("1")
""",
    "main.py": """import dataclasses, importlib.resources, math, sys
from godot import Node, exposed
from sums.easy import double
from code.rules import LIVES
import vendored

@dataclasses.dataclass(frozen=True)
class Paw:
    toes: int = 4

@exposed
class Main(Node):
    def _ready(self):
        print(Paw(), Paw(5) == Paw(5))
        print("ANSWER", double(math.isqrt(vendored.SQUARE)))
        data = importlib.resources.files("kit") / "data"
        print("DATA", sorted(each.read_text() for each in data.iterdir()), LIVES)
        print("HOME", sys.prefix)
        for name in sys.argv[1:]:
            print(name, importlib.import_module(name).__version__)
        self.get_tree().quit()
""",
    "sums/easy.py": "def double(number):\n    return 2 * number\n",
    "vendor/vendored.py": "SQUARE = 441\n",
    "kit/__init__.py": "",
    "kit/data/words.txt": "yarn",
    "kit/data/sizes.json": "[1]",
    "code/rules.py": "from .limits import LIVES\n",
    "code/limits.py": "LIVES = 9\n",
    "drafts/unused.py": "",
}
PRESET = """[preset.0]
name="Sample"
platform="Linux"
runnable=false
export_filter="{filter}"
export_files=PackedStringArray("res://main.tscn")
include_filter="{include}"
exclude_filter="drafts/*"
[preset.0.options]
binary_format/architecture="{arch}"
python/bundle_runtime_in_pack={bundle}
"""


@dataclass
class Project:
    folder: Path

    def export(self, filter="all_resources", include="", bundle="false", arch=None):
        options = {"filter": filter, "include": include, "bundle": bundle}
        preset = PRESET.format(**options, arch=arch or targets.host().arch)
        (self.folder / "export_presets.cfg").write_text(preset)
        shutil.rmtree(out := self.folder.with_name("sortie é"), ignore_errors=True)
        out.mkdir()
        template = templates.find(targets.host())
        if arch:
            template = template._replace(name=f"linux_release.{arch}")
        editor.export(self.folder, "Sample", template, out / "sample.x86_64", {})
        return linux.finish(out / "sample.x86_64", template)

    def run(self, *command):
        output = run([command[0], "--headless", *command[1:]], env=user_folders(self.folder.parent))
        assert not engine_log.problems(output.splitlines())
        return output


@pytest.fixture(scope="module")
def archive(checkout):
    assert (result := checkout.run("build", "zip")).returncode == 0, result.stderr
    return checkout.folder / "dist/pythonscript.zip"


@pytest.fixture
def project(archive, tmp_path):
    folder = tmp_path / "mon projet é"
    with zipfile.ZipFile(archive) as packed:
        others = [f"/bin/{each}/" for each in targets.TARGETS if each != targets.host()]
        names = [name for name in packed.namelist() if not any(each in name for each in others)]
        packed.extractall(folder, names)
    for name, text in FILES.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    yield Project(folder)
    shutil.rmtree(tmp_path)


def test_a_script_runs_there_and_in_its_export_with_the_listed_packages(project):
    project.run(engine.find(), "--path", project.folder, "--import")
    assert "ANSWER 42" in project.run(engine.find(), "--path", project.folder)

    (project.folder / "requirements.txt").write_text("numpy==2.4.6\n")
    # Not installed yet, though the export must load this script.
    (project.folder / "main.py").write_text("import numpy\n" + FILES["main.py"])
    program = project.export()
    assert "numpy 2.4.6" in project.run(engine.find(), "--path", project.folder, "--", "numpy")
    shutil.rmtree(project.folder)
    output = project.run(program, "--", "numpy")
    assert "ANSWER 42" in output and "numpy 2.4.6" in output
    assert "DATA ['[1]', 'yarn'] 9" in output
    assert "Paw(toes=4) True" in output
    assert any(
        "/dataclass-" in name for name in pack_listing(program.with_suffix(".pck").read_bytes())
    )
    licences = {path.stem for path in program.parent.glob("python/licenses/*")}
    assert {"Godot", "python", "pythonscript", "openssl"} <= licences


def test_exporting_selected_scenes_still_takes_what_scripts_import(project):
    program = project.export(filter="scenes", include="*.gdextension")
    assert "ANSWER 42" in project.run(program)
    listing = pack_listing(program.with_suffix(".pck").read_bytes())
    scripts = ["code/limits.py", "code/rules.py", "kit/__init__.py", "main.py", "sums/easy.py"]
    assert sorted(name for name in listing if name.endswith(".py")) == scripts


def test_a_bundled_runtime_is_unpacked_once_into_a_versioned_folder(project):
    """This is how every start goes on Android."""
    program = project.export(bundle="true")
    assert not program.with_name("python").joinpath("lib").exists()
    stale = project.folder.parent / "godot/app_userdata/Sample/.pythonscript/3.13-old"
    (stale / "lib").mkdir(parents=True)
    (stale / "lib/.hidden").touch()

    output = project.run(program)
    (home,) = stale.parent.iterdir()
    assert "ANSWER 42" in output and f"HOME {home}\n" in output and home.name.startswith("3.14-")

    unpacked_at = (home / "lib/os.pyc").stat().st_mtime_ns
    assert "ANSWER 42" in project.run(program)
    assert (home / "lib/os.pyc").stat().st_mtime_ns == unpacked_at

    (home / "complete").unlink()  # as a start that was killed half way leaves it
    shutil.rmtree(home / "native")
    assert "ANSWER 42" in project.run(program)


def test_an_export_names_everything_that_would_break_it(project):
    (project.folder / "sums/easy.py").write_text("\ndef double(:\n")
    with pytest.raises(SetupError) as error:
        project.export(filter="scenes", arch="x86_32")
    assert "res://sums/easy.py:2" in str(error.value)
    assert "no build for linux-x86_32" in str(error.value)
    assert "pythonscript.gdextension. Add it to the include filter" in str(error.value)


def test_a_requirement_that_pip_cannot_meet_fails_the_export(project):
    (project.folder / "requirements.txt").write_text("--no-index\nnumpy\n")
    with pytest.raises(SetupError, match=r"(?s)pip could not install.*numpy"):
        project.export()
