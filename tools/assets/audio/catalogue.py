"""Every sound, by its path under assets/audio."""

from tools.assets.audio.effects import cat, purr_clean, surprises, ui, unbolt, wood_bolts
from tools.assets.audio.mastering import Clip
from tools.assets.audio.music import (
    bossa,
    endings,
    porch,
    porch_variations,
    workshop,
    workshop_variations,
)

_MUSIC_LUFS = -23

_CHAPTER_PIECES = workshop_variations.PIECES | porch_variations.PIECES | endings.PIECES

_FOLDERS = {
    "ui": ui.CLIPS,
    "unbolt": unbolt.CLIPS,
    "purr_clean": purr_clean.CLIPS | cat.CLIPS | surprises.CLIPS,
    "wood_bolts": wood_bolts.CLIPS,
    "music": {
        "workshop": Clip(workshop.perform, _MUSIC_LUFS, loops=True),
        # Together, these layers are as loud as the other pieces.
        "purr_clean_1": Clip(bossa.accompaniment, _MUSIC_LUFS - 4, loops=True),
        "purr_clean_2": Clip(bossa.melody, _MUSIC_LUFS - 4, loops=True),
        "purr_clean_3": Clip(bossa.shine, _MUSIC_LUFS - 7, loops=True),
        "wood_bolts": Clip(porch.perform, _MUSIC_LUFS, loops=True),
    },
    "music/chapters": {
        name: Clip(perform, _MUSIC_LUFS, loops=True, compact=True)
        for name, perform in _CHAPTER_PIECES.items()
    },
}

CLIPS = {
    f"{folder}/{name}": clip for folder, clips in _FOLDERS.items() for name, clip in clips.items()
}
