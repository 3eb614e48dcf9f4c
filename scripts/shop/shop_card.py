from godot import (
    BoxContainer,
    Button,
    Control,
    Label,
    PanelContainer,
    Texture2D,
    Vector2,
    export,
    exposed,
    onready,
    signal,
)

from scripts.rules.handling import QUIRKS, ratings
from scripts.rules.shop import coins_missing, equipped, owns
from scripts.rules.shop_catalogue import CATS, Item, Slot
from scripts.services.autoload import autoload
from scripts.services.profile import Profile
from scripts.shop.preview import Preview


@exposed
class ShopCard(PanelContainer):
    """One cat or vacuum: how it looks, what it costs, and a button to unlock or equip it."""

    lock = export(Texture2D)

    chosen = signal()
    focused = signal()

    _profile = autoload(Profile)
    _column = onready(BoxContainer, "%Column")
    _stage = onready(Control, "%Stage")
    _preview = onready(Preview, "%Preview")
    _name = onready(Label, "%Name")
    _emoji = onready(Label, "%Icon")
    _description = onready(Label, "%Description")
    _quirk = onready(Label, "%Quirk")
    _ratings = onready(Control, "%Ratings")
    _coin = onready(Control, "%Coin")
    _price = onready(Label, "%Price")
    button = onready(Button, "%Button")

    def __init__(self) -> None:
        self.item = CATS[0]

    def _ready(self) -> None:
        self._profile.changed.connect(self._show_status)

    def offer(self, item: Item) -> None:
        self.item = item
        self._emoji.text = item.icon
        self._name.text = item.name
        self._description.text = item.description
        self._preview.present(item)
        self._show_abilities()
        self._show_status()

    def prepare(self, item: Item, after_frames: int) -> None:
        """Loads an item that this card may offer later."""
        self._preview.prepare(item, after_frames)

    def lay_sideways(self, is_sideways: bool) -> None:
        """With its picture beside its text, a card fits a short window, button and all."""
        if self._column.vertical != is_sideways:
            return  # A theme override makes every control below it look up its theme again.
        self._column.vertical = not is_sideways
        self._column.add_theme_constant_override("separation", 8 if is_sideways else 3)
        self._preview.size_flags_vertical = (
            Control.SIZE_SHRINK_CENTER if is_sideways else Control.SIZE_SHRINK_END
        )

    def show_off(self) -> None:
        self._preview.twirl()

    def _show_abilities(self) -> None:
        self._quirk.text = QUIRKS.get(self.item.id, "")
        self._quirk.visible = self.item.slot is Slot.CAT
        self._ratings.visible = self.item.slot is Slot.VACUUM
        rows = self._ratings.get_children()
        for row, (name, share) in zip(rows, ratings(self.item.id).items(), strict=True):
            row.get_node("Name").text = name
            row.get_node("Bar").value = share

    def _show_status(self) -> None:
        wallet = self._profile.wallet
        item = self.item
        owned = owns(wallet, item)
        self._coin.visible = not owned
        self._price.text = self.tr("Owned") if owned else str(item.price)
        if equipped(wallet, item.slot) == item:
            text, look = self.tr("✓ Equipped"), "MintButton"
        elif owned:
            text, look = self.tr("Equip"), "YellowButton"
        else:
            text, look = self.tr("Unlock"), "" if coins_missing(wallet, item) else "PinkButton"
        self.button.text, self.button.theme_type_variation = text, look
        self.button.icon = self.lock if coins_missing(wallet, item) else None
        self.button.accessibility_name = f"{text} {self.tr(item.name)}"

    def _on_resized(self) -> None:
        # On a narrow card, the price needs a line above the cat's ears.
        self._stage.custom_minimum_size = Vector2(0, 130 if self.size.x < 185 else 0)

    def _on_button_pressed(self) -> None:
        self.chosen.emit()

    def _on_button_focused(self) -> None:
        self.focused.emit()
