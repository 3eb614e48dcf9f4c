from scripts.rules.unbolt.level_file import level_path, read_level
from scripts.rules.unbolt.parts import Color
from tools.assets.kit import MODELS, Node, write_glb
from tools.assets.unbolt import bench, garden, hardware, interface, plates, toppers
from tools.assets.unbolt.miniature import miniature


def main() -> None:
    models, assets = MODELS / "unbolt", MODELS.parent
    write_glb(models / "hardware.glb", *hardware.parts())
    write_glb(models / "turntable.glb", Node("Deck", bench.turntable()))
    write_glb(models / "spindle.glb", Node("Rod", bench.spindle()))
    write_glb(models / "plates.glb", *plates.parts())
    write_glb(models / "toppers.glb", *toppers.parts())
    write_glb(models / "workbench.glb", *bench.workbench())
    write_glb(models / "garden.glb", *garden.garden())
    first = assets.parent / level_path(1)
    level = read_level(first.read_bytes(), first.name)
    write_glb(models / "miniature.glb", Node("Contraption", miniature(level)))

    icons = assets / "textures" / "unbolt"
    icons.mkdir(parents=True, exist_ok=True)
    for tool in Color:
        (icons / f"tool_{tool}.svg").write_text(interface.icon(tool), "utf-8")
    interface.write_theme(assets / "theme" / "unbolt.tres")


if __name__ == "__main__":
    main()
