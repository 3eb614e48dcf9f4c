"""The game and the addon on the real arm64 engine, emulated, with Android's tagged heap."""

import platform
import re

import pytest

from addons.pythonscript.builder import binaries, debian
from addons.pythonscript.exporting import editor
from addons.pythonscript.exporting.templates import Template
from tests.arm64 import emulator
from tests.export.smoke import Release
from tests.harness.launch import user_folders
from tests.harness.rerun import count_passes
from tools.setup import project
from tools.setup.paths import ADDON

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not debian.is_debian() or platform.machine() != "x86_64",
        reason="the emulator and its engine come from Debian's packages for x86-64",
    ),
]

SYSTEM = re.compile(r"(ld-linux-aarch64|lib(c|dl|gcc_s|m|pthread|rt|util))\.so")
CORE = (
    *("engine_api", "gdscript", "lifetime", "mistakes", "round_trips", "scripts"),
    *("signals_and_tasks", "threads", "values", "compiled_scripts"),
)


def test_its_python_needs_no_library_that_a_plain_linux_lacks():
    """The emulated system has every library of the engine's, which would hide a missing one."""
    project.build_addon(emulator.TARGET)
    native = ADDON / f"bin/{emulator.TARGET}/python/native"
    needed = {name for file in native.iterdir() for name in binaries.read(file).imports}
    missing = needed - {file.name for file in native.iterdir()}
    assert [name for name in missing if not SYSTEM.match(name)] == []


def test_the_addons_core_tests_pass():
    files = [f"tests/runtime/test_{name}.py" for name in CORE]
    # The search for leaks repeats each call 100,000 times, which emulation makes too slow.
    assert count_passes(*files, "-k", "not nothing_leaks", HARNESS_ARM64="1") > 100


@pytest.mark.parametrize("compiled", ["", "1"], ids=["source", "compiled"])
def test_physics_and_share_codes_give_the_results_of_x86_64(compiled):
    files = [
        "tests/arm64/is_emulated.py",
        "tests/rules/wood_bolts/test_determinism.py",
        "tests/rules/released/test_frozen_generators.py",
    ]
    names = "heap_is_tagged or play_gives or a_released_code or dailies"
    if compiled:
        files.append("tests/compiled/is_compiled.py")
    options = ["-m", "not slow", "-k", f"{names} or rules_are_native"]
    assert count_passes(*files, *options, HARNESS_ARM64="1", HARNESS_COMPILED=compiled) > 20


def test_a_release_unpacks_its_python_as_on_android_and_plays_all_three_games(checkout, tmp_path):
    assert (built := checkout.run("build", "platform=linux", "arch=arm64")).returncode == 0, built
    assert (ready := checkout.run("godot", "--version")).returncode == 0, ready
    presets = checkout.folder / "export_presets.cfg"
    released = presets.read_text()
    options = 'binary_format/architecture="arm64"\npython/bundle_runtime_in_pack=true'
    presets.write_text(released.replace('binary_format/architecture="x86_64"', options, 1))
    template = Template(emulator.release_template(), "linux_release.arm64", is_debian=True)
    (program := tmp_path / "game/whiskerworks.arm64").parent.mkdir()
    try:
        editor.export(checkout.folder, "Linux", template, program, {})
    finally:
        presets.write_text(released)
    assert not program.with_name("python").joinpath("lib").exists()

    Release(program, tmp_path, emulator.command(), user_folders(tmp_path / "home")).play_all()
    assert list(tmp_path.glob("home/Whiskerworks/.pythonscript/*/complete"))
    assert list(tmp_path.glob("home/Whiskerworks/.pythonscript/*/compiled/*.so"))
