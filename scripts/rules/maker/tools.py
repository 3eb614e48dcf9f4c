"""A maker's tools, as data. The screen builds its palette from them."""

from dataclasses import dataclass, field, replace


@dataclass(frozen=True, slots=True)
class Choice:
    """One position of a dial. Its button shows its colour, or else its icon, or else its title."""

    name: str
    title: str
    color: str = ""  # As in "#e8604c".
    icon: str = ""  # The name of a picture in assets/icons.


@dataclass(frozen=True, slots=True)
class Dial:
    """A setting, such as the colour. Tools whose dials have one name share its position."""

    name: str
    title: str
    choices: tuple[Choice, ...]


@dataclass(frozen=True, slots=True)
class Tool:
    name: str
    title: str  # One short word, which stands under the icon.
    icon: str
    advice: str  # One sentence that says how it is used.
    dials: tuple[Dial, ...] = ()


@dataclass(frozen=True, slots=True)
class Brush:
    """The tool in hand, with the positions of all dials."""

    tool: Tool
    mirror: bool = False  # Whether each edit is made on both sides.
    positions: dict[str, str] = field(default_factory=dict)

    def choice(self, dial: Dial) -> str:
        """The name of the dial's choice. It starts at the first."""
        names = [choice.name for choice in dial.choices]
        name = self.positions.get(dial.name, "")
        return name if name in names else names[0]

    def turned(self, dial: Dial, choice: str) -> "Brush":
        return replace(self, positions={**self.positions, dial.name: choice})
