"""The coins and belongings that all games share."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from scripts.rules.fields import shown
from scripts.rules.profile.document import Json, expect, fields, whole

MAX_COINS = 999_999_999


@dataclass(frozen=True, slots=True)
class Wallet:
    coins: int = 0
    owned: frozenset[str] = frozenset()
    equipped: Mapping[str, str] = field(default_factory=dict)

    def earn(self, coins: int) -> "Wallet":
        if coins < 0:
            raise ValueError(f"cannot earn {coins} coins")
        return replace(self, coins=min(self.coins + coins, MAX_COINS))

    def buy(self, item: str, price: int) -> "Wallet":
        """Pay for an item. One that is already owned costs nothing."""
        if item in self.owned:
            return self
        if not 0 <= price <= self.coins:
            raise ValueError(f"{item} costs {price} coins, and the wallet holds {self.coins}")
        return replace(self, coins=self.coins - price, owned=self.owned | {item})

    def equip(self, slot: str, item: str) -> "Wallet":
        return replace(self, equipped={**self.equipped, slot: item})

    def to_json(self) -> Json:
        return {"coins": self.coins, "owned": sorted(self.owned), "equipped": dict(self.equipped)}

    @staticmethod
    def from_json(data: Json) -> "Wallet":
        members = fields(data, "wallet")
        owned = expect(members.get("owned"), list, "wallet.owned")
        equipped = fields(members.get("equipped"), "wallet.equipped")
        return Wallet(
            whole(members.get("coins"), "wallet.coins", 0, MAX_COINS),
            frozenset(_item_id(item, "an item of wallet.owned") for item in owned),
            {
                slot: _item_id(item, f"wallet.equipped.{shown(slot)}")
                for slot, item in equipped.items()
            },
        )


def _item_id(value: Json, name: str) -> str:
    return expect(value, str, name).strip().lower()
