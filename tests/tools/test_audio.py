"""Checks the committed sounds as they decode."""

from pathlib import Path

import pytest

pytest.importorskip("pyloudnorm", reason="needs the asset generators' optional dependencies")

import soundfile

from tools.assets.audio.catalogue import CLIPS
from tools.assets.audio.dsp import RATE, frames
from tools.assets.audio.mastering import loudness, peak_db, seam_db
from tools.assets.audio.music.notation import accompany, tune

FOLDER = Path(__file__).parents[2] / "assets" / "audio"
EFFECTS = [name for name, clip in CLIPS.items() if not clip.loops]
LOOPS = [name for name, clip in CLIPS.items() if clip.loops]


def path(name):
    return FOLDER / f"{name}{CLIPS[name].suffix}"


def decode(name):
    return soundfile.read(path(name))[0]


def test_every_file_has_a_recipe_and_only_loops_are_imported_as_loops():
    assert {*FOLDER.rglob("*.ogg"), *FOLDER.rglob("*.wav")} == set(map(path, CLIPS))
    looping = [n for n in CLIPS if "loop=true" in Path(f"{path(n)}.import").read_text()]
    assert looping == LOOPS


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_at_once_ends_in_silence_and_does_not_clip(name):
    wave = decode(name)
    assert peak_db(wave) < -1
    assert peak_db(wave[: frames(0.03)]) > peak_db(wave) - 30
    assert peak_db(wave[-8:]) < -50
    assert loudness(wave, sustained=False) == pytest.approx(CLIPS[name].lufs, abs=2)


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_restarts_without_a_click_or_a_gap(name):
    wave = decode(name)
    assert peak_db(wave) < -1
    assert seam_db(wave) < -48
    assert peak_db(wave[-frames(0.02) :]) == pytest.approx(peak_db(wave[: frames(0.02)]), abs=6)


def test_unscrewing_lasts_as_long_as_the_briefs_say():
    assert len(decode("unbolt/unscrew")) / RATE == pytest.approx(0.38, abs=0.015)
    assert len(decode("wood_bolts/unscrew")) / RATE == pytest.approx(0.5, abs=0.015)


def test_a_bar_of_the_wrong_length_is_refused():
    with pytest.raises(ValueError, match=r"'C4:1 r:2' has 3\.0 beats"):
        list(tune("C4:4 | C4:1 r:2", 0))


def test_a_bar_with_two_chords_changes_halfway():
    roots = accompany("Gm7 C7", 0, [(0, 4, "R", 80), (2, 4, "R", 80)])
    assert [(note.start, note.length, note.key) for note in roots] == [(0, 2, 43), (2, 2, 48)]


def test_the_music_layers_keep_step_and_add_up_to_the_level_of_other_music():
    layers = [decode(f"music/purr_clean_{number}") for number in (1, 2, 3)]
    assert len({len(layer) for layer in layers}) == 1
    together = sum(layers)
    assert peak_db(together) < -1
    assert seam_db(together) < -48
    wanted = CLIPS["music/workshop"].lufs
    assert loudness(together, sustained=True) == pytest.approx(wanted, abs=1)


def test_a_chapters_music_is_long_enough_and_small_enough():
    pieces = [name for name, clip in CLIPS.items() if clip.compact]
    assert len(pieces) == 16
    for name in pieces:
        assert soundfile.info(path(name)).duration > 44
        assert path(name).stat().st_size < 500_000
