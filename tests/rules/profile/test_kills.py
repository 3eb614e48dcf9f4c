import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.rules.profile.saving import PRICE, act, earn, open_store, troubles

ROOT = Path(__file__).resolve().parents[3]


def start_writer(folder, actions):
    command = [sys.executable, "-S", "-m", "tests.rules.profile.saving", folder, str(actions)]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)


@pytest.mark.parametrize("kills", [5, pytest.param(200, marks=pytest.mark.slow)])
@pytest.mark.interpreted("it starts another Python, which runs the source")
def test_a_kill_loses_at_most_the_last_action(tmp_path, kills):
    delays = random.Random(3)
    for _ in range(kills):
        with start_writer(tmp_path, 10**9) as writer:
            confirmed = [writer.stdout.readline()]
            time.sleep(delays.uniform(0, 0.004))
            writer.kill()
            confirmed += writer.stdout.read().split()
        store = open_store(tmp_path)
        wallet = store.value.wallet
        assert len(wallet.owned) - int(confirmed[-1]) in (0, 1)
        assert wallet.coins == (10 - PRICE) * len(wallet.owned)
        assert troubles(store) == []
        store.close()


class Killed(BaseException):
    pass


@pytest.mark.parametrize("earlier_saves", [0, 1, 2])
@pytest.mark.parametrize("fatal_call", range(1, 6))
def test_a_kill_at_any_step_of_a_write_leaves_a_whole_profile(
    tmp_path, monkeypatch, earlier_saves, fatal_call
):
    store = open_store(tmp_path)
    for _ in range(earlier_saves):
        earn(store, 1)
    calls = []

    def dying(function):
        def call(*arguments):
            calls.append(function)
            if len(calls) >= fatal_call:
                if function.__name__ == "fsync" and (draft := tmp_path / "profile.draft").exists():
                    os.truncate(draft, 20)  # What was not synced may be cut short.
                raise Killed
            return function(*arguments)

        return call

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", dying(os.fsync))
        patch.setattr(Path, "replace", dying(Path.replace))
        try:
            earn(store, 1)
        except Killed:
            assert len(calls) >= fatal_call

    store = open_store(tmp_path)
    assert store.value.wallet.coins - earlier_saves in (0, 1)
    assert troubles(store) == []


def test_data_is_synced_before_it_is_renamed(tmp_path, monkeypatch):
    store = open_store(tmp_path)
    earn(store, 1)
    steps, rename = [], Path.replace
    monkeypatch.setattr(os, "fsync", lambda _: steps.append("sync"))
    monkeypatch.setattr(
        Path, "replace", lambda old, new: (steps.append(new.name), rename(old, new))
    )
    store.update(act)
    store.flush()
    assert steps[:3] == ["sync", "profile.previous.json", "profile.json"]


@pytest.mark.slow
def test_two_processes_that_save_at_once_keep_each_others_progress(tmp_path):
    writers = [start_writer(tmp_path, 40) for _ in range(2)]
    for writer in writers:
        writer.communicate(timeout=120)
    wallet = open_store(tmp_path).value.wallet
    assert (len(wallet.owned), wallet.coins) == (80, 80 * (10 - PRICE))
