"""The input actions that the player can rebind, by the games that use them."""

SECTIONS = {
    "Everywhere": {"hint": "Hint", "pause": "Pause"},
    "Puzzles": {
        "select": "Select",
        "cursor_up": "Cursor up",
        "cursor_down": "Cursor down",
        "cursor_left": "Cursor left",
        "cursor_right": "Cursor right",
        "undo": "Undo",
        "redo": "Redo",
        "restart": "Restart",
        "turn_left": "Turn left",
        "turn_right": "Turn right",
        "next_tool": "Next tool",
        "previous_tool": "Previous tool",
    },
    "Purr Clean": {
        "move_forward": "Drive forward",
        "move_back": "Drive back",
        "move_left": "Drive left",
        "move_right": "Drive right",
        "hop": "Hop",
        "look_up": "Look up",
        "look_down": "Look down",
        "look_left": "Look left",
        "look_right": "Look right",
        "shop": "Shop",
        "next_room": "Next room",
    },
}
ACTIONS = tuple(action for section in SECTIONS.values() for action in section)


def rivals(action: str) -> tuple[str, ...]:
    """The actions that can be in use at the same time as this one."""
    shared = SECTIONS["Everywhere"]
    if action in shared:
        return ACTIONS
    return (*shared, *next(section for section in SECTIONS.values() if action in section))
