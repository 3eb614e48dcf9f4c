import errno
import json
import os
import threading
from pathlib import Path

import pytest

from scripts.rules import json_file
from scripts.rules.profile import file_lock
from scripts.rules.profile.progress import Progress
from scripts.rules.profile.save_file import Trouble
from tests.rules.profile.saving import earn, open_store, troubles

DAMAGE = {
    "empty": lambda good: b"",
    "cut": lambda good: good[: len(good) // 2],
    "zeroed": lambda good: bytes(len(good)),
    "garbled": lambda good: good[:10] + b"\xff\xfe\x80" + good[13:],
    "another kind of file": lambda good: b"[1, 2]",
    "negative coins": lambda good: good.replace(b'"coins": 12', b'"coins": -12'),
    "too deep": lambda good: b"[" * 100_000,
    "too large": lambda good: good + b" " * json_file.MAX_BYTES,
}


@pytest.fixture
def saved(tmp_path):
    """A profile of 12 coins, whose previous copy has 5."""
    store = open_store(tmp_path)
    earn(store, 5)
    earn(store, 7)
    store.close()
    return tmp_path / "profile.json"


def coins(folder):
    return open_store(folder).value.wallet.coins


def buy(item, price):
    return lambda progress: progress.with_wallet(progress.wallet.buy(item, price))


def fail_with(code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    return fail


def test_a_new_profile_is_empty_and_says_nothing(tmp_path):
    store = open_store(tmp_path / "not" / "there")
    assert (store.value, troubles(store)) == (Progress(), [])


def test_a_change_takes_effect_at_once_and_is_written_on_another_thread(tmp_path, monkeypatch):
    store, disk_is_ready, threads = open_store(tmp_path), threading.Event(), set()

    def slow_sync(_):
        threads.add(threading.current_thread())
        assert disk_is_ready.wait(60)

    monkeypatch.setattr(os, "fsync", slow_sync)
    for _ in range(10):
        store.update(lambda progress: progress.earn(1))
    assert store.value.wallet.coins == 10
    assert store.busy
    disk_is_ready.set()
    store.close()
    assert threading.current_thread() not in threads
    assert coins(tmp_path) == 10


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_kept_aside_and_the_good_copy_loads(saved, damage):
    bad = DAMAGE[damage](saved.read_bytes())
    saved.write_bytes(bad)
    store = open_store(saved.parent)
    assert (store.value.wallet.coins, troubles(store)) == (5, [Trouble.RESTORED])
    assert saved.with_name("profile.damaged-1.json").read_bytes() == bad
    again = open_store(saved.parent)
    assert (again.value.wallet.coins, troubles(again)) == (5, [])


def test_even_the_first_save_has_a_good_copy(tmp_path):
    earn(open_store(tmp_path), 5)
    (tmp_path / "profile.json").write_bytes(b"")
    assert coins(tmp_path) == 5


def test_with_no_good_copy_the_game_starts_afresh_and_keeps_both_files(saved):
    saved.write_text("one")
    saved.with_name("profile.previous.json").write_text("two")
    store = open_store(saved.parent)
    assert (store.value, troubles(store)) == (Progress(), [Trouble.LOST])
    earn(store, 1)
    assert sorted(path.read_text() for path in saved.parent.glob("*damaged*")) == ["one", "two"]


def test_a_file_damaged_under_a_running_game_costs_nothing(saved):
    store = open_store(saved.parent)
    saved.write_bytes(b"")
    earn(store, 1)
    assert store.value.wallet.coins == coins(saved.parent) == 13


def test_a_deleted_folder_is_written_again_from_memory(saved):
    store = open_store(saved.parent)
    for path in saved.parent.iterdir():
        path.unlink()
    saved.parent.rmdir()
    earn(store, 1)
    assert coins(saved.parent) == 13


@pytest.mark.parametrize("while_running", [False, True])
def test_a_newer_version_is_never_overwritten(saved, while_running):
    store = open_store(saved.parent) if while_running else None
    saved.write_text(json.dumps({"version": 2, "purse": {"gems": 3}}))
    before = {path: path.read_bytes() for path in saved.parent.iterdir()}
    store = store or open_store(saved.parent)
    start = store.value.wallet.coins
    earn(store, 4)
    store.close()
    assert (store.value.wallet.coins, troubles(store)) == (start + 4, [Trouble.NEWER])
    assert {path: path.read_bytes() for path in saved.parent.iterdir()} == before


def test_a_full_disk_gives_one_notice_and_saving_resumes_later(saved, monkeypatch):
    store = open_store(saved.parent)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail_with(errno.ENOSPC))
        earn(store, 1)
        earn(store, 1)
    assert (store.value.wallet.coins, troubles(store)) == (14, [Trouble.CANNOT_SAVE])
    assert coins(saved.parent) == 12
    store.close()
    assert coins(saved.parent) == 14


@pytest.mark.parametrize(("damaged", "expected"), [(False, 13), (True, 6)])
def test_a_read_only_disk_still_loads_the_best_copy(saved, monkeypatch, damaged, expected):
    if damaged:
        saved.write_bytes(b"")
    real_open, refuse = Path.open, fail_with(errno.EROFS)
    monkeypatch.setattr(
        Path, "open", lambda path, mode: real_open(path, mode) if mode == "rb" else refuse()
    )
    store = open_store(saved.parent)
    earn(store, 1)
    assert (store.value.wallet.coins, troubles(store)) == (expected, [Trouble.CANNOT_SAVE])


def test_a_folder_that_cannot_exist_gives_a_notice(saved):
    store = open_store(saved / "below a file")
    earn(store, 3)
    assert (store.value.wallet.coins, troubles(store)) == (3, [Trouble.CANNOT_SAVE])


def test_a_copy_that_hangs_on_to_the_lock_delays_the_save_and_no_more(saved, monkeypatch):
    monkeypatch.setattr(file_lock, "_PATIENCE", 0.01)
    with file_lock.locked(saved.with_suffix(".lock")):
        store = open_store(saved.parent)
        earn(store, 1)
        assert store.value.wallet.coins == 13
    store.close()
    assert coins(saved.parent) == 13


def test_two_copies_keep_each_others_coins_and_sections(saved):
    first, second = open_store(saved.parent), open_store(saved.parent)
    first.update(lambda progress: progress.earn(1).with_section("unbolt", {"endless": 1}))
    first.flush()
    second.update(lambda progress: progress.earn(2).with_section("purr_clean", {"room": 2}))
    second.flush()
    first.refresh()
    first.flush()
    assert first.value == second.value
    assert (first.value.wallet.coins, set(first.value.sections)) == (15, {"unbolt", "purr_clean"})


@pytest.mark.parametrize("other_item", ["hat", "scarf"])
def test_two_copies_cannot_spend_the_same_coins(saved, other_item):
    first, second = open_store(saved.parent), open_store(saved.parent)
    for store, item in ((first, "hat"), (second, other_item)):
        store.update(buy(item, 10))
        store.flush()
    wallet = open_store(saved.parent).value.wallet
    assert (wallet.coins, wallet.owned) == (2, {"hat"})


def test_progress_that_could_not_be_read_back_is_not_written(saved):
    store = open_store(saved.parent)
    huge = {"text": "x" * json_file.MAX_BYTES}
    store.update(lambda progress: progress.with_section("game", huge))
    store.flush()
    assert troubles(store) == [Trouble.CANNOT_SAVE]
    assert open_store(saved.parent).value.sections == {}
