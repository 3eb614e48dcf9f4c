from collections.abc import Iterator
from functools import partial

from godot import (
    Button,
    Color,
    GridContainer,
    InputEvent,
    InputEventKey,
    Label,
    Node,
    PackedScene,
    Tween,
    export,
    exposed,
    onready,
)

from scripts.rules.shop import choose, coins_missing, equipped, owns
from scripts.rules.shop_catalogue import SHELVES, Item, Slot
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.profile import Profile
from scripts.services.sound import Sound
from scripts.shop.shop_card import ShopCard
from scripts.ui.grid_focus import link_cell
from scripts.ui.overlays import Overlays
from scripts.ui.presses import is_press
from scripts.ui.sheet import Sheet

_CARD_WIDTH = 185
_SHORT_HEIGHT = 500
_TOAST_SECONDS = 2.0
_SHOULDERS = {"previous_tool": Slot.CAT, "next_tool": Slot.VACUUM}


@exposed
class Shop(Sheet):
    """The Whisker & Wheel Workshop."""

    card = export(PackedScene)

    _device = autoload(Device)
    _overlays = autoload(Overlays)
    _profile = autoload(Profile)
    _sound = autoload(Sound)
    _shelf = onready(GridContainer, "%Shelf")
    _about = onready(Label, "%About")
    _collected = onready(Label, "%Collected")
    _cats = onready(Button, "%Cats")
    _vacuums = onready(Button, "%Vacuums")

    def __init__(self) -> None:
        self._cards: list[ShopCard] = []
        self._items = SHELVES[Slot.CAT]
        self._returning: Tween | None = None

    def _ready(self) -> None:
        self._tabs = {Slot.CAT: self._cats, Slot.VACUUM: self._vacuums}
        for slot, tab in self._tabs.items():
            tab.toggled.connect(partial(self._on_tab_toggled, slot))
        self._profile.changed.connect(self._count_owned)
        self._count_owned()

    def fill_gradually(self) -> Iterator[None]:
        self._fit()
        for item in self._items:
            yield
            self._add_card().offer(item)
        for index, (card, item) in enumerate(zip(self._cards, SHELVES[Slot.VACUUM], strict=False)):
            card.prepare(item, after_frames=index + 3)

    def slow_to_free(self) -> list[Node]:
        return list(self._cards)

    def _unhandled_input(self, event: InputEvent) -> None:
        if is_press(event, "shop"):
            self.get_viewport().set_input_as_handled()
            self.close()
        for action, slot in _SHOULDERS.items():
            if is_press(event, action) and not isinstance(event, InputEventKey):
                self._tabs[slot].button_pressed = True
                self._device.focus(self._tabs[slot])

    def _fit(self) -> None:
        room = self._room.size
        is_short = self._is_short
        fitting = int(min(self.width, room.x) // _CARD_WIDTH)
        self._shelf.columns = 2 if is_short else max(2, fitting)
        for card in self._cards:
            card.lay_sideways(is_short)
        if self._cards and not self.is_queued_for_deletion():
            self._link_focus()
        super()._fit()

    @property
    def _is_short(self) -> bool:
        room = self._room.size
        return room.y < _SHORT_HEIGHT and room.x > 3 * _CARD_WIDTH

    def _link_focus(self) -> None:
        buttons = [card.button for card in self._cards if card.visible]
        for index, tab in enumerate(self._tabs.values()):
            tab.focus_neighbor_bottom = buttons[index].get_path()
        for index in range(len(buttons)):
            link_cell(buttons, index, self._shelf.columns, self._tabs[self._items[0].slot])

    def _on_tab_toggled(self, slot: Slot, chosen: bool) -> None:
        if chosen:
            self._stock(slot)

    def _stock(self, slot: Slot) -> None:
        self._items = items = SHELVES[slot]
        while len(self._cards) < len(items):
            self._add_card()
        for index, card in enumerate(self._cards):
            card.visible = index < len(items)
            if card.visible:
                card.offer(items[index])
        self._scroll.scroll_vertical = 0
        self._link_focus()
        self._count_owned()

    def _add_card(self) -> ShopCard:
        card: ShopCard = self.card.instantiate()
        self._shelf.add_child(card)
        self._shelf.move_child(card, len(self._cards))
        card.lay_sideways(self._is_short)
        card.chosen.connect(partial(self._on_chosen, card))
        card.focused.connect(partial(self._reveal, card), Shop.CONNECT_DEFERRED)
        self._cards.append(card)
        return card

    def _reveal(self, card: ShopCard) -> None:
        if card.is_inside_tree():
            self._scroll.ensure_control_visible(card)

    def _count_owned(self) -> None:
        owned = sum(owns(self._profile.wallet, item) for item in self._items)
        text = self.tr("{owned} of {total} collected")
        self._collected.text = text.format(owned=owned, total=len(self._items))

    def _on_chosen(self, card: ShopCard) -> None:
        item, wallet = card.item, self._profile.wallet
        if missing := coins_missing(wallet, item):
            self._refuse(item, missing)
            return
        is_new, was_equipped = not owns(wallet, item), equipped(wallet, item.slot) == item
        self._profile.update(partial(choose, item=item))
        card.show_off()
        if is_new:
            self._sound.play("ui/purchase")
            self._device.vibrate(60)
            self._say(self.tr("✨ {name} is yours!").format(name=self.tr(item.name)))
        elif not was_equipped:
            self._sound.play("purr_clean/meow" if item.slot is Slot.CAT else "purr_clean/hop")

    def _refuse(self, item: Item, missing: int) -> None:
        if missing == 1:
            text = self.tr("You need 1 more coin for {name}")
        else:
            text = self.tr("You need {coins} more coins for {name}")
        self._say(text.format(coins=missing, name=self.tr(item.name)))
        self._sound.play("ui/refuse")

    def _say(self, text: str) -> None:
        """The toast lies over the line of explanation, which makes way for it."""
        self._overlays.toast(text, _TOAST_SECONDS)
        if self._returning is not None:
            self._returning.kill()
        self._about.modulate = Color(1, 1, 1, 0)
        self._returning = self.create_tween()
        fade = self._returning.tween_property(self._about, "modulate:a", 1.0, 0.25)
        fade.set_delay(_TOAST_SECONDS + 0.4)
