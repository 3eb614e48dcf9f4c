"""Writes assets/audio, and prints the level of each file as it decodes."""

import argparse
from pathlib import Path

import soundfile

from tools.assets.audio.catalogue import CLIPS
from tools.assets.audio.dsp import RATE
from tools.assets.audio.mastering import loudness, master, peak_db, seam_db, write

_FOLDER = Path(__file__).resolve().parents[3] / "assets" / "audio"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.assets.audio", description=__doc__)
    parser.add_argument("prefix", nargs="?", default="", help="only names that start so: ui/coin")
    prefix = parser.parse_args().prefix
    names = [name for name in CLIPS if name.startswith(prefix)]
    if not names:
        parser.error(f"no sound's name starts with {prefix!r}; there are {', '.join(CLIPS)}")
    print(f"{'sound':36}{'seconds':>8}{'peak dB':>9}{'LUFS':>7}{'seam dB':>9}")
    for name in names:
        clip = CLIPS[name]
        path = _FOLDER / f"{name}{clip.suffix}"
        write(path, master(clip), clip.compact)
        wave = soundfile.read(path)[0]
        lufs = loudness(wave, sustained=clip.loops)
        kink = f"{seam_db(wave):9.1f}" if clip.loops else ""
        print(f"{name:36}{len(wave) / RATE:8.2f}{peak_db(wave):9.1f}{lufs:7.1f}{kink}")


if __name__ == "__main__":
    main()
