"""Every released name that has moved, with the place where it is now."""

# A whole module. A name in it that was also renamed has a row in NAMES as well.
MODULES = {
    "scripts.app.device": "scripts.services.device",
    "scripts.app.display": "scripts.services.display",
    "scripts.app.overlays": "scripts.ui.overlays",
    "scripts.app.profile": "scripts.services.profile",
    "scripts.app.puzzle_flow": "scripts.puzzle.puzzle_flow",
    "scripts.app.puzzle_view": "scripts.puzzle.puzzle_view",
    "scripts.app.scheduler": "scripts.services.scheduler",
    "scripts.app.settings": "scripts.services.settings",
    "scripts.app.sound": "scripts.services.sound",
}

# One name, as "module.name". Its old module may still exist, or be gone.
NAMES: dict[str, str] = {}

# The engine has no such table, so the old path holds a scene that only inherits the new one.
SCENES = {
    "res://scenes/app/puzzle_flow.tscn": "res://scenes/puzzle/puzzle_flow.tscn",
}
