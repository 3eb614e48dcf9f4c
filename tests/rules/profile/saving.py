"""What the tests of saving share. Run as a module, it is a process that saves without end."""

import sys
from pathlib import Path

from scripts.rules.profile.progress import Progress
from scripts.rules.profile.store import Store

PRICE = 7


def open_store(folder):
    return Store(folder / "profile.json", Progress(), Progress.from_json)


def troubles(store):
    return [notice.trouble for notice in store.take_notices()]


def earn(store, coins):
    store.update(lambda progress: progress.earn(coins))
    store.flush()


def act(progress):
    """Earn ten coins and spend seven, so that coins and belongings must agree."""
    wallet = progress.wallet.earn(10)
    return progress.with_wallet(wallet.buy(f"item {len(wallet.owned)}", PRICE))


def play(folder, actions):
    """Prints the number of belongings each time that an action has been saved."""
    store = open_store(folder)
    for _ in range(actions):
        store.update(act)
        store.flush()
        print(len(store.value.wallet.owned), flush=True)
    store.close()


if __name__ == "__main__":
    play(Path(sys.argv[1]), int(sys.argv[2]))
