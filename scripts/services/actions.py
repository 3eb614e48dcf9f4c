"""The input actions that the player can rebind, by the games that use them."""

from scripts.rules.text import translatable as _

SECTIONS = {
    _("Everywhere"): {"hint": _("Hint"), "pause": _("Pause")},
    _("Puzzles"): {
        "select": _("Select"),
        "cursor_up": _("Cursor up"),
        "cursor_down": _("Cursor down"),
        "cursor_left": _("Cursor left"),
        "cursor_right": _("Cursor right"),
        "undo": _("Undo"),
        "redo": _("Redo"),
        "restart": _("Restart"),
        "bring_back": _("Bring back"),
        "turn_left": _("Turn left"),
        "turn_right": _("Turn right"),
        "next_tool": _("Next tool or layer"),
        "previous_tool": _("Previous tool or layer"),
    },
    _("Purr Clean"): {
        "move_forward": _("Drive forward"),
        "move_back": _("Drive back"),
        "move_left": _("Drive left"),
        "move_right": _("Drive right"),
        "hop": _("Hop"),
        "creep": _("Go slowly"),
        "look_up": _("Look up"),
        "look_down": _("Look down"),
        "look_left": _("Look left"),
        "look_right": _("Look right"),
        "shop": _("Shop"),
        "next_room": _("Next room"),
        "job_board": _("Job board"),
    },
}
TITLES = {action: title for section in SECTIONS.values() for action, title in section.items()}
ACTIONS = tuple(TITLES)
# These close a menu as well as open it, so they must not share a control with its buttons.
MENU_ACTIONS = ("pause", "shop")


def rivals(action: str) -> tuple[str, ...]:
    """The actions that can be in use at the same time as this one."""
    shared = SECTIONS["Everywhere"]
    if action in shared:
        return ACTIONS
    return (*shared, *next(section for section in SECTIONS.values() if action in section))
