"""What the two halves say to each other: JSON lines, in through stdin and out through stdout."""

from dataclasses import dataclass, field

# Replies share a pipe with the engine's log, so that each log line falls into the right test.
REPLY_PREFIX = "\x1eharness "
PLAY_MARK = "play(**options): how to start the engine for this test; see docs/testing.md"
SLOW_MARK = "slow: runs only with --all, or when its file is named"


@dataclass(frozen=True)
class Play:
    """The options of `@pytest.mark.play`."""

    game: str | None = None
    level: int | str | None = None
    arguments: list[str] = field(default_factory=list)
    locale: str = "en_US"
    fps: int = 60
    render: bool = False
    fresh: bool = False
    size: tuple[int, int] = (1152, 648)
    scene: str | None = None
    files: dict[str, str] = field(default_factory=dict)
    timeout: float = 120

    def user_arguments(self):
        named = {"--game": self.game, "--level": self.level}
        pairs = [(name, str(value)) for name, value in named.items() if value is not None]
        return [word for pair in pairs for word in pair] + list(self.arguments)

    def launch_key(self):
        """Tests with equal keys can share one engine process."""
        return (self.render, self.user_arguments(), self.locale, self.fps)
