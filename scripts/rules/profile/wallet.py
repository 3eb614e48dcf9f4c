"""The coins and belongings that all games share."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from scripts.rules.fields import Field
from scripts.rules.json_file import Json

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
        wallet = Field(data, "wallet")
        return Wallet(
            wallet.member("coins").integer(0, MAX_COINS),
            frozenset(item.text().lower() for item in wallet.member("owned").items()),
            {
                slot: item.text().lower()
                for slot, item in wallet.member("equipped").members().items()
            },
        )
