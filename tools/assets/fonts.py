"""Cut the bundled fonts down to the characters that the game's texts use.

Run `python3 run.py assets fonts` when a test names a missing character. The first run fetches
the full fonts into build/fonts with `npm pack` and `apt-get download`.
"""

import io
import shutil
import subprocess
import tarfile
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from PIL import Image

from tools.assets.ui.colors import PINK

ROOT = Path(__file__).resolve().parents[2]
SOURCES = ROOT / "build" / "fonts"
OUTPUT = ROOT / "assets" / "fonts"

_TEXT_FILES = ("assets/translations/*.po", "scenes/**/*.tscn", "scripts/**/*.py")
_LATIN = {*range(0x20, 0x7F), *range(0xA0, 0x180)}
_ARROWS_AND_MARKS = {ord(character) for character in "➜✓✕★☆←↑→↓"}

# Level 1 of GB 2312, the 3,755 commonest characters: a new Chinese text seldom needs a new cut.
_COMMON_CHINESE = {
    ord(character)
    for row in range(0xB0, 0xD8)
    for cell in range(0xA1, 0xFA if row == 0xD7 else 0xFF)
    for character in bytes((row, cell)).decode("gb2312")
} | set(map(ord, "，。、：；！？（）「」“”《》…—～"))


def used_characters() -> set[int]:
    files = (path for pattern in _TEXT_FILES for path in ROOT.glob(pattern))
    return {ord(character) for path in files for character in path.read_text("utf-8")}


def _from_npm(package: str, version: str, member: str) -> tuple[Path, Path]:
    """A font file of a Google Fonts package, and its licence."""
    folder = SOURCES / package
    if not (folder / "package" / member).exists():
        archive = SOURCES / f"expo-google-fonts-{package}-{version}.tgz"
        if not archive.exists():
            command = ["npm", "pack", "--silent", f"@expo-google-fonts/{package}@{version}"]
            subprocess.run(command, cwd=SOURCES, check=True)
        with tarfile.open(archive) as tar:
            for name in ("LICENSE_FONT", member):
                tar.extract(f"package/{name}", folder)
    return folder / "package" / member, folder / "package" / "LICENSE_FONT"


def _emoji() -> tuple[Path, Path]:
    """The bitmap edition, which the engine draws in colour on every platform."""
    package = "fonts-noto-color-emoji"
    folder = SOURCES / package
    if not folder.exists():
        if not any(SOURCES.glob(f"{package}_*.deb")):
            subprocess.run(["apt-get", "download", package], cwd=SOURCES, check=True)
        archive = next(SOURCES.glob(f"{package}_*.deb"))
        subprocess.run(["dpkg-deb", "-x", archive, folder], check=True)
    share = folder / "usr" / "share"
    return share / "fonts/truetype/noto/NotoColorEmoji.ttf", share / "doc" / package / "copyright"


def _paint_paws_pink(font: TTFont) -> None:
    """The original's dark blue paws cannot be seen on the dark pills."""
    for strike in font["CBDT"].strikeData:
        if glyph := strike.get(font.getBestCmap().get(ord("🐾"))):
            shape = Image.open(io.BytesIO(glyph.imageData)).convert("RGBA")
            paws, file = Image.new("RGBA", shape.size, f"#{PINK}"), io.BytesIO()
            paws.putalpha(shape.getchannel("A"))
            paws.save(file, "PNG")
            glyph.imageData = file.getvalue()


def _cut(name: str, source: tuple[Path, Path], wanted: set[int]) -> set[int]:
    """Write one font and its licence. Returns the wanted characters that it lacks."""
    font = TTFont(source[0], recalcTimestamp=False)
    missing = wanted - set(font.getBestCmap())
    subsetter = subset.Subsetter(subset.Options(hinting=False, name_IDs=["*"]))
    subsetter.populate(unicodes=wanted - missing)
    subsetter.subset(font)
    if "CBDT" in font:
        _paint_paws_pink(font)
    # A line is as tall as the tallest fallback font, so all get the same metrics.
    em = font["head"].unitsPerEm
    ascent, descent = round(0.974 * em), round(0.236 * em)
    horizontal, metrics = font["hhea"], font["OS/2"]
    horizontal.ascent = metrics.sTypoAscender = metrics.usWinAscent = ascent
    horizontal.descent = metrics.sTypoDescender = -descent
    metrics.usWinDescent = descent
    horizontal.lineGap = metrics.sTypoLineGap = 0
    font.save(OUTPUT / f"{name}.ttf")
    shutil.copyfile(source[1], OUTPUT / f"LICENSE-{name}.txt")
    return missing


def main() -> None:
    SOURCES.mkdir(parents=True, exist_ok=True)
    latin = _from_npm("fredoka", "0.4.1", "600SemiBold/Fredoka_600SemiBold.ttf")
    symbols = _from_npm(
        "noto-sans-symbols-2", "0.4.1", "400Regular/NotoSansSymbols2_400Regular.ttf"
    )
    chinese = _from_npm("noto-sans-sc", "0.4.3", "700Bold/NotoSansSC_700Bold.ttf")
    missing = _cut("Fredoka", latin, used_characters() | _LATIN) - _LATIN
    missing = _cut("NotoColorEmoji", _emoji(), missing - _ARROWS_AND_MARKS)
    missing = _cut("NotoSansSC", chinese, missing | _ARROWS_AND_MARKS | _COMMON_CHINESE)
    missing = _cut("NotoSansSymbols2", symbols, missing)
    if lacking := [chr(code) for code in sorted(missing) if code > 0x20 and code != 0xFE0F]:
        print("No font has:", *lacking)


if __name__ == "__main__":
    main()
