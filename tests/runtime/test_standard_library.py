"""What works in a Python program works in a game, or says what to do instead."""

import json
import signal

import pytest

from tests.runtime.scratch import Scratch, main_script, scene

CHECKS = """
import concurrent.futures, importlib.resources, pkgutil, socket, sys

def closed_socket():
    ours, theirs = socket.socketpair()
    theirs.close()
    ours.sendall(b"anyone?")

def processes():
    with concurrent.futures.ProcessPoolExecutor() as pool:
        return pool.submit(abs, -1).result()

def executable():
    return sys.executable

def interrupt():
    import signal
    return signal.getsignal(signal.SIGINT) is signal.default_int_handler

def monitoring():
    return [sys.monitoring.get_tool(number) for number in range(6)]

def zone():
    import datetime, zoneinfo
    return str(datetime.datetime(2020, 7, 1, tzinfo=zoneinfo.ZoneInfo("Europe/Paris")).utcoffset())

def zone_without_data():
    import zoneinfo
    zoneinfo.reset_tzpath([])
    zoneinfo.ZoneInfo("Asia/Tokyo")

def package_data():
    import kit
    folder = importlib.resources.files("kit")
    with importlib.resources.as_file(folder / "data/words.txt") as real:
        copied = real.read_text()
    names = sorted(each.name for each in folder.iterdir())
    loose = importlib.resources.files("loose").joinpath("note.txt").read_bytes().decode()
    modules = [each.name for each in pkgutil.iter_modules(kit.__path__)]
    return [copied, names, loose, modules, kit.__file__]

def taken_names():
    import code, random, godot
    from code.enemy import Enemy, SPEED
    from random import dice
    import test.thing
    enemy = godot.load("res://code/enemy.py").new()
    standard = [code.InteractiveConsole.__name__, random.randint(4, 4)]
    return [isinstance(enemy, Enemy), SPEED, dice.SIDES, test.thing.NAME, *standard]
"""
MAIN = """
    for name, check in vars(checks).items():
        if callable(check):
            try:
                print("SEEN", json.dumps([name, check()]))
            except Exception as error:
                print("SEEN", json.dumps([name, f"{type(error).__name__}: {error}"]))
    import asyncio
    async with asyncio.timeout(60):
        print("SEEN", json.dumps(["late_asyncio", await asyncio.sleep(0, "fine")]))
    self.left_running = asyncio.create_task(asyncio.sleep(60))
"""
FILES = {
    "main.tscn": scene("code/main.py"),
    "code/main.py": main_script(MAIN, "import checks, json"),
    "code/enemy.py": "import godot\nfrom .rules import SPEED\n"
    "@godot.exposed\nclass Enemy(godot.Resource): ...",
    "code/rules.py": "SPEED = 3",
    "random/dice.py": "SIDES = 6",
    "test/thing.py": "NAME = 'thing'",
    "checks.py": CHECKS,
    "kit/__init__.py": "",
    "kit/tool.py": "",
    "kit/data/words.txt": "yarn",
    "loose/note.txt": "bell",
}


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    """`subprocess` starts the game with the signal settings that a shell would give it."""
    lines = Scratch(tmp_path_factory.mktemp("library"), FILES).play()
    return dict(json.loads(line[5:]) for line in lines if line.startswith("SEEN "))


@pytest.mark.skipif(not hasattr(signal, "SIGPIPE"), reason="only POSIX has that signal")
def test_writing_to_a_closed_socket_raises(seen):
    assert seen["closed_socket"].startswith("BrokenPipeError")


def test_ctrl_c_still_ends_the_game_and_not_a_callback(seen):
    assert seen["interrupt"] is False


def test_a_process_pool_says_what_to_use(seen):
    assert (
        seen["processes"].startswith("RuntimeError") and "ThreadPoolExecutor" in seen["processes"]
    )
    assert seen["executable"] == ""


def test_a_time_zone_works_or_asks_for_tzdata(seen):
    assert seen["zone"] == "2:00:00" or "add tzdata" in seen["zone"]
    assert "add tzdata to requirements.txt" in seen["zone_without_data"]


def test_a_package_reads_its_data_and_lists_its_modules(seen):
    names = ["__init__.py", "data", "tool.py"]
    assert seen["package_data"] == ["yarn", names, "bell", ["tool"], "res://kit/__init__.py"]


def test_a_folder_may_share_its_name_with_a_standard_module(seen):
    assert seen["taken_names"] == [True, 3, 6, "thing", "InteractiveConsole", 4]


def test_asyncio_may_be_imported_in_the_middle_of_a_coroutine(seen):
    assert seen["late_asyncio"] == "fine"


def test_nothing_watches_the_scripts_when_no_debugger_is_attached(seen):
    assert seen["monitoring"] == [None] * 6
