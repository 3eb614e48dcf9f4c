"""A player who steers by what is on the screen, with one kind of device."""

import json
import math
from functools import partial

from godot import JoyAxis, JoyButton, Key, Vector2

from scripts.rules.purr_clean import visits
from scripts.rules.purr_clean.cleaning import CREEPING_SPEED
from scripts.rules.purr_clean.hints import chore_errand, sweeping_errand
from scripts.rules.purr_clean.jobs.board import find_job
from scripts.rules.purr_clean.pilot import Pilot
from scripts.rules.purr_clean.tour import Tour, current

_KEYS = ((Key.KEY_W, 0, -1), (Key.KEY_S, 0, 1), (Key.KEY_A, -1, 0), (Key.KEY_D, 1, 0))


def saved(coins=0, tour=None, owned=(), equipped=None, **settings):
    """The `files` of a profile."""
    wallet = {"coins": coins, "owned": list(owned), "equipped": equipped or {}}
    sections = {"purr_clean": (tour or Tour()).to_json()}
    return {
        "profile.json": json.dumps({"version": 1, "wallet": wallet, "sections": sections}),
        "settings.json": json.dumps({"version": 1, **settings}),
    }


def nearly_clean(room=0, total=6):
    return Tour(room=room, cleaned=frozenset(range(1, total)))


def player(game):
    (vacuum,) = game.group("player")
    return vacuum


def spot(node):
    return node.global_position.x, node.global_position.z


def coins(game):
    return game.autoload("Profile").wallet.coins


def tour(game):
    return current(game.autoload("Profile").progress)


def room(game):
    return game.find("Furniture").get_parent()


def nearest_mess(game):
    here = spot(player(game))
    return min(game.group("mess"), key=lambda mess: math.dist(spot(mess), here))


async def go_to(game, tour):
    """Changes the profile under the game, as a second running copy would."""
    game.autoload("Profile").update(lambda now: now.with_section("purr_clean", tour.to_json()))
    await game.seconds(2)


async def arrive(game, name):
    await game.until(lambda: game.shows(f"🐾 Cozy Purr Clean • {name}"))
    await game.seconds(0.6)


class Driver:
    def __init__(self, game, device="keyboard"):
        self._game = game
        self._device = device
        self._push = getattr(self, f"_push_{device}")
        self._plan = room(game).survey()
        self._held = set()

    async def drive_to(self, goal, until=lambda: False):
        vacuum = player(self._game)
        for corner in self._plan.route(spot(vacuum), goal):
            await self._game.until(
                lambda corner=corner: until() or self._steer(vacuum, corner), seconds=8
            )
        self._push(Vector2())

    async def head_for(self, goal, seconds, share=1):
        """Keeps the stick towards the next corner of the way, and leaves it there."""
        vacuum = player(self._game)
        corners = self._plan.route(spot(vacuum), goal)
        corner = next((one for one in corners if math.dist(one, spot(vacuum)) > 0.6), goal)
        self._steer(vacuum, corner, share)
        await self._game.seconds(seconds)

    async def sweep(self, until):
        """Steers as the bot would, but through the device."""
        rules = cleaning(self._game)
        pilot = None
        while not until():
            if pilot is None or pilot.is_over:
                errand = chore_errand(rules) or sweeping_errand(rules)
                pilot = errand and Pilot(rules, errand)
            wish = Vector2(*pilot.steer()) if pilot else Vector2()
            if pilot and pilot.creeps:
                wish *= CREEPING_SPEED / rules.handling.speed
            self._push_towards(wish.normalized() * (0.25 + 0.75 * wish.length()))
            if rules.body._hop_wanted_for > 0 and not rules.body.is_airborne:
                rules.body._hop_wanted_for = 0  # The pilot has asked the rules directly.
                await self._hop()
            await self._game.frames()
        self._push(Vector2())

    async def _hop(self):
        game = self._game
        if self._device == "touch":
            game.touch_down(game.find("Hop"), 1)
            await game.frames()
            game.touch_up(1)
        elif self._device == "gamepad":
            await game.pad(JoyButton.JOY_BUTTON_A)
        else:
            await game.key(Key.KEY_SPACE)

    async def collect(self):
        mess, left = nearest_mess(self._game), len(self._game.group("mess"))

        def is_fewer():
            return len(self._game.group("mess")) < left

        await self.drive_to(spot(mess), until=is_fewer)
        await self._game.until(is_fewer, seconds=1)

    async def clean_room(self):
        while self._game.group("mess"):
            await self.collect()

    def _steer(self, vacuum, corner, share=1):
        ahead = Vector2(*corner) - Vector2(*spot(vacuum))
        self._push_towards(ahead.normalized() * share)
        return ahead.length() < 0.45

    def _push_towards(self, way):
        right = self._game.root.get_camera_3d().global_basis.x
        self._push(way.rotated(-math.atan2(right.z, right.x)))

    def _push_keyboard(self, push):
        wanted = {key for key, x, y in _KEYS if push.dot(Vector2(x, y)) > 0.38}
        for key in self._held - wanted:
            self._game.key_up(key)
        for key in wanted - self._held:
            self._game.key_down(key)
        self._held = wanted

    def _push_gamepad(self, push):
        self._game.stick_move(JoyAxis.JOY_AXIS_LEFT_X, push.x)
        self._game.stick_move(JoyAxis.JOY_AXIS_LEFT_Y, push.y)

    def _push_touch(self, push):
        stick = self._game.position_of(self._game.find("Stick"))
        if not self._held:
            self._game.touch_down(stick)
        self._game.touch_move(stick + push * 50)
        self._held = {0} if push else set()
        if not push:
            self._game.touch_up()


def cleaning(game):
    return player(game).get_parent().cleaning


def cleanliness(game):
    (floor,) = game.group("floor")
    return floor.get("cleanliness")


def progress(game):
    return game.autoload("Profile").progress


async def go_to_level(game, level):
    game.autoload("Profile").update(partial(visits.go_to_level, level=level))
    await game.seconds(1.5)


async def go_to_job(game, job_id):
    game.autoload("Profile").update(partial(visits.take_job, job=find_job(job_id)))
    await game.seconds(1.5)


async def follow_hints(game, until, tap=None):
    """Asks for hints and taps what they mark, turning the view when that is out of sight."""
    tap = tap or game.click
    view = game.root.get_visible_rect().grow_individual(-20, -110, -20, -110)
    camera = game.root.get_camera_3d()
    thumbs = [game.find(name) for name in ("Stick", "Corner")]

    def is_in_sight(point):
        covers = (one.get_global_rect().grow(20) for one in thumbs if one.visible)
        return view.has_point(point) and not any(cover.has_point(point) for cover in covers)

    for _ in range(1000):
        if until():
            return
        await game.action("hint")
        await game.frames(2)
        for target in game.group("hinted"):
            at = target.global_position
            if camera.is_position_behind(at) or not is_in_sight(game.position_of(at)):
                away = (at - player(game).position).dot(camera.basis.x)
                await game.action("look_right" if away > 0 else "look_left", seconds=0.25)
            else:
                await tap(at)
                await game.until(lambda: until() or not game.find("Autopilot").visible, seconds=15)
    marked = [spot(target) for target in game.group("hinted")]
    raise AssertionError(f"at {cleanliness(game):.0%}, {spot(player(game))} never gets to {marked}")


def wipe(game, cells):
    dirt = cleaning(game).dirt
    for cell in cells:
        dirt.lower(dirt.dust, cell, 0)
        dirt.lower(dirt.stains, cell, 0)
