"""The Linux release, played where neither the checkout nor the cache can be seen."""

import io
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from addons.pythonscript.builder.paths import cache_root
from tests.export import smoke_android
from tests.export.smoke import Release
from tests.export.stand_ins.emulator import Desktop
from tests.export.support import pack_listing, require_programs
from tests.harness import screen
from tools.setup.paths import ROOT

pytestmark = pytest.mark.slow

MOST_COMPRESSED_BYTES = 15_000_000
# Covers each folder before `--` with an empty one, for the command after it alone.
HIDE = (
    'while [ "$1" != -- ]; do /bin/mount -t tmpfs none "$1" || exit; shift; done; shift; exec "$@"'
)


@pytest.fixture(scope="module")
def program(checkout, tmp_path_factory):
    base = tmp_path_factory.mktemp("linux")
    built = checkout.export("linux", base / "built")
    yield Path(shutil.move(built.parent, base / "mon jeu é")) / "whiskerworks"
    shutil.rmtree(base)


@pytest.fixture
def release(program, checkout, tmp_path):
    hidden = [checkout.folder, cache_root(), ROOT]
    prefix = [shutil.which("unshare") or "unshare", "-rm", "/bin/sh", "-c", HIDE, "sh", *hidden]
    prefix += ["--", "/usr/bin/env", "-C", tmp_path]
    if subprocess.run([*prefix, "/bin/test", "!", "-e", ROOT / "run.py"]).returncode:
        # This system allows no private mounts. The checkout that it came from can still go.
        moved = checkout.folder.rename(checkout.folder.with_name("moved"))
        yield Release(program, tmp_path, ["/usr/bin/env", "-C", tmp_path], variables={})
        moved.rename(checkout.folder)
    else:
        yield Release(program, tmp_path, prefix, variables={})


def test_it_plays_all_three_games_and_saves(release):
    release.play_all()


def test_its_rules_are_compiled(release):
    release.visit("find_compiled_rules")


@pytest.mark.parametrize(
    ("game", "level"), [("unbolt", 80), ("wood-bolts", 100), ("purr-clean", 30)]
)
def test_the_last_level_and_the_translations_are_there(release, game, level):
    release.visit("look", "--game", game, "--level", str(level))


def test_it_draws_in_a_window(release, tmp_path):
    window = ["--audio-driver", "Dummy", "--resolution", "480x360"]
    picture = tmp_path / "picture.png"
    release.visit("look", "--game", "unbolt", engine=window, PICTURE=picture, **screen.variables())
    assert picture.stat().st_size > 50_000  # A blank one takes about 1,000 bytes.


@pytest.fixture
def desktop(program, tmp_path):
    require_programs(xdotool="xdotool")
    yield (device := Desktop(program, tmp_path))
    device.stop()


def test_the_android_smoke_tests_keys_win_a_level(desktop):
    smoke_android.win_a_level(desktop)


def test_both_smoke_tests_fail_on_a_release_whose_python_does_not_start(program, desktop, release):
    library = program.with_name("python") / "lib"
    hidden = library.rename(program.with_name("hidden"))
    try:
        with pytest.raises(AssertionError, match="Python never saved anything"):
            smoke_android.win_a_level(desktop, seconds=3)
        with pytest.raises(AssertionError, match="Python could not start"):
            release.visit("unbolt", engine=["--headless", "--quit-after", "5"])
    finally:
        hidden.rename(library)


def test_it_holds_no_tests_tools_or_stubs(program):
    names = pack_listing(program.with_suffix(".pck").read_bytes())
    assert {name.split("/")[0] for name in names if name.endswith(".py")} == {"scripts"}
    assert [name for name in names if name.startswith("addons/")] == [
        "addons/pythonscript/pythonscript.gdextension"
    ]
    assert not list(program.parent.rglob("*.pyi"))
    assert not list(program.parent.glob("python/lib/**/*.py"))


def test_it_leaves_out_the_parts_of_python_that_its_preset_names(program):
    native = [path.name for path in program.parent.glob("python/native/*")]
    assert any(name.startswith("_json") for name in native)
    assert [name for name in native if "ssl" in name or "sqlite" in name] == []


@pytest.mark.usefixtures("program")
def test_the_addon_is_small(checkout):
    built, packed = checkout.folder / "addons/pythonscript/bin/linux-x86_64", io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in built.rglob("*"):
            archive.write(path, path.relative_to(built))
    print(f"The addon takes {packed.tell():,} bytes, zipped.")
    assert 1_000_000 < packed.tell() <= MOST_COMPRESSED_BYTES
