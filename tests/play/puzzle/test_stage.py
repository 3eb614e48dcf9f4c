"""The chapters' settings and music, and the cat that watches."""

from functools import partial

import pytest
from godot import Button, Color, Key, Rect2, RenderingServer, Vector2, Vector3

from scripts.app.catalogue import find_game
from scripts.rules.shop import choose
from scripts.rules.shop_catalogue import SHELVES, Slot
from tests.play.unbolt import player
from tests.play.wood_bolts import helpers as wood

PALETTE = {
    "red": "#f7626b",
    "blue": "#4da6f5",
    "green": "#52cf85",
    "yellow": "#ffd23f",
    "purple": "#b07df0",
}

in_unbolt = pytest.mark.play(game="unbolt")
in_wood_bolts = pytest.mark.play(game="wood-bolts")
in_both = pytest.mark.parametrize(
    "name",
    [pytest.param("unbolt", marks=in_unbolt), pytest.param("wood-bolts", marks=in_wood_bolts)],
)


def reactions(game):
    """A list that gets each animation that the cat starts."""
    started = []
    game.find("Cat").get_node("Animations").animation_started.connect(
        lambda name: started.append(str(name))
    )
    return started


def signs(game):
    return [
        str(sign.name) for sign in game.find("Signs").get_children() if sign.is_visible_in_tree()
    ]


def head(game):
    return game.find("Cat").get_node("Model/Body/Head")


def poses(node):
    return [
        each.global_transform for each in node.find_children("*", "MeshInstance3D", True, False)
    ]


def cat_rect(game):
    cat = game.find("Cat")
    corner = game.position_of(cat.to_global(Vector3(-0.5, 1.4, 0)))
    return Rect2(corner, Vector2()).expand(game.position_of(cat.to_global(Vector3(0.5, 0, 0))))


@in_both
async def test_every_chapter_has_its_own_model_light_music_and_motion(game, name):
    scenery = game.find("Scenery")
    chapters = find_game(name).chapters
    seen = []
    for chapter in chapters:
        scenery.show_setting(chapter.setting)
        setting = scenery.setting
        assert game.autoload("Sound").music == setting.music
        assert setting.get_node("Motion").get_child_count() > 0
        light = setting.get_node("Light/Sun").light_color.to_html()
        seen.append((setting.get_node("Model").scene_file_path, setting.music, light))
        await game.frames(2)
    assert [len(set(column)) for column in zip(*seen, strict=True)] == [len(chapters)] * 3


@in_unbolt
async def test_the_setting_and_its_music_change_with_the_chapter_and_not_with_the_level(game):
    garden = game.find("Scenery").setting
    await player.open_level(game, 10)
    assert game.find("Scenery").setting is garden
    await player.open_level(game, 11)
    assert game.find("Scenery").setting.scene_file_path.endswith("/pier.tscn")
    assert game.autoload("Sound").music == "music/chapters/pier"
    await game.seconds(0.6)
    assert not game.find("Veil").visible


@in_unbolt
async def test_two_changes_of_music_in_one_frame_cut_off_nothing_that_is_heard(game):
    sound = game.autoload("Sound")
    await game.seconds(1.5)
    (heard,) = (deck for deck in sound.get_node("Decks").get_children() if deck.playing)
    sound.play_music("music/wood_bolts")
    sound.play_music("music/chapters/cabin")
    await game.seconds(0.6)
    assert heard.stream.resource_path.endswith("workshop.ogg")
    assert 0.3 < heard.volume_linear < 0.7


@in_unbolt
async def test_the_cat_answers_each_thing_in_unbolt_in_its_own_way(game):
    started = reactions(game)
    await game.click(player.front_bolt(game, "red"))
    assert (started[-1], signs(game)) == ("refusal", ["Refusal"])
    await player.unscrew(game, player.front_bolt(game, "red"))
    assert (started[-1], signs(game)) == ("move", [])
    await game.click("Undo")
    assert (started[-1], signs(game)) == ("undo", ["Undo"])
    await player.ask_hint(game)
    assert (started[-1], signs(game)) == ("hint", ["Hint"])
    await game.seconds(2)
    assert (started[-1], signs(game)) == ("watch", [])
    await player.clear_layer(game, player.heights(game)[-1])
    await game.until(lambda: started[-1] == "fall", seconds=2)


@in_wood_bolts
async def test_the_cat_sees_planks_fall_and_cheers_until_the_win_is_undone(game):
    started = reactions(game)
    await wood.play(game, wood.solution(game))
    await game.seconds(3)
    assert "fall" in started
    assert (started[-1], signs(game)) == ("won", ["Won"])
    await game.click("Undo")
    assert started[-1] == "undo"


@in_wood_bolts
async def test_the_cat_puzzles_over_a_dead_end_until_the_player_rewinds(game):
    await wood.open_workbench(game, wood.TRAP)
    await wood.play(game, [((4, 4), (6, 0)), ((1, 2), (4, 4))])
    await wood.ask_for_hint(game)
    await game.seconds(4)
    assert signs(game) == ["Stuck"]
    await game.tap("Rewind")
    assert signs(game) == ["Undo"]


@in_wood_bolts
async def test_the_cat_winces_at_a_screw_that_goes_nowhere(game):
    source, _ = wood.solution(game)[0]
    await wood.move(game, source, (source[0] + 1, source[1]))
    assert signs(game) == ["Refusal"]


@pytest.mark.play(game="wood-bolts", fps=10)
async def test_the_cat_dozes_in_a_long_pause_and_a_key_wakes_it(game):
    await game.seconds(25)
    assert signs(game) == []
    await game.seconds(6)
    assert signs(game) == ["Doze"]
    assert not head(game).get_node("Eyes").visible
    await game.key(Key.KEY_RIGHT)
    await game.seconds(0.3)
    assert signs(game) == []
    assert head(game).get_node("Eyes").visible


@in_wood_bolts
async def test_the_cat_turns_its_head_to_the_finger(game):
    await game.tap(Vector2(game.size.x / 2, 100))
    await game.seconds(0.6)
    assert -0.7 < head(game).rotation.y < -0.4
    assert head(game).rotation.x < -0.1


@in_wood_bolts
async def test_it_is_the_cat_that_the_player_has_chosen(game):
    other = SHELVES[Slot.CAT][1]
    profile = game.autoload("Profile")
    profile.update(lambda progress: progress.earn(10_000))
    profile.update(partial(choose, item=other))
    await game.frames(3)
    assert game.find("Cat").get_node("Model").scene_file_path.endswith(f"/{other.id}.glb")
    assert not head(game).get_node("ShutEyes").visible


@in_both
async def test_reduced_motion_stills_the_setting_and_the_cat_but_keeps_its_signs(game, name):
    scenery = game.find("Scenery")
    before = poses(scenery), poses(game.find("Cat"))
    await game.seconds(0.3)
    assert poses(scenery) != before[0] and poses(game.find("Cat")) != before[1]
    game.autoload("Settings").choose(reduced_motion=True)
    await game.action("hint")
    await game.until(lambda: signs(game) == ["Hint"])
    await game.frames(2)
    held = poses(scenery), poses(game.find("Cat"))
    await game.seconds(0.3)
    assert (poses(scenery), poses(game.find("Cat"))) == held


@in_both
async def test_the_cat_is_in_view_and_clear_of_the_buttons_and_the_puzzle(game, name):
    for size in (
        (360, 640),
        (390, 844),
        (768, 1024),
        (844, 390),
        (960, 540),
        (1280, 720),
        (2560, 1080),
    ):
        await game.resize(*size)
        for number in (1, find_game(name).levels):
            await (player if name == "unbolt" else wood).open_level(game, number)
            await game.seconds(0.4)
            rect = cat_rect(game)
            assert Rect2(Vector2(), game.size).encloses(rect) and rect.size.y > 44, size
            assert not any(
                rect.intersects(each.get_global_rect()) for each in game.visible(Button)
            ), size
            if name == "wood-bolts":
                assert not rect.intersects(wood.board_rect(game).grow(-2)), size


@in_both
@pytest.mark.slow
@pytest.mark.play(render=True, size=(640, 360), timeout=400)
async def test_a_setting_and_its_cat_take_at_most_25_draw_calls(game, name):
    async def draw_calls():
        await game.screenshot()
        return RenderingServer.get_rendering_info(
            RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME
        )

    for node in game.group("scenery"):
        node.hide()
    bare = await draw_calls()
    for node in game.group("scenery"):
        node.show()
    game.find("Cat").act("doze")
    for chapter in find_game(name).chapters:
        game.find("Scenery").show_setting(chapter.setting)
        await game.seconds(0.5)
        assert 10 < await draw_calls() - bare <= 25, chapter.setting


@pytest.mark.play(game="unbolt", render=True, size=(640, 480), timeout=400)
async def test_no_light_changes_a_bolts_colour(game):
    bolts = [bolt for bolt in game.group("bolts") if player.facing(bolt) > 0.7]
    assert len({bolt.color for bolt in bolts}) == 5
    offs = {}
    for chapter in find_game("unbolt").chapters:
        game.find("Scenery").show_setting(chapter.setting)
        await game.seconds(0.5)
        image = await game.screenshot()
        for bolt in bolts:
            spot = game.root.get_final_transform() * game.position_of(
                bolt.to_global(Vector3(0, 0.165, 0))
            )
            seen = image.get_pixel(int(spot.x), int(spot.y))
            wanted = Color(PALETTE[bolt.color])
            off = max(abs(seen.r - wanted.r), abs(seen.g - wanted.g), abs(seen.b - wanted.b))
            offs[chapter.setting] = max(off, offs.get(chapter.setting, 0))
    print(offs)
    assert {setting: off for setting, off in offs.items() if off > 0.16} == {}
