"""Writes one model for each item of the shop: python -m tools.assets.companions"""

from scripts.rules.shop_catalogue import CATS, VACUUMS
from tools.assets.companions import cats, vacuums
from tools.assets.kit import MODELS, write_glb

for item in CATS:
    write_glb(MODELS / f"cats/{item.id}.glb", getattr(cats, item.id)().assemble())
for item in VACUUMS:
    write_glb(MODELS / f"vacuums/{item.id}.glb", *getattr(vacuums, item.id)().assemble())
