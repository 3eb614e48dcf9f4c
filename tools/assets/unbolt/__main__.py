from scripts.rules.unbolt.parts import Color, Project
from tools.assets.kit import MODELS, Node, write_glb
from tools.assets.unbolt import (
    bench,
    hardware,
    interface,
    maker_icons,
    plates,
    projects,
    tokens,
    toppers,
    weight,
)


def main() -> None:
    models, assets = MODELS / "unbolt", MODELS.parent
    write_glb(models / "hardware.glb", *hardware.parts())
    write_glb(models / "weight.glb", Node("weight", weight.weight()))
    write_glb(models / "turntable.glb", Node("Deck", bench.turntable()))
    write_glb(models / "spindle.glb", Node("Rod", bench.spindle()))
    write_glb(models / "plates.glb", *plates.parts())
    write_glb(models / "toppers.glb", *toppers.parts())

    icons = assets / "textures" / "unbolt"
    icons.mkdir(parents=True, exist_ok=True)
    for tool in Color:
        (icons / f"tool_{tool}.svg").write_text(interface.icon(tool), "utf-8")
    (icons / "tokens.svg").write_text(tokens.sheet(), "utf-8")
    for project in Project:
        (icons / f"{project}.svg").write_text(projects.sheet(project), "utf-8")
    maker_icons.write(assets)
    interface.write_theme(assets / "theme" / "unbolt.tres")


if __name__ == "__main__":
    main()
