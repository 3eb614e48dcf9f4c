import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts.rules.profile.progress import Progress
from scripts.rules.profile.wallet import Wallet
from scripts.rules.shop import choose, coins_missing, equipped, owns
from scripts.rules.shop_catalogue import CATS, ITEMS, VACUUMS, Slot


def worn(wallet):
    return [equipped(wallet, slot).id for slot in Slot]


def test_both_shelves_have_the_same_seven_prices():
    for shelf in (CATS, VACUUMS):
        assert [item.price for item in shelf] == [0, 30, 60, 90, 120, 160, 220]


def test_a_new_player_owns_and_wears_mochi_and_bubbles():
    owned = [item.id for item in ITEMS.values() if owns(Wallet(), item)]
    assert owned == worn(Wallet()) == ["mochi", "bubbles"]


def test_the_whole_shop_costs_1360():
    progress = Progress(Wallet(1360))
    for item in ITEMS.values():
        progress = choose(progress, item)
    assert progress.wallet.coins == 0
    assert all(owns(progress.wallet, item) for item in ITEMS.values())


def test_one_coin_short_is_refused_and_counted():
    progress = Progress(Wallet(29))
    assert choose(progress, ITEMS["pudding"]) == progress
    assert coins_missing(progress.wallet, ITEMS["pudding"]) == 1


def test_equipping_changes_only_its_own_slot_and_is_free():
    progress = Progress(Wallet(7, frozenset(ITEMS)))
    for item_id, expected in (
        ("minty", ["mochi", "minty"]),
        ("glimmer", ["glimmer", "minty"]),
        ("bubbles", ["glimmer", "bubbles"]),
    ):
        progress = choose(progress, ITEMS[item_id])
        assert (worn(progress.wallet), progress.wallet.coins) == (expected, 7)


@given(st.integers(0, 1500), st.lists(st.sampled_from(CATS + VACUUMS), max_size=40))
def test_coins_never_go_negative_and_nothing_is_paid_for_twice(budget, wishes):
    progress = Progress(Wallet(budget))
    for item in wishes:
        progress = Progress.from_json(choose(progress, item).to_json())
        wallet = progress.wallet
        assert wallet.coins >= 0
        assert wallet.coins + sum(ITEMS[owned].price for owned in wallet.owned) == budget
        assert owns(wallet, item) == (item.id in worn(wallet))


@pytest.mark.parametrize("cat", ["dog", "glimmer", "minty"])
def test_a_saved_cat_that_is_not_sold_not_owned_or_no_cat_is_not_worn(cat):
    wallet = Wallet(0, frozenset({"dog", "minty"}), {"cat": cat})
    assert worn(wallet) == ["mochi", "bubbles"]
