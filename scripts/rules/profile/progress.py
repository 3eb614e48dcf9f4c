"""Everything that a player has earned: the wallet, and a section for each game."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from scripts.rules.fields import Field
from scripts.rules.json_file import Json, check_version
from scripts.rules.profile.wallet import Wallet

VERSION = 1


@dataclass(frozen=True, slots=True)
class Progress:
    wallet: Wallet = field(default_factory=Wallet)
    sections: Mapping[str, Mapping[str, Json]] = field(default_factory=dict)

    def section(self, name: str) -> Mapping[str, Json]:
        """A game's own data. It is shared with the thread that saves, so never change it."""
        return self.sections.get(name, {})

    def with_section(self, name: str, data: Mapping[str, Json]) -> "Progress":
        return replace(self, sections={**self.sections, name: data})

    def with_wallet(self, wallet: Wallet) -> "Progress":
        return replace(self, wallet=wallet)

    def earn(self, coins: int) -> "Progress":
        return self.with_wallet(self.wallet.earn(coins))

    def to_json(self) -> Json:
        return {"version": VERSION, "wallet": self.wallet.to_json(), "sections": self.sections}

    @staticmethod
    def from_json(data: Json) -> "Progress":
        file = Field(data)
        check_version(file, VERSION)
        sections = file.member("sections").members()
        return Progress(
            Wallet.from_json(file.member("wallet").value),
            {name: section.as_dict() for name, section in sections.items()},
        )
