"""The licences of the engine and of what it contains, which every game must pass on."""

from pathlib import Path

from godot import Engine


def write(folder: Path) -> Path:
    paragraphs = [f"Godot Engine\n\n{Engine.get_license_text()}"]
    for component in Engine.get_copyright_info():
        lines = [component["name"]]
        for part in component["parts"]:
            lines += [f"  Copyright {holder}" for holder in part["copyright"]]
            lines.append(f"  License: {part['license']}")
        paragraphs.append("\n".join(lines))
    paragraphs += [f"{name}\n\n{text}" for name, text in Engine.get_license_info().items()]
    file = folder / "Godot.txt"
    file.write_text("\n\n".join(paragraphs), "utf-8")
    return file
