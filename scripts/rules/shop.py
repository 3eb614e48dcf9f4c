"""Unlocking and equipping cats and vacuums, with the coins that every game pays into."""

from scripts.rules.profile.progress import Progress
from scripts.rules.profile.wallet import Wallet
from scripts.rules.shop_catalogue import SHELVES, Item, Slot


def owns(wallet: Wallet, item: Item) -> bool:
    return item.price == 0 or item.id in wallet.owned


def equipped(wallet: Wallet, slot: Slot) -> Item:
    """The basic item stands in for one that is not owned, or that this release does not sell."""
    shelf, chosen = SHELVES[slot], wallet.equipped.get(slot)
    return next((item for item in shelf if item.id == chosen and owns(wallet, item)), shelf[0])


def coins_missing(wallet: Wallet, item: Item) -> int:
    return 0 if owns(wallet, item) else max(0, item.price - wallet.coins)


def choose(progress: Progress, item: Item) -> Progress:
    """Equip an item, and pay for it if it is new. With coins missing, nothing changes."""
    wallet = progress.wallet
    if coins_missing(wallet, item) or equipped(wallet, item.slot) == item:
        return progress
    return progress.with_wallet(wallet.buy(item.id, item.price).equip(item.slot.value, item.id))
