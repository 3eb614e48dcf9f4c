"""Gives each cat its next plan."""

from functools import partial

from scripts.hub.cats.house_cat import HouseCat
from scripts.rules.home.characters import Pose
from scripts.rules.home.habits import Plan, choose_plan, choose_space, find_options
from scripts.rules.home.home import Home, Placement
from scripts.rules.home.pieces import Piece
from scripts.rules.home.spaces import COLUMNS, WORKSHOP, Space
from scripts.rules.prng import Prng

_STILL_POSES = (Pose.SIT, Pose.NAP)
_WELCOME = (4, 3)  # The equipped cat greets the player from the free cell nearest to this one.


class Routine:
    def __init__(self, seed: int) -> None:
        self.home = Home()
        self.is_still = False  # With reduced motion, cats stay where they are.
        self.cats: list[HouseCat] = []
        self._prng = Prng(seed)

    def add(
        self,
        cat: HouseCat,
        space: Space | None = None,
        piece: Piece | None = None,
        walks_in: bool = False,
    ) -> None:
        """A cat is found in the middle of something, unless it walks in."""
        self.cats.append(cat)
        cat.restless.connect(partial(self._carry_on, cat))
        cat.arrived.connect(partial(self._meet, cat))
        space = space or choose_space(cat.character, self.home, self._other_plans(cat))
        plan = self._choose(cat, space, piece)
        if walks_in:
            self._give(cat, plan)
        else:
            cat.start_in(plan)

    def add_greeter(self, cat: HouseCat) -> None:
        self.add(cat, WORKSHOP)
        cells = sorted(self.home.free_cells(WORKSHOP) or WORKSHOP.cells)
        cell = min(cells, key=lambda x: abs(x[0] - _WELCOME[0]) + abs(x[1] - _WELCOME[1]))
        cat.start_in(Plan(WORKSHOP, (cell,), Pose.SIT, seconds=7))

    def remove(self, cat: HouseCat) -> None:
        self.cats.remove(cat)

    def move_one_aside(self) -> bool:
        """One that is in the way of new furniture, or lay on what has gone, finds another place."""
        for cat in self.cats:
            if cat.plan is not None and not cat.plan.still_fits(self.home):
                self.send(cat, cat.plan.space if cat.plan.space in self.home.restored else WORKSHOP)
                return True
        return False

    def send(self, cat: HouseCat, space: Space, piece: Piece | None = None) -> None:
        """It goes to that space, and to the piece if it can use it."""
        self._give(cat, self._choose(cat, space, piece))

    def cats_in(self, space: Space) -> list[HouseCat]:
        return [cat for cat in self.cats if cat.plan is not None and cat.plan.space == space]

    def try_out(self, thing: Placement, owned: list[HouseCat]) -> HouseCat | None:
        """A cat comes to a new piece. It is returned if that is one of its favourites."""
        lover = next((cat for cat in owned if thing.piece.id in cat.character.favourites), None)
        near = (cat for cat in self.cats_in(thing.space) if cat in owned)
        if thing.piece.spots and not self.is_still:
            self.send(lover or next(near, owned[0]), thing.space, thing.piece)
        return lover

    def _carry_on(self, cat: HouseCat) -> None:
        if self.is_still and cat.pose not in _STILL_POSES:
            cat.perform(Pose.SIT, 5)
        elif self.is_still:
            cat.linger(5)
        elif cat.plan is not None:
            self.send(cat, cat.plan.space)

    def _give(self, cat: HouseCat, plan: Plan) -> None:
        if self.is_still:
            cat.start_in(plan)
            return
        cat.follow(plan)
        if friend := self._friend_of(cat):
            friend.linger(len(plan.path) * 1.4 / cat.character.pace + 1)

    def _meet(self, cat: HouseCat) -> None:
        """A friend that is awake joins in."""
        friend, plan = self._friend_of(cat), cat.plan
        if plan and friend and friend.is_settled and Pose.NAP not in (plan.pose, friend.pose):
            friend.perform(plan.pose, plan.seconds, "Love" if plan.pose is Pose.NUZZLE else "", cat)

    def _friend_of(self, cat: HouseCat) -> HouseCat | None:
        wanted = cat.plan.friend if cat.plan else None
        return next(
            (
                other
                for other in self.cats
                if wanted and other.plan and other.plan.end == wanted.end and other is not cat
            ),
            None,
        )

    def _other_plans(self, cat: HouseCat) -> list[Plan]:
        return [other.plan for other in self.cats if other.plan and other is not cat]

    def _choose(self, cat: HouseCat, space: Space, piece: Piece | None) -> Plan:
        x, y, z = cat.position
        if cat.plan is None or cat.plan.space != space:
            x, y, z = space.cell_position(0 if x < space.origin[0] else COLUMNS - 1, 3)
        options = find_options(
            cat.character, self.home, space, (x, y, z), self._other_plans(cat), self._prng
        )
        if self.is_still:
            options = [plan for plan in options if plan.pose in _STILL_POSES]
        wanted = [plan for plan in options if plan.thing and plan.thing.piece == piece]
        return choose_plan(cat.character, wanted or options, cat.plan, self._prng)
