"""Stale copies of the game, symlinks, unreadable files, and starting over."""

import errno
import os
from contextlib import contextmanager
from pathlib import Path

import pytest

from scripts.rules.json_file import parse
from scripts.rules.profile import disk
from scripts.rules.profile.progress import Progress
from scripts.rules.profile.save_file import Notice, Trouble
from tests.rules.profile.saving import earn, open_store, troubles

BOTH = ("profile.json", "profile.previous.json")


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(disk, "_PAUSES", (0,))


def store_with(folder, *earnings):
    store = open_store(folder)
    for amount in earnings:
        earn(store, amount)
    return store


def coins_in(path):
    return Progress.from_json(parse(path.read_bytes())).wallet.coins


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@contextmanager
def unreadable(*names):
    """Permissions would not stop the root user, who runs the tests in containers."""
    real_open = Path.open

    def guarded_open(path, *arguments):
        if path.name in names:
            raise PermissionError(errno.EACCES, "Permission denied")
        return real_open(path, *arguments)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", guarded_open)
        yield


def test_a_stale_copy_that_saves_keeps_the_newer_progress_in_both_files(tmp_path):
    stale = store_with(tmp_path, 1)
    store_with(tmp_path, 10, 100)
    earn(stale, 1000)
    assert [coins_in(tmp_path / name) for name in BOTH] == [1111, 111]


@pytest.mark.parametrize("earlier", [(), (1,), (1, 2)])
@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: path.write_bytes(b"")])
def test_a_stale_copy_that_finds_the_file_spoiled_builds_on_the_newer_backup(
    tmp_path, earlier, spoil
):
    stale = store_with(tmp_path, *earlier)
    store_with(tmp_path, 10, 100, 1000)
    spoil(tmp_path / "profile.json")
    earn(stale, 10_000)
    backup = sum(earlier) + 110
    assert [coins_in(tmp_path / name) for name in BOTH] == [backup + 10_000, backup]


def test_a_running_copy_keeps_its_progress_when_another_restores_the_older_backup(tmp_path):
    running = store_with(tmp_path, 1, 10)
    (tmp_path / "profile.json").write_bytes(b"")
    assert open_store(tmp_path).value.wallet.coins == 1
    earn(running, 100)
    assert coins_in(tmp_path / "profile.json") == 111


def test_a_change_that_changes_nothing_leaves_the_backup_alone(tmp_path):
    store_with(tmp_path, 1, 10, 0)
    assert [coins_in(tmp_path / name) for name in BOTH] == [11, 1]


@pytest.fixture
def target(tmp_path):
    """The file in a synced folder to which home/profile.json links. It does not exist yet."""
    for name in ("home", "synced"):
        (tmp_path / name).mkdir()
    try:
        (tmp_path / "home/profile.json").symlink_to(Path("../synced/cats.json"))
    except OSError:
        pytest.skip("this user may not make symlinks")
    return tmp_path / "synced/cats.json"


def test_a_symlinked_profile_stays_a_link_and_its_target_is_written(tmp_path, target):
    store_with(tmp_path / "home", 1, 10).close()
    store_with(tmp_path / "home", 100).close()
    assert (tmp_path / "home/profile.json").is_symlink()
    assert coins_in(target) == 111


def test_a_damaged_target_is_restored_behind_its_link(tmp_path, target):
    store_with(tmp_path / "home", 1, 10).close()
    target.write_bytes(b"")
    assert troubles(open_store(tmp_path / "home")) == [Trouble.RESTORED]
    assert (tmp_path / "home/profile.json").is_symlink()
    assert coins_in(target) == 1


def test_a_profile_that_becomes_a_link_while_the_game_runs_is_followed(tmp_path, target):
    store = store_with(tmp_path, 1)
    (tmp_path / "profile.json").rename(target)
    (tmp_path / "profile.json").symlink_to(target)
    earn(store, 10)
    assert coins_in(target) == 11


def test_unreadable_files_are_named_with_the_cause_and_stay_untouched(tmp_path):
    store_with(tmp_path, 1, 10).close()
    before = contents(tmp_path)
    with unreadable(*BOTH):
        store = store_with(tmp_path, 100)
        store.close()
    cause = "profile.json: Permission denied; profile.previous.json: Permission denied"
    assert store.take_notices() == [Notice(Trouble.UNREADABLE, cause)]
    assert contents(tmp_path) == before


def test_folders_in_place_of_the_files_count_as_unreadable(tmp_path):
    for name in BOTH:
        (tmp_path / name).mkdir()
    store = store_with(tmp_path, 1)
    store.close()
    assert troubles(store) == [Trouble.UNREADABLE]
    assert all((tmp_path / name).is_dir() for name in BOTH)


def test_a_damaged_file_is_not_moved_while_its_backup_is_unreadable(tmp_path):
    store_with(tmp_path, 1, 10).close()
    (tmp_path / "profile.json").write_bytes(b"{")
    before = contents(tmp_path)
    with unreadable("profile.previous.json"):
        assert troubles(open_store(tmp_path)) == [Trouble.UNREADABLE]
    assert contents(tmp_path) == before


@pytest.mark.parametrize(("names", "shown"), [(BOTH, 100), (BOTH[:1], 101)])
def test_what_is_earned_meanwhile_is_added_once_the_file_can_be_read(tmp_path, names, shown):
    store_with(tmp_path, 1, 10).close()
    with unreadable(*names):
        store = store_with(tmp_path, 100)
        assert store.value.wallet.coins == shown
    store.close()
    assert coins_in(tmp_path / "profile.json") == 111


def test_starting_over_keeps_each_old_profile_as_a_file(tmp_path):
    store = store_with(tmp_path, 1)
    earn(open_store(tmp_path), 10)
    store.update(lambda progress: progress.earn(100))
    first = store.start_over()
    assert store.value == open_store(tmp_path).value == Progress()
    earn(store, 5)
    second = store.start_over()
    assert (first.name, coins_in(first)) == ("profile.old-1.json", 111)
    assert (second.name, coins_in(second)) == ("profile.old-2.json", 5)


def test_neither_damage_nor_a_stale_copy_brings_the_old_profile_back(tmp_path):
    stale = store_with(tmp_path, 1, 10)
    open_store(tmp_path).start_over()
    (tmp_path / "profile.json").write_bytes(b"")
    earn(stale, 100)
    assert coins_in(tmp_path / "profile.json") == 100


def test_the_game_does_not_start_over_unless_the_old_profile_is_kept(tmp_path, monkeypatch):
    def fill_the_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    store = store_with(tmp_path, 1, 10)
    before = contents(tmp_path)
    monkeypatch.setattr(os, "fsync", fill_the_disk)
    assert store.start_over() is None
    assert (store.value.wallet.coins, troubles(store)) == (11, [Trouble.CANNOT_SAVE])
    assert contents(tmp_path) == before


def test_the_game_does_not_start_over_on_a_newer_releases_file(tmp_path):
    (tmp_path / "profile.json").write_text('{"version": 99}')
    store = open_store(tmp_path)
    assert store.start_over() is None
    assert (tmp_path / "profile.json").read_text() == '{"version": 99}'
