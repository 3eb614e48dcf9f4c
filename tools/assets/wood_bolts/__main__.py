"""Writes assets/textures/wood_bolts and assets/models/wood_bolts."""

from tools.assets.kit import MODELS
from tools.assets.wood_bolts.grain import timber
from tools.assets.wood_bolts.screw import as_obj, screw


def main() -> None:
    models, textures = MODELS / "wood_bolts", MODELS.parent / "textures" / "wood_bolts"
    textures.mkdir(parents=True, exist_ok=True)
    shade, normals = timber()
    shade.save(textures / "grain.webp", quality=90)
    normals.save(textures / "grain_normal.webp", quality=90)
    (models / "screw.obj").write_text(as_obj(screw()), encoding="utf-8")


if __name__ == "__main__":
    main()
