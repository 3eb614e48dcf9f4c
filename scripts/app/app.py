import gc
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from godot import OS, InputEvent, Node, Resource, exposed, is_instance_valid, onready

from scripts.app.catalogue import GAMES, HUB_MUSIC, HUB_SCENE, MAKER_SCENE, PAUSE_SCENE, Game
from scripts.app.entrance import Entrance
from scripts.app.inbox import Inbox
from scripts.app.options import USAGE, parse_options
from scripts.rules.jobs import Sliced
from scripts.rules.maker.opening import Opening
from scripts.rules.maker.receiving import RejectedError
from scripts.rules.maker.sources import Trial, TrialSource
from scripts.rules.puzzle.puzzle_id import PuzzleId
from scripts.rules.puzzle.sources import MakeSource
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.display import Display
from scripts.services.my_levels import MyLevels
from scripts.services.profile import Profile
from scripts.services.scene_shelf import SceneShelf, load_gradually
from scripts.services.scheduler import Scheduler, from_next_frame
from scripts.services.sound import Sound, music_file
from scripts.ui.curtain import Curtain
from scripts.ui.overlays import Overlays
from scripts.ui.presses import is_press


@exposed
class App(Node):
    """Goes between the hub and the games, and steps back one menu at a time."""

    inbox = onready(Inbox, "Inbox")
    _device = autoload(Device)
    _display = autoload(Display)
    _levels = autoload(MyLevels)
    _overlays = autoload(Overlays)
    _profile = autoload(Profile)
    _scheduler = autoload(Scheduler)
    _sound = autoload(Sound)
    _curtain = onready(Curtain, "%Curtain")

    def __init__(self) -> None:
        self.game: Game | None = None  # It is None in the hub.
        self.last_game: Game | None = None
        # These say what the game that is starting should open. With none, it continues.
        self.requested_level: int | None = None
        self.requested_puzzle: PuzzleId | None = None
        self.requested_source: MakeSource | None = None
        self.opening: Opening | None = None  # While it is set, the screen is the game's maker.
        self.travelling = False
        # While the screen has a step of its own to take back, such as a close-up, it is here.
        self.screen_back: Callable[[], None] | None = None
        self._screen: Node | None = None
        self._coming: Entrance | None = None
        self._shelf = SceneShelf()

    def _ready(self) -> None:
        self._device.gamepad_lost.connect(self._on_gamepad_lost)
        self.inbox.on_proved = self.play_source
        # When the editor runs the hub or a game alone, that scene is the screen.
        scene = self.get_tree().current_scene
        for game in (None, *GAMES):
            if scene is not None and scene.scene_file_path == (game.scene if game else HUB_SCENE):
                self._screen = scene
                self._set_game(game)

    def start(self, stage: Node) -> None:
        """Open what the command line asks for, as a child of the main scene."""
        try:
            options = parse_options(list(OS.get_cmdline_user_args()))
        except ValueError as error:
            print(f"whiskerworks: {error}", file=sys.stderr)
            self.get_tree().quit(2)
            return
        if options.unknown:
            print(f"whiskerworks: ignoring {' '.join(options.unknown)}\n{USAGE}", file=sys.stderr)
        if options.file is not None:
            self._start_on_file(options.file, stage)
            return
        self.requested_level = options.level
        if options.make and options.game is not None:
            self.opening = self._latest_opening(options.game)
        self._show(options.game, stage)

    def play(self, game: Game, puzzle: PuzzleId | None = None) -> None:
        self._travel(game, puzzle)

    def play_level(self, game: Game, level: int) -> None:
        """Open a game as `--level` does."""
        self._travel(game, None, level=level)

    def play_source(self, game: Game, make_source: MakeSource) -> None:
        """Open a game on a level from elsewhere."""
        self._travel(game, None, partial(setattr, self, "requested_source", make_source))

    def try_level(self, game: Game, trial: Trial) -> None:
        self.play_source(game, partial(TrialSource, trial))

    def make(self, game: Game, entry_id: str | None = None) -> None:
        """Open the level maker on one of My levels, or on a blank one."""
        self.open_maker(game, Opening(entry_id))

    def continue_making(self, game: Game) -> None:
        self.open_maker(game, self._latest_opening(game))

    def open_maker(self, game: Game, opening: Opening) -> None:
        self._travel(game, None, partial(setattr, self, "opening", opening), path=MAKER_SCENE)

    def go_home(self, on_the_way: Callable[[], None] | None = None) -> None:
        """Go to the hub. `on_the_way` runs between the two screens, when no game can save."""
        self._travel(None, None, on_the_way)

    def sweep(self, when_shut: Callable[[], None], steps: Iterable[None] = ()) -> None:
        """Close the curtain, take a step each frame, make the change, and open it again."""

        def change() -> None:
            self.travelling = False
            when_shut()

        if not self.travelling:
            self.travelling = True
            self._curtain.close_and_reopen(change, steps)

    def set_up(self, steps: Iterator[None]) -> None:
        """For a screen's `_ready`. Behind the curtain, each step gets a frame of its own."""
        if self._coming is not None and self._coming.screen.is_inside_tree():
            self._coming.set_up = steps
        else:
            _run_through(steps)

    def open_pause(self) -> None:
        if not self._overlays.is_open and not self.travelling:
            self._overlays.open_file(PAUSE_SCENE)

    def step_back(self) -> None:
        if (overlay := self._overlays.top) is not None:
            overlay.back()
        elif self.screen_back is not None:
            self.screen_back()
        else:
            self.open_pause()

    def _start_on_file(self, file: Path, stage: Node) -> None:
        game = None
        try:
            game, self.requested_source = self.inbox.source_of_file(file)
        except RejectedError as error:
            print(f"whiskerworks: {file.name}: {error}", file=sys.stderr)
            self._overlays.notice(error.why.render(self.tr))
        self._show(game, stage)

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_cancel") or is_press(event, "pause"):
            self.get_viewport().set_input_as_handled()
            self.step_back()

    def _on_back_button_pressed(self) -> None:
        at_first_screen = self.game is None and not self._overlays.is_open and not self.travelling
        if at_first_screen and self.screen_back is None and OS.has_feature("mobile"):
            self.get_tree().quit()
        else:
            self.step_back()

    async def _on_gamepad_lost(self) -> None:
        while self.travelling:
            await self.get_tree().process_frame
        if self.game is not None:
            self.open_pause()

    def _latest_opening(self, game: Game) -> Opening:
        latest = self._levels.library.latest_made(game.name)
        return Opening(None if latest is None else latest.id)

    def _travel(
        self,
        game: Game | None,
        puzzle: PuzzleId | None,
        on_the_way: Callable[[], None] | None = None,
        level: int | None = None,
        path: str = "",
    ) -> None:
        if self.travelling:
            return
        building = self._scheduler.run(self._build(game, path, level), urgent=True)
        presenting = self._present(self._stage())

        def steps() -> Iterator[None]:
            yield from building.wait()
            self._scheduler.spare_this_frame()
            self._remove_screen()
            if on_the_way is not None:
                on_the_way()
            self.requested_level = level
            self.requested_puzzle = puzzle
            self._set_game(game)
            yield
            gc.collect()
            yield
            yield from presenting

        # A step that fails must not leave the player without a screen.
        self.sweep(partial(_run_through, presenting), steps())

    def _build(self, game: Game | None, path: str, level: int | None) -> Sliced[None]:
        """Makes the next screen while the curtain closes."""
        self._next_music: list[Resource] = []
        if music := _music_of(game):
            yield from load_gradually(music_file(music), self._next_music)
        scene = yield from self._shelf.fetch(path or _scene_of(game))
        yield from from_next_frame()
        screen = scene.instantiate()
        self._coming = Entrance(screen)
        if (get_ready := getattr(screen, "prepare_to_enter", None)) is not None:
            yield from from_next_frame()
            yield from get_ready(self._profile.progress, level)

    def _stage(self) -> Node:
        """The node under which a screen belongs."""
        stage: Node = self.get_tree().root
        if self._screen is not None and is_instance_valid(self._screen):
            stage = self._screen.get_parent()
        return stage

    def _remove_screen(self) -> None:
        self._overlays.close_all()
        self._overlays.clear_toast()
        if self._screen is not None and is_instance_valid(self._screen):
            self._screen.propagate_call("prepare_to_leave")
            self._screen.free()  # If it were only queued, it would hear the next screen's signals.
        self._screen = self.screen_back = None
        self.requested_source = None
        self.opening = None

    def _show(self, game: Game | None, stage: Node) -> None:
        self._set_game(game)
        scene = self._shelf.get(MAKER_SCENE if self.opening else _scene_of(game))
        gc.freeze()  # All that is loaded so far stays, so collections can skip it and be short.
        self._coming = Entrance(scene.instantiate())
        _run_through(self._present(stage))

    def _present(self, stage: Node) -> Iterator[None]:
        assert self._coming is not None
        self._screen = self._coming.screen
        yield from self._coming.steps(stage, self._scheduler)
        self._coming = None
        self._overlays.prepare(PAUSE_SCENE)

    def _exit_tree(self) -> None:
        if self._coming is not None:
            self._coming.abandon()

    def _set_game(self, game: Game | None) -> None:
        """Note which game is on, and apply its music, frame rate and orientation."""
        self.game = game
        self.last_game = game or self.last_game
        self._sound.play_music(_music_of(game))
        self._display.may_idle = game is None or game.is_puzzle
        self._display.hold_upright(game is not None and game.upright)
        self._display.stay_awake()


def _scene_of(game: Game | None) -> str:
    return game.scene if game else HUB_SCENE


def _music_of(game: Game | None) -> str:
    return game.music if game else HUB_MUSIC


def _run_through(steps: Iterable[None]) -> None:
    for _ in steps:
        pass
