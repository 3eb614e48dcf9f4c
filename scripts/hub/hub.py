import math
from functools import partial
from itertools import cycle

from godot import (
    Camera3D,
    Control,
    Node3D,
    PackedScene,
    Vector2,
    Vector3,
    export,
    exposed,
    load,
    onready,
)

from scripts.app.app import App
from scripts.app.catalogue import GAMES, Game
from scripts.hub.hub_set import HubSet
from scripts.hub.hub_toy import HubToy
from scripts.hub.toy_card import ToyCard
from scripts.services.autoload import autoload
from scripts.services.device import Device

_MOST_SLIDE = 1.1


@exposed
class Hub(Node3D):
    """The workshop. Each game is a toy with a card under it, and the cat sits among them."""

    toy = export(PackedScene)
    card = export(PackedScene)

    _app = autoload(App)
    _device = autoload(Device)
    _camera = onready(Camera3D, "%Camera")
    _wide = onready(HubSet, "%WideSet")
    _tall = onready(HubSet, "%TallSet")
    _cat = onready(HubToy, "%Cat")
    _logo_spacer = onready(Control, "%Balance")  # In a wide window, it centres the logo.
    _cards = onready(Control, "%Cards")

    def __init__(self) -> None:
        self._toys_and_cards: dict[Game, tuple[HubToy, ToyCard]] = {}

    def _ready(self) -> None:
        for game in GAMES:
            toy: HubToy = self.toy.instantiate()
            card: ToyCard = self.card.instantiate()
            self.add_child(toy)
            self._cards.add_child(card)
            toy.show_model(load(game.toy, PackedScene))
            card.show_game(game)
            card.highlighted.connect(toy.bounce)
            card.resized.connect(self._arrange)
            toy.chosen.connect(partial(self._app.play, game))
            self._toys_and_cards[game] = toy, card
        self._hopping_order = cycle([toy for toy, _ in self._toys_and_cards.values()])
        self._cards.resized.connect(self._arrange)
        self._arrange()
        self._device.focus(self._toys_and_cards[self._app.last_game or GAMES[0]][1].play_button)

    def _arrange(self) -> None:
        size = self.get_viewport().get_visible_rect().size
        stage = self._tall if size.y > size.x else self._wide
        self._wide.visible = stage is self._wide
        self._tall.visible = stage is self._tall
        self._logo_spacer.visible = stage is self._wide
        stage.frame(self._camera, size.x / size.y)
        toys = [toy for toy, _ in self._toys_and_cards.values()]
        toys.insert(-1, self._cat)
        for toy, spot in zip(toys, stage.spots(len(toys)), strict=True):
            toy.global_transform = spot
        room = self._cards.get_global_rect()
        self._make_room_for_cards(room.end.y, size.y)
        for toy, card in self._toys_and_cards.values():
            corner = self._foot_of(toy) - room.position - Vector2(card.size.x / 2, 0)
            card.position = corner.clamp(Vector2(0, 0), room.size - card.size).round()

    def _foot_of(self, toy: HubToy) -> Vector2:
        return self._camera.unproject_position(toy.global_position + Vector3(0, 0, 1.35))

    def _make_room_for_cards(self, bottom: float, height: float) -> None:
        """In a short window the view slides down, or the cards would cover the toys."""
        self._camera.v_offset = 0.0
        toy, card = max(self._toys_and_cards.values(), key=lambda each: self._foot_of(each[0]).y)
        overlap = self._foot_of(toy).y + card.size.y - bottom
        depth = -self._camera.to_local(toy.global_position).z
        unit = 2 * depth * math.tan(math.radians(self._camera.fov / 2)) / height
        self._camera.v_offset = -min(max(overlap, 0) * unit, _MOST_SLIDE)

    def _toy_at(self, position: Vector2) -> HubToy | None:
        toys = (self._cat, *(toy for toy, _ in self._toys_and_cards.values()))
        return next((toy for toy in toys if toy.is_under(self._camera, position)), None)

    def _on_tapped(self, position: Vector2) -> None:
        if (toy := self._toy_at(position)) is not None:
            toy.choose()

    def _on_hovered(self, position: Vector2) -> None:
        under = self._toy_at(position)
        for toy, _ in self._toys_and_cards.values():
            toy.set_hovered(toy is under)

    def _on_hop_timeout(self) -> None:
        """The toys hop in turn, to show that they can be touched."""
        next(self._hopping_order).bounce()
