"""My levels keep what was made, whatever happens to the game or to one entry."""

import json

import pytest

from scripts.rules.json_file import NewerVersionError
from scripts.rules.maker.library import Entry, Library
from scripts.rules.maker.names import clean_name, file_stem
from scripts.rules.profile.store import Store

DRAFT = {"board": ["x o"]}
EDITED = {"board": ["x x"]}
ONE = Library((Entry("a", "unbolt", DRAFT, "First"),))
# This is how version 1 is written. Later releases must go on reading it.
VERSION_1 = """{"version": 1, "levels": [{"id": "a", "game": "unbolt", "name": "First",
  "received": true, "par": 3, "best": 4, "level": {"board": ["x o"]}, "proof": {"solution": []},
  "attempt": {"cursor": 0}}]}"""


def store_in(folder):
    return Store(folder / "levels.json", Library(), Library.from_json)


def test_version_1_reads_and_is_written_back_unchanged():
    library = Library.from_json(json.loads(VERSION_1))
    proof, attempt = {"solution": []}, {"cursor": 0}
    assert library.entries == (Entry("a", "unbolt", DRAFT, "First", proof, 3, True, 4, attempt),)
    assert library.to_json() == json.loads(VERSION_1)


def test_a_newer_library_is_refused():
    with pytest.raises(NewerVersionError):
        Library.from_json({"version": 2, "levels": []})


def test_an_edit_drops_the_proof_the_result_and_the_attempt_but_keeps_the_name():
    known = ONE.proved("a", DRAFT, "proof", 3).won("a", DRAFT, 5).played("a", DRAFT, "attempt")
    assert known.edited("a", DRAFT) is known
    assert known.edited("a", EDITED).entries == (Entry("a", "unbolt", EDITED, "First"),)


def test_news_of_an_older_draft_changes_nothing():
    edited = ONE.edited("a", EDITED)
    assert edited.proved("a", DRAFT, "proof", 3).won("a", DRAFT, 5).played("a", DRAFT, 1) is edited


def test_the_cheapest_proof_and_the_best_result_stay():
    library = ONE
    for cost in (5, 0, 4):
        library = library.proved("a", DRAFT, f"in {cost}", cost).won("a", DRAFT, cost + 1)
    entry = library.find("a")
    assert (entry.proof, entry.par, entry.best) == ("in 0", 0, 1)


@pytest.mark.parametrize("damaged", [7, {}, {"id": "b", "game": "unbolt", "level": []}])
def test_a_damaged_entry_spoils_no_other_and_is_kept(damaged):
    library = Library.from_json({"version": 1, "levels": [damaged, *ONE.to_json()["levels"]]})
    assert library.entries == ONE.entries
    assert damaged in library.renamed("a", "Other").to_json()["levels"]


def test_two_copies_of_the_game_keep_each_others_levels(tmp_path):
    stores = {name: store_in(tmp_path) for name in "ab"}
    for name, store in stores.items():
        store.update(lambda library, name=name: library.added(Entry(name, "unbolt", DRAFT)))
        store.close()
    last = store_in(tmp_path)
    assert [entry.id for entry in last.value.entries] == ["b", "a"]
    last.close()


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("  two\r\nlines\t", "two lines"),
        ("\u202egnp.exe\x1b\ud800", "gnp.exe"),
        ("[b]{name}[/b] %s", "[b]{name}[/b] %s"),
        ("\u0645\u06cc\u200c\u0634\u0648\u062f", "\u0645\u06cc\u200c\u0634\u0648\u062f"),
        ("x" * 9999, "x" * 40),
    ],
)
def test_a_name_is_one_short_line_of_text(text, name):
    assert clean_name(text) == name


def test_a_name_never_becomes_a_path():
    assert file_stem("../../C:\\nul .") == "whiskerworks-c-nul"
    assert file_stem("/..") == "whiskerworks-level"
    assert len(file_stem("\U00020000" * 40).encode()) <= 100
