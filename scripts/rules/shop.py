"""Unlocking and equipping cats and vacuums, with the coins that every game pays into."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from scripts.rules.outcome import Refusal
from scripts.rules.shop_catalogue import CATS, ITEMS, VACUUMS, Category

_STARTER_SET = frozenset({CATS[0].id, VACUUMS[0].id})


class Reason(Enum):
    UNKNOWN_ITEM = auto()
    ALREADY_OWNED = auto()
    TOO_FEW_COINS = auto()
    NOT_OWNED = auto()


@dataclass(frozen=True, slots=True)
class Wardrobe:
    """What the player owns, and which cat rides which vacuum."""

    owned: frozenset[str] = _STARTER_SET
    cat: str = CATS[0].id
    vacuum: str = VACUUMS[0].id

    def wears(self, item_id: str) -> bool:
        return item_id in (self.cat, self.vacuum)

    def to_json(self) -> dict[str, object]:
        return {"owned": sorted(self.owned), "cat": self.cat, "vacuum": self.vacuum}

    @classmethod
    def from_json(cls, data: object) -> "Wardrobe":
        """Unknown items stay owned, since another release may sell them, but are not worn."""
        if not isinstance(data, dict):
            raise ValueError("the shop's section must be an object")
        owned = data.get("owned", [])
        if not isinstance(owned, list) or not all(isinstance(item, str) for item in owned):
            raise ValueError('"owned" must be a list of item ids')
        wardrobe = cls(_STARTER_SET.union(owned))
        for slot in ("cat", "vacuum"):
            item_id = data.get(slot, "")
            if not isinstance(item_id, str):
                raise ValueError(f'"{slot}" must be an item id')
            if isinstance(worn := equip(wardrobe, item_id), Wardrobe):
                wardrobe = worn
        return wardrobe


@dataclass(frozen=True, slots=True)
class Purchase:
    """The wardrobe and the coins after a purchase. They must be saved in one write."""

    wardrobe: Wardrobe
    coins: int


def coins_missing(coins: int, item_id: str) -> int:
    return max(0, ITEMS[item_id].price - coins)


def unlock(wardrobe: Wardrobe, coins: int, item_id: str) -> Purchase | Refusal[Reason]:
    if item_id not in ITEMS:
        return Refusal(Reason.UNKNOWN_ITEM)
    if item_id in wardrobe.owned:
        return Refusal(Reason.ALREADY_OWNED)
    if coins_missing(coins, item_id):
        return Refusal(Reason.TOO_FEW_COINS)
    owned = wardrobe.owned | {item_id}
    return Purchase(replace(wardrobe, owned=owned), coins - ITEMS[item_id].price)


def equip(wardrobe: Wardrobe, item_id: str) -> Wardrobe | Refusal[Reason]:
    if item_id not in ITEMS:
        return Refusal(Reason.UNKNOWN_ITEM)
    if item_id not in wardrobe.owned:
        return Refusal(Reason.NOT_OWNED)
    if ITEMS[item_id].category is Category.CATS:
        return replace(wardrobe, cat=item_id)
    return replace(wardrobe, vacuum=item_id)
