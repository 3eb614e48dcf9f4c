"""A newcomer's first hour: the zip, the tutorial, and the examples."""

import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from addons.pythonscript.builder import archive, engine_log, paths
from addons.pythonscript.builder.steps import run
from tests.harness import engines
from tests.harness.launch import user_folders
from tools.setup.paths import ADDON

pytestmark = pytest.mark.slow
TUTORIAL = (ADDON / "docs/tutorial.md").read_text("utf-8")


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    """The top folder of the Asset Library's zip. Like the editor, this keeps no file modes."""
    engines.prepared()
    folder = tmp_path_factory.mktemp("newcomer")
    archive.pack(folder / "pythonscript.zip")
    with zipfile.ZipFile(folder / f"pythonscript-{paths.version()}-asset-library.zip") as packed:
        packed.extractall(folder / "unpacked")
    (top,) = (folder / "unpacked").iterdir()
    yield top
    shutil.rmtree(folder)


def command(project, line):
    variables = {name: text for name, text in os.environ.items() if "PYTEST" not in name}
    variables |= {"PYTHONPATH": "", "MYPYPATH": "addons/pythonscript/stubs"}
    words = [sys.executable, *line.split()[1:]]
    result = subprocess.run(words, cwd=project, env=variables, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    assert not engine_log.problems(result.stderr.splitlines())
    return result.stdout


def test_the_zip_holds_the_addon_alone_with_its_papers(unpacked):
    assert [each.name for each in unpacked.glob("*/*")] == ["pythonscript"]
    addon = unpacked / "addons/pythonscript"
    version = command(unpacked, "python3 addons/pythonscript version").strip()
    assert f"\n## {version}\n" in (addon / "CHANGELOG.md").read_text("utf-8")
    for page in [addon / "README.md", *addon.glob("docs/*.md")]:
        for target in re.findall(r"\]\((\w[^)#]*)", page.read_text("utf-8")):
            assert (page.parent / target).is_file(), f"{page.name} links to {target}"


def test_the_tutorial_ends_in_an_exported_game(unpacked, tmp_path):
    project = tmp_path / "pop"
    shutil.copytree(unpacked, project, copy_function=os.link)
    for text, name in re.findall(r"^```\w+\n([#;] res://(\S+)\n.*?)^```", TUTORIAL, re.M | re.S):
        (project / name).parent.mkdir(exist_ok=True)
        (project / name).write_text(text)
    testing, exporting = re.findall(r"^```sh\n(.*)\n```", TUTORIAL, re.M)
    assert "1 passed" in command(project, testing)
    assert command(project, exporting).strip() == str(project / "dist/linux/pop")
    (project / "dist/linux").rename(tmp_path / "release")
    shutil.rmtree(project)
    options = ["--headless", "--fixed-fps", "60", "--quit-after", "200"]
    output = run([tmp_path / "release/pop", *options], env=user_folders(tmp_path))
    assert "Pop 5 bubbles!" in output and not engine_log.problems(output.splitlines())
    shutil.rmtree(tmp_path / "release")


@pytest.mark.parametrize("name", ["lander", "four_in_a_row"])
def test_an_example_passes_its_tests_and_strict_mypy(unpacked, tmp_path, name):
    project = tmp_path / name
    shutil.copytree(unpacked, project, copy_function=os.link)
    shutil.copytree(ADDON / "examples" / name, project, dirs_exist_ok=True)
    assert "3 passed" in command(project, "python3 addons/pythonscript test")
    command(project, "python3 -m mypy --strict --exclude addons --exclude tests .")
