"""Saving while a virus scanner or a sync client holds a file, as happens on Windows."""

import errno
import os
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

from scripts.rules.profile import disk
from scripts.rules.profile import store as store_module
from scripts.rules.profile.save_file import Trouble
from tests.rules.profile.saving import earn, open_store, troubles

FOR_GOOD = 10**9
OPERATIONS = ("open", "replace", "unlink", "stat")


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(disk, "_PAUSES", (0,) * len(disk._PAUSES))
    monkeypatch.setattr(os, "fsync", lambda _: None)


@contextmanager
def refusing(is_refused):
    """Fail each file operation for which `is_refused(operation, names)` is true."""

    def guarded(operation):
        real = getattr(Path, operation)

        def call(*arguments, **options):
            if is_refused(operation, {each.name for each in arguments if isinstance(each, Path)}):
                raise PermissionError(errno.EACCES, "The file is in use by another process")
            return real(*arguments, **options)

        return call

    with pytest.MonkeyPatch.context() as patch:
        for operation in OPERATIONS:
            patch.setattr(Path, operation, guarded(operation))
        yield


class Outage:
    """Refuses `length` file operations in a row, beginning with the one numbered `first`."""

    def __init__(self, first, length):
        self.refused = range(first, first + length)
        self.count = 0

    def __call__(self, operation, names):
        self.count += 1
        return self.count - 1 in self.refused


def holding(name, readable):
    """A scanner usually lets others read the file that it holds."""
    allowed = ("stat", "open") if readable else ("stat",)
    return lambda operation, names: name in names and operation not in allowed


def store_after(folder, saves):
    store = open_store(folder)
    for _ in range(saves):
        earn(store, 1)
    return store


def steps_of_a_save(folder, earlier_saves):
    store = store_after(folder, earlier_saves)
    with refusing(counter := Outage(0, 0)):
        earn(store, 1)
    assert counter.count > 8
    return range(counter.count)


def reopened(folder):
    store = open_store(folder)
    store.close()
    return store.value.wallet.coins, troubles(store)


@pytest.mark.parametrize("earlier_saves", [0, 1, 2])
def test_a_short_hold_at_any_step_goes_unnoticed(tmp_path, earlier_saves):
    for step in steps_of_a_save(tmp_path, earlier_saves):
        folder = tmp_path / str(step)
        store = store_after(folder, earlier_saves)
        with refusing(Outage(step, 6)):
            earn(store, 10)
        assert troubles(store) == []
        assert reopened(folder) == (earlier_saves + 10, [])


@pytest.mark.parametrize("earlier_saves", [0, 1, 2])
@pytest.mark.parametrize("other_copy_earns", [0, 100])
@pytest.mark.parametrize("length", [len(disk._PAUSES) + 1, FOR_GOOD])
def test_a_long_hold_at_any_step_neither_loses_nor_doubles_a_change(
    tmp_path, earlier_saves, other_copy_earns, length
):
    for step in range(2 * len(steps_of_a_save(tmp_path, earlier_saves))):
        folder = tmp_path / str(step)
        store = store_after(folder, earlier_saves)
        if other_copy_earns:
            earn(open_store(folder), other_copy_earns)
        with refusing(Outage(step, length)):
            earn(store, 10)
        store.close()
        assert reopened(folder) == (earlier_saves + other_copy_earns + 10, []), step


@pytest.mark.parametrize("earlier_saves", [0, 1, 2])
@pytest.mark.parametrize("readable", [True, False])
@pytest.mark.parametrize("name", ["json", "previous.json", "draft", "lock"])
def test_the_last_save_before_quitting_outlasts_a_file_that_stays_held(
    tmp_path, earlier_saves, readable, name
):
    store = store_after(tmp_path, earlier_saves)
    with refusing(holding(f"profile.{name}", readable)):
        earn(store, 10)
        earn(store, 100)
        store.close()
    assert reopened(tmp_path) == (earlier_saves + 110, [])
    assert not list(tmp_path.glob("*rescue*"))


@pytest.mark.parametrize("name", ["json", "previous.json", "draft"])
def test_progress_adds_up_over_runs_during_which_a_file_stays_held(tmp_path, name):
    store_after(tmp_path, 2).close()
    with refusing(holding(f"profile.{name}", readable=True)):
        for run in range(3):
            store = open_store(tmp_path)
            assert store.value.wallet.coins == 2 + 10 * run
            earn(store, 10)
            store.close()
    assert reopened(tmp_path) == (32, [])


def test_a_short_hold_at_any_step_of_starting_goes_unnoticed(tmp_path):
    store_after(tmp_path, 2).close()
    for step in range(10):
        with refusing(Outage(step, 6)):
            assert reopened(tmp_path) == (2, [])


def test_a_failed_save_is_tried_again_with_no_further_change(tmp_path, monkeypatch):
    monkeypatch.setattr(store_module, "_SECONDS_TO_NEXT_TRY", 0.01)
    store = store_after(tmp_path, 2)
    saved = threading.Event()
    monkeypatch.setattr(disk, "sync_folder", lambda _: saved.set())
    with refusing(holding("profile.json", readable=True)):
        earn(store, 10)
        assert troubles(store) == [Trouble.CANNOT_SAVE]
    assert saved.wait(60)
    assert reopened(tmp_path) == (12, [])
    store.close()


def test_a_rescue_file_never_replaces_a_later_save(tmp_path):
    store = store_after(tmp_path, 2)
    with refusing(holding("profile.json", readable=True)):
        earn(store, 10)
        store.close()
    (rescue,) = tmp_path.glob("*rescue*")
    content = rescue.read_bytes()
    earn(open_store(tmp_path), 100)
    rescue.write_bytes(content)
    assert reopened(tmp_path) == (112, [])


def test_a_rescue_file_that_was_cut_short_is_passed_over(tmp_path):
    store = store_after(tmp_path, 2)
    with refusing(holding("profile.json", readable=True)):
        earn(store, 10)
        store.close()
    os.truncate(next(tmp_path.glob("*rescue*")), 20)
    assert reopened(tmp_path) == (2, [])
