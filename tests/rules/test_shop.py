import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts.rules.outcome import Refusal
from scripts.rules.shop import Purchase, Reason, Wardrobe, coins_missing, equip, unlock
from scripts.rules.shop_catalogue import CATS, ITEMS, VACUUMS

item_ids = st.sampled_from([*ITEMS, "dog"])


def test_both_shelves_have_the_same_seven_prices():
    for shelf in (CATS, VACUUMS):
        assert [item.price for item in shelf] == [0, 30, 60, 90, 120, 160, 220]


def test_a_new_player_owns_and_wears_mochi_and_bubbles():
    assert Wardrobe() == Wardrobe(frozenset({"mochi", "bubbles"}), "mochi", "bubbles")


def test_the_whole_shop_costs_1360():
    purchase = Purchase(Wardrobe(), 1360)
    for item_id in ITEMS.keys() - purchase.wardrobe.owned:
        purchase = unlock(purchase.wardrobe, purchase.coins, item_id)
    assert (purchase.coins, purchase.wardrobe.owned) == (0, set(ITEMS))


def test_one_coin_short_is_refused_and_counted():
    assert unlock(Wardrobe(), 29, "pudding") == Refusal(Reason.TOO_FEW_COINS)
    assert coins_missing(29, "pudding") == 1


def test_equipping_changes_only_its_own_slot():
    wardrobe = Wardrobe(frozenset(ITEMS))
    assert equip(wardrobe, "minty") == Wardrobe(wardrobe.owned, "mochi", "minty")
    assert equip(wardrobe, "glimmer") == Wardrobe(wardrobe.owned, "glimmer", "bubbles")


@given(st.integers(0, 1500), st.lists(item_ids, max_size=40))
def test_coins_never_go_negative_and_nothing_is_paid_for_twice(budget, wishes):
    wardrobe, coins = Wardrobe(), budget
    for item_id in wishes:
        if isinstance(worn := equip(wardrobe, item_id), Wardrobe):
            wardrobe = worn
        if isinstance(purchase := unlock(wardrobe, coins, item_id), Purchase):
            wardrobe, coins = purchase.wardrobe, purchase.coins
        assert coins >= 0
        assert coins + sum(ITEMS[owned].price for owned in wardrobe.owned) == budget
        assert {wardrobe.cat, wardrobe.vacuum} <= wardrobe.owned
    assert Wardrobe.from_json(wardrobe.to_json()) == wardrobe


def test_a_saved_item_that_is_not_sold_stays_owned_but_is_not_worn():
    wardrobe = Wardrobe.from_json({"owned": ["dog"], "cat": "dog", "vacuum": "minty"})
    assert wardrobe == Wardrobe(frozenset({"dog", "mochi", "bubbles"}))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ([], "object"),
        ({"owned": "mochi"}, "owned"),
        ({"owned": [1]}, "owned"),
        ({"cat": []}, "cat"),
    ],
)
def test_a_garbled_wardrobe_is_refused_with_its_cause(data, cause):
    with pytest.raises(ValueError, match=cause):
        Wardrobe.from_json(data)
