from collections.abc import Iterator

from godot import (
    Node,
    Node3D,
    PackedScene,
    Timer,
    Vector3,
    export,
    exposed,
    onready,
)

from scripts.hub.cats.house_cat import HouseCat
from scripts.hub.cats.petting import Petting
from scripts.hub.cats.routine import Routine
from scripts.hub.house import House
from scripts.hub.winnings import count_deeds
from scripts.rules.home.characters import CHARACTERS, Character, Pose
from scripts.rules.home.home import Home, Placement
from scripts.rules.home.spaces import WORKSHOP, Space
from scripts.rules.home.visitors import (
    Visit,
    choose_shown,
    find_newcomers,
    find_present,
    let_in,
    read_visits,
)
from scripts.rules.home.visitors_table import VISITORS
from scripts.rules.shop import equipped, owns
from scripts.rules.shop_catalogue import CATS, ITEMS, Slot
from scripts.services.autoload import autoload
from scripts.services.profile import Profile
from scripts.services.settings import Settings
from scripts.ui.overlays import Overlays


@exposed
class Cats(Node3D):
    """The player's cats and their visitors. It keeps them in step with the profile."""

    cat = export(PackedScene)

    _overlays = autoload(Overlays)
    _profile = autoload(Profile)
    _settings = autoload(Settings)
    petting = onready(Petting, "Petting")
    _house = onready(House, "../House")
    _catching_up = onready(Timer, "CatchingUp")

    def __init__(self) -> None:
        self._routine = Routine(0)
        self._owned: dict[str, HouseCat] = {}
        self._visiting: dict[str, HouseCat] = {}
        self._undressed: list[HouseCat] = []
        self._space = WORKSHOP

    def _ready(self) -> None:
        # The cats are somewhere else after every win, and yet a test can be repeated.
        self._routine = Routine(self._profile.wallet.coins)
        self.petting.cats = self._routine.cats
        self._settings.changed.connect(self._read_settings)
        self._read_settings()

    def move_in(self, home: Home) -> Iterator[None]:
        """The cats are at home already when the player comes in. Later ones walk in."""
        self._routine.home = home
        self._show_owned(is_first=True)
        yield
        self._show_visitors(is_first=True)

    def show_home(self, home: Home) -> None:
        before = {one.piece.id for one in self._routine.home.placed}
        self._routine.home = home
        self._show_owned(is_first=False)
        for thing in home.placed:
            if thing.piece.id not in before:
                self._try_out(thing)
        self._show_visitors(is_first=False)

    def show_space(self, space: Space) -> None:
        self._space = space
        self._catching_up.start()

    def targets(self, space: Space) -> list[HouseCat]:
        return self._routine.cats_in(space)

    def celebrate(self, space: Space) -> None:
        if self._routine.is_still:
            return
        for cat in self._routine.cats_in(space):
            if cat.is_settled and cat.pose is not Pose.NAP:
                cat.perform(Pose.DANCE, 2)

    def _process(self, _delta: float) -> None:
        """In each frame one cat is dressed, the nearest first, or one makes way for furniture."""
        if cats := [cat for cat in self._undressed if cat in self._routine.cats]:
            middle = Vector3(*self._space.origin)
            cat = min(cats, key=lambda one: one.position.distance_to(middle))
            cat.dress(self._house.store.scene(f"res://assets/models/home/cats/{cat.id}.glb"))
            cats.remove(cat)
        self._undressed = cats
        self.set_process(bool(cats) or self._routine.move_one_aside())

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED:
            self._show_titles()

    def _read_settings(self) -> None:
        self._routine.is_still = self._settings.values.reduced_motion

    def _make_cat(self, name: str, character: Character) -> HouseCat:
        cat: HouseCat = self.cat.instantiate()
        self.add_child(cat)
        cat.become(name, character)
        self._undressed.append(cat)
        return cat

    def _dismiss(self, cats: dict[str, HouseCat], staying: list[str]) -> None:
        for name in cats.keys() - staying:
            cat = cats.pop(name)
            self._routine.remove(cat)
            self.remove_child(cat)
            cat.queue_free()

    def _show_owned(self, is_first: bool) -> None:
        wallet = self._profile.wallet
        greeter = equipped(wallet, Slot.CAT).id
        names = [greeter, *(item.id for item in CATS if owns(wallet, item))]
        self._dismiss(self._owned, names)
        for name in names:
            if name not in self._owned:
                self._owned[name] = cat = self._make_cat(name, CHARACTERS[name])
                cat.add_to_group("cats")
                if is_first and name == greeter:
                    self._routine.add_greeter(cat)
                elif is_first:
                    self._routine.add(cat)
                else:
                    self._routine.add(cat, self._space_in_view() or WORKSHOP, walks_in=True)

    def _show_visitors(self, is_first: bool) -> None:
        if newcomers := find_newcomers(self._profile.progress, self._routine.home):
            news = self._named(self.tr("{name} has come to visit!"), newcomers[0].name)
            self._overlays.toast(news, 3)
            self._profile.update(lambda progress: let_in(progress, count_deeds(progress)))
        progress, home = self._profile.progress, self._routine.home
        deeds = count_deeds(progress)
        known = read_visits(progress)
        present = [visit.visitor.id for visit in find_present(progress, home, deeds)]
        # Whoever is here stays for as long as the player does, if there is room.
        here = [name for name in self._visiting if name in known and name not in present]
        names = choose_shown([known[name] for name in (*present, *here)], newcomers, deeds)
        self._dismiss(self._visiting, names)
        for name in names:
            visit, has_gift = known[name], known[name].has_gift(deeds)
            if name not in self._visiting:
                self._add_visitor(visit, has_gift, walks_in=not is_first)
            bubble = "" if visit.is_friend else "Gift" if has_gift else "Wish"
            self._visiting[name].show_bubble(bubble)
        self._show_titles()
        self.set_process(True)

    def _add_visitor(self, visit: Visit, has_gift: bool, walks_in: bool) -> None:
        """One with a gift waits in the workshop, where the player comes in."""
        visitor = visit.visitor
        lure = self._routine.home.find(visitor.lure, WORKSHOP)
        space = WORKSHOP if has_gift or lure is None else lure.space
        self._visiting[visitor.id] = cat = self._make_cat(visitor.id, visitor.character)
        cat.add_to_group("visitors")
        self._routine.add(cat, space, visitor.lure, walks_in)

    def _show_titles(self) -> None:
        for name, cat in (self._owned | self._visiting).items():
            title = self.tr("Talk to {name}") if cat.bubble else self.tr("Stroke {name}")
            cat.title = self._named(title, (VISITORS.get(name) or ITEMS[name]).name)

    def _named(self, text: str, name: str) -> str:
        return text.format(name=self.tr(name))

    def _try_out(self, thing: Placement) -> None:
        lover = self._routine.try_out(thing, list(self._owned.values()))
        for name, cat in self._owned.items():
            if cat is lover:
                self._overlays.toast(self._named(self.tr("{name} loves this!"), ITEMS[name].name))

    def _space_in_view(self) -> Space | None:
        return self._space if self._space in self._routine.home.restored else None

    def _on_catching_up_timeout(self) -> None:
        """The equipped cat follows the player round the house."""
        cat = self._owned.get(equipped(self._profile.wallet, Slot.CAT).id)
        space = self._space_in_view()
        if cat and space and cat not in self._routine.cats_in(space):
            self._routine.send(cat, space)
