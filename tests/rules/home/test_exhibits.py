from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from scripts.rules.collection import Collection, Keepsake, Shelf, Trophy
from scripts.rules.home.exhibits import arrange
from scripts.rules.home.guide import advise, is_dusty, sweep
from scripts.rules.home.news import News, find_news, welcome
from scripts.rules.home.saving import read_home
from scripts.rules.home.spaces import SPACES, WORKSHOP
from scripts.rules.phrase import Phrase
from scripts.rules.profile.progress import Progress


def collection(wins, places=10, keepsakes=()):
    shelves = tuple(
        Shelf(f"s{index}", "", places, tuple(Trophy(n + 1, Phrase(""), n) for n in range(count)))
        for index, count in enumerate(wins)
    )
    found = tuple(Keepsake(f"k{n}", "", "", "", n in keepsakes) for n in range(40))
    return Collection(shelves, found, deeds={"wins": sum(wins)})


def exhibits(progress, won):
    return {one.key: one for stand in arrange(progress, won) for one in stand.exhibits}


@settings(max_examples=25, deadline=None)
@given(st.integers(1, 24), st.integers(1, 30), st.sets(st.integers(0, 39)))
def test_each_thing_has_a_place_of_its_own_within_its_stand(places, shelves, keepsakes):
    won = collection([places] * shelves, places, keepsakes)
    assert len(exhibits(Progress(), won)) == places * shelves + len(keepsakes)
    stands = arrange(Progress(), won)
    assert len({stand.position for stand in stands}) == len(stands)
    for stand in stands:
        for one in stand.exhibits:
            across, up = (one.position[axis] - stand.position[axis] for axis in (0, 1))
            assert abs(across) + one.size / 2 <= stand.size[0] / 2
            assert -stand.size[1] / 2 <= up <= stand.size[1] / 2 - one.size
        for one, other in combinations(stand.exhibits, 2):
            assert (
                max(abs(a - b) for a, b in zip(one.position, other.position, strict=True))
                >= one.size
            )


def test_what_came_home_first_is_in_the_workshop_and_never_moves():
    early, late = collection([0] * 7 + [2], keepsakes={30}), collection([5] * 8, keepsakes={1, 30})
    progress = welcome(Progress(), early)
    before = exhibits(progress, early)
    assert {one.space for one in before.values()} == {WORKSHOP}
    assert before.items() <= exhibits(progress, late).items()


def test_news_is_told_once():
    progress = welcome(Progress(), collection([9]))
    won = collection([10], keepsakes={3})
    news = find_news(progress, won, arrange(progress, won))
    assert ([one.key for one in news.exhibits], news.spaces) == (["s0/10", "k3"], (SPACES[1],))
    progress = welcome(progress, won)
    assert find_news(progress, won, arrange(progress, won)) == News()
    assert welcome(progress, won) is progress


def test_finished_chapters_restore_the_spaces_in_turn_and_for_good():
    counts = [len(read_home(welcome(Progress(), collection([10] * n))).restored) for n in range(13)]
    assert counts == [1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6]
    longer_chapter = collection([10], places=12)
    progress = welcome(welcome(Progress(), collection([10])), longer_chapter)
    assert read_home(progress).restored == SPACES[:2]


def test_the_guide_leads_from_the_dust_to_the_porch_and_then_falls_silent():
    def line(progress, wins, space=WORKSHOP):
        won = collection(wins)
        phrase = advise(progress, won, read_home(welcome(progress, won)), space)
        return phrase and phrase.render(str)

    swept = sweep(Progress())
    assert "dust" in line(Progress(), [0])
    assert "pick a toy" in line(swept, [0])
    assert "porch" in line(swept, [1])
    assert "decorate" in line(swept.earn(500), [1])
    assert "2 more chapters" in line(swept, [10], SPACES[2])
    assert line(swept, [10]) is None
    assert not is_dusty(Progress(), collection([1]))
