"""Takes the map's pictures. It needs a screen, which `xvfb-run` can provide.

python3 run.py assets pictures                   every level and chapter
python3 run.py assets pictures unbolt 41 42 pier only these levels and settings
python3 run.py assets pictures figures           only the figures that Unbolt's maker offers
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw

ROOT = Path(__file__).resolve().parents[3]
STUDIO = "res://tools/assets/pictures/studio.tscn"

_LEVEL_SIZE = (192, 168)
_CHAPTER_SIZE = (192, 136)
_CHAPTER_CORNER = 0.2  # It is a share of the picture's height.
# The engine fills in the other options. Without these it would store each picture losslessly.
_IMPORT = """[remap]

importer="texture"

[params]

compress/mode=1
compress/lossy_quality=0.85
mipmaps/generate=true
"""


def cut_out(shot: Image.Image) -> Image.Image:
    """Crop a level to what is drawn."""
    solid = shot.getchannel("A").point(lambda alpha: 255 * (alpha > 24))
    cropped = shot.crop(solid.getbbox())
    cropped.thumbnail(_LEVEL_SIZE, Image.Resampling.LANCZOS)
    return cropped


def round_off(shot: Image.Image) -> Image.Image:
    mask = Image.new("L", shot.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *shot.size), _CHAPTER_CORNER * shot.height, 255)
    shot.putalpha(mask)
    return shot.resize(_CHAPTER_SIZE, Image.Resampling.LANCZOS)


def main(wanted: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        shots = Path(folder, "shots")
        engine = [sys.executable, str(ROOT / "run.py"), "godot", "--audio-driver", "Dummy"]
        arguments = ["--profile", str(Path(folder, "profile")), str(shots), *wanted]
        subprocess.run([*engine, "--fixed-fps", "20", STUDIO, "--", *arguments], check=True)
        for path in sorted(shots.glob("*/*.png")):
            shot = Image.open(path).convert("RGBA")
            target = ROOT / "assets/pictures" / path.relative_to(shots).with_suffix(".webp")
            target.parent.mkdir(parents=True, exist_ok=True)
            is_alone = path.stem.isdigit() or path.parent.name == "figures"
            (cut_out(shot) if is_alone else round_off(shot)).save(target, quality=88)
            if not (options := target.with_suffix(".webp.import")).exists():
                options.write_text(_IMPORT, "utf-8")


main(sys.argv[1:])
