from pathlib import Path

from tools.assets.ui import icons, theme

ASSETS = Path(__file__).resolve().parents[3] / "assets"

icons.write(ASSETS / "icons")
theme.write(ASSETS / "theme" / "theme.tres")
