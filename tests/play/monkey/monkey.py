"""A seeded player with no patience, who sends only what a device or the system could send."""

from collections import Counter
from random import Random

from godot import BaseButton, JoyAxis, JoyButton, Key, MouseButton, Node, Slider, Vector2

from scripts.purr_clean.job_card import JobCard

_SIZES = ((360, 640), (390, 844), (844, 390), (1152, 648), (1024, 768), (2560, 1080), (500, 500))
_PIECES = ("bolts", "tools", "screws", "holes", "mess", "player", "cats", "visitors")
_KEYS = [
    getattr(Key, f"KEY_{name}")
    for name in (
        *("W", "A", "S", "D", "Q", "E", "Z", "Y", "R", "H", "N", "B", "P", "X", "C", "M"),
        *("1", "2", "7"),
        *("UP", "DOWN", "LEFT", "RIGHT", "SPACE", "ENTER", "ENTER", "TAB", "ESCAPE", "BACKSPACE"),
    )
]
_MOUSE_BUTTONS = [
    getattr(MouseButton, f"MOUSE_BUTTON_{name}")
    for name in ("RIGHT", "MIDDLE", "WHEEL_UP", "WHEEL_DOWN")
]


class Monkey:
    def __init__(self, game, seed):
        self.events = 0
        self.gestures = Counter()
        self._game = game
        self._random = Random(seed)
        self._weights = {
            **{self._tap: 24, self._double_click: 3, self._other_mouse_button: 2},
            **{self._drag: 8, self._two_fingers: 4, self._keys: 8, self._gamepad: 5},
            **{self._undo_storm: 2, self._resize: 1, self._look_away: 1, self._back: 1},
            **{self._make_progress: 8, self._wait: 2, self.take_a_job: 2},
        }
        send = game.send

        def counted(kind, **properties):
            self.events += 1
            send(kind, **properties)

        game.send = counted
        if not game.tree.node_added.is_connected(_disarm_quit):  # A failed monkey leaves it.
            game.tree.node_added.connect(_disarm_quit)

    def stop(self):
        self._game.tree.node_added.disconnect(_disarm_quit)

    async def burst(self, gestures=25):
        for gesture in self._random.choices(*zip(*self._weights.items(), strict=True), k=gestures):
            self.gestures[gesture.__name__] += 1
            await gesture()

    @property
    def _is_making(self):
        return self._game.autoload("App").opening is not None

    def _spot(self):
        """Mostly something that can be pressed, wherever it is just now."""
        game, random = self._game, self._random
        luck = random.random()
        has_many_buttons = game.autoload("App").game is None or self._is_making
        targets = []
        if luck < (0.8 if game.autoload("Overlays").is_open else 0.4 if has_many_buttons else 0.12):
            targets = game.visible(BaseButton) + game.visible(Slider)
        elif luck < 0.8:
            targets = [node for name in _PIECES for node in game.group(name)]
        if targets:
            return game.position_of(random.choice(targets))
        return game.size * Vector2(random.uniform(-0.02, 1.02), random.uniform(-0.02, 1.02))

    async def _press(self, target):
        await self._random.choice((self._game.tap, self._game.click))(target)

    async def _tap(self):
        await self._press(self._spot())

    async def _double_click(self):
        await self._game.double_click(self._spot())

    async def _other_mouse_button(self):
        button = self._random.choice(_MOUSE_BUTTONS)
        await self._game.drag(self._spot(), self._spot(), button=button, steps=2)

    async def _drag(self):
        game, start, end = self._game, self._spot(), self._spot()
        touch = self._random.random() < 0.5
        (game.touch_down if touch else game.mouse_down)(start)
        for step in range(1, 13):
            (game.touch_move if touch else game.mouse_move)(start.lerp(end, step / 12))
            await game.frames(step % 3 == 0)
        await self._interrupt()
        game.release_everything()

    async def _two_fingers(self):
        game, fingers = self._game, self._random.sample(range(3), 2)
        paths = {finger: (self._spot(), self._spot()) for finger in fingers}
        for finger, (start, _) in paths.items():
            game.touch_down(start, finger)
        for step in range(1, self._random.choice((1, 9))):
            for finger, (start, end) in paths.items():
                game.touch_move(start.lerp(end, step / 8), finger)
            await game.frames(step % 2)
        await self._interrupt()
        for finger in self._random.sample(fingers, 2):
            game.touch_up(finger)
        await game.frames()

    async def _keys(self):
        for key in set(self._random.choices(_KEYS, k=self._random.randint(1, 3))):
            self._game.key_down(key, unicode=key if key < 128 else 0)
            await self._game.frames(self._random.choice((0, 1, 6)))
        await self._interrupt()
        self._game.release_everything()

    async def _gamepad(self):
        random = self._random
        self._game.stick_move(JoyAxis(random.randrange(6)), random.uniform(-1, 1))
        await self._game.pad(JoyButton(random.randrange(15)))
        self._game.release_everything()

    async def _undo_storm(self):
        for action in self._random.choices(("undo", "redo", "restart", "hint"), (9, 9, 1, 1), k=12):
            self._game.action_down(action)
            self._game.action_up(action)
            await self._game.frames(self._random.randrange(2))

    async def _interrupt(self):
        """Now and then, something happens while a finger or a key is still down."""
        if self._random.random() < 0.08:
            await self._random.choice((self._undo_storm, self._resize, self._back))()

    async def _resize(self):
        await self._game.resize(*self._random.choice(_SIZES))

    async def _look_away(self):
        game = self._game
        game.key_down(self._random.choice(_KEYS))
        await game.lose_focus()
        await game.notify(Node.NOTIFICATION_APPLICATION_PAUSED)
        game.release_everything()
        await game.notify(Node.NOTIFICATION_APPLICATION_RESUMED)
        await game.gain_focus()

    async def _back(self):
        await self._game.back()

    async def _wait(self):
        await self._game.frames(self._random.randrange(30))

    async def take_a_job(self):
        game = self._game
        if game.group("player") and not game.autoload("Overlays").is_open:
            await game.action("job_board")
            await game.frames(self._random.choice((1, 20, 20)))
            if cards := [one for one in game.visible(BaseButton) if isinstance(one, JobCard)]:
                self._random.choice(cards).grab_focus()
                await game.action("ui_accept")
                await game.frames(self._random.randrange(60))

    async def _make_progress(self):
        """Follows hints, so that wins, next levels and next rooms get their share of abuse."""
        game = self._game
        if game.autoload("Overlays").is_open:
            await game.back()
        elif self._is_making:
            await self._build()
        elif game.group("player"):
            await game.action("hint")
            if targets := game.group("hinted") or game.group("player"):  # The room may be gone.
                await self._press(self._random.choice(targets))
            await game.frames(20)
        elif game.autoload("App").game is not None:
            for _ in range(self._random.randint(1, 4)):
                await self._follow_a_hint()
        elif not game.autoload("App").travelling:
            await self._decorate()

    async def _build(self):
        """Takes another tool, and uses it in the upper middle, where the work stands."""
        game, random = self._game, self._random
        await game.action(random.choice(("next_tool", "previous_tool")))
        for _ in range(3):
            start, end = (
                game.size * Vector2(random.uniform(0.2, 0.7), random.uniform(0.15, 0.6))
                for _ in range(2)
            )
            await (game.drag(start, end) if random.random() < 0.4 else self._press(start))

    async def _decorate(self):
        """Takes a piece from the catalogue, moves it about, and often tries to keep it."""
        game = self._game
        await self._press_if_shown("Decorate")
        await game.frames(12)
        if cards := [one for one in game.visible(BaseButton) if one.get_parent().name == "Grid"]:
            await self._press(self._random.choice(cards[:9]))
            for gesture in self._random.choices((self._drag, self._keys, self._wait), k=2):
                await gesture()
            await self._press_if_shown(self._random.choice(("Confirm", "Confirm", "PutAway", "")))

    async def _press_if_shown(self, name):
        for button in [one for one in self._game.visible(BaseButton) if one.name == name][:1]:
            await self._press(button)

    async def _follow_a_hint(self):
        game = self._game
        await game.action("hint")
        for _ in range(12):
            await game.frames(not game.group("hinted"))
        hinted = sorted(game.group("hinted"), key=lambda node: node.is_in_group("holes"))
        colors = [node.color for node in hinted if node.is_in_group("bolts")]
        if colors:
            await game.frames(12)  # The turntable brings the bolt round.
            hinted = [tool for tool in game.group("tools") if tool.color in colors]
            hinted += game.group("hinted")
        for spot in [game.position_of(node) for node in hinted]:
            await self._press(spot)


def _disarm_quit(node):
    if node.name == "Quit":
        node.disabled = True
