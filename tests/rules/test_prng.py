from scripts.rules.prng import Prng


def test_bits_match_the_published_splitmix64_sequence():
    prng = Prng(1234567)
    assert [prng.bits(), prng.bits()] == [6457827717110365317, 3203168211198807973]


def test_between_includes_both_ends():
    prng = Prng(1)
    assert {prng.between(2, 4) for _ in range(100)} == {2, 3, 4}


def test_shuffling_reorders_and_keeps_every_item():
    shuffled = Prng(2).shuffled(range(20))
    assert shuffled != list(range(20))
    assert sorted(shuffled) == list(range(20))
