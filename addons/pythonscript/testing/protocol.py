"""What the two halves say to each other: JSON lines, in through stdin and out through stdout."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

Message = dict[str, Any]
# Replies share a pipe with the engine's log, so that each log line falls into the right test.
REPLY_PREFIX = "\x1etests "
# This environment variable holds what the inside half needs in order to start, as JSON.
SETUP_VARIABLE = "PYTHONSCRIPT_TESTS"
PLAY_MARK = "play(**options): how to start the engine for this test"


@dataclass(frozen=True)
class Play:
    """The options of `@pytest.mark.play`."""

    arguments: list[str] = field(default_factory=list)
    locale: str = "en_US"
    fps: int = 60
    render: bool = False
    fresh: bool = False
    size: tuple[int, int] = (1152, 648)
    scene: str | None = None
    files: dict[str, str] = field(default_factory=dict)
    timeout: float = 120
    named: dict[str, Any] = field(default_factory=dict)

    def changed(self, options: Mapping[str, Any], names: Collection[str]) -> Self:
        """`names` are the project's own options, each of which becomes `--NAME VALUE`."""
        named = {name: options.get(name, self.named.get(name)) for name in names}
        return replace(self, named=named, **{k: v for k, v in options.items() if k not in names})

    def user_arguments(self) -> list[str]:
        pairs = [(f"--{k}", str(value)) for k, value in self.named.items() if value is not None]
        return [word for pair in pairs for word in pair] + list(self.arguments)

    def launch_key(self) -> tuple[Any, ...]:
        """Tests with equal keys can share one engine process."""
        return (self.render, self.user_arguments(), self.locale, self.fps)
