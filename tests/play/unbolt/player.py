"""A player who knows only what the screen shows: the `bolts` and `tools` groups, and the texts."""

import re

from godot import Vector2

from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId

SETTLED = 1.2
"""Seconds after which everything that a move began has come to rest."""


def counter(game):
    return next(text for text in game.texts() if re.fullmatch(r"\d+/\d+", text))


def tool(game, color):
    return next(button for button in game.group("tools") if button.color == color)


def selected(game):
    return [each.color for each in game.group("tools") if each.get_node("%Glow").visible]


def locked(game):
    return [each.color for each in game.group("tools") if each.get_node("%Lock").visible]


def facing(bolt):
    """From 1, for a bolt that points at the camera, to -1 for one that points away."""
    way_out = bolt.global_basis.z
    return Vector2(way_out.x, way_out.z + max(way_out.y, 0)).normalized().y


def front_bolt(game, color):
    bolts = [bolt for bolt in game.group("bolts") if bolt.color == color and facing(bolt) > 0.5]
    return max(bolts, key=lambda bolt: bolt.global_position.y)


def layer(game, height):
    return [bolt for bolt in game.group("bolts") if abs(bolt.global_position.y - height) < 0.02]


def heights(game):
    return sorted({round(bolt.global_position.y, 2) for bolt in game.group("bolts")})


def picture(game):
    """Where every part that can be seen is, relative to the turntable."""
    contraption = game.find("Contraption")
    inverse = contraption.global_transform.affine_inverse()
    parts = []
    for mesh in contraption.find_children("*", "MeshInstance3D", True, False):
        if mesh.is_visible_in_tree() and mesh.name in ("Body", "Left", "Right"):
            place = inverse * mesh.global_transform
            numbers = (*place.origin, *place.basis.x, *place.basis.z)
            parts.append(tuple(round(number, 3) for number in numbers))
    return parts


async def open_level(game, number, mode=Mode.CAMPAIGN):
    flow = game.find("Flow")
    flow.open(PuzzleId(mode, number))
    await game.until(lambda: flow.choice == PuzzleId(mode, number))
    await game.seconds(0.4)
    return flow.puzzle.level, game.find("Contraption").bolts


async def bring_round(game, bolt, press=None):
    while facing(bolt) < 0.5:
        await (press or game.click)("Turn left" if bolt.global_basis.z.x > 0 else "Turn right")
        await game.seconds(0.35)


async def unscrew(game, bolt, press=None):
    press = press or game.click
    await bring_round(game, bolt, press)
    if selected(game) != [bolt.color]:
        await press(tool(game, bolt.color))
    await press(bolt)
    assert bolt not in game.group("bolts")


async def clear_layer(game, height):
    for bolt in layer(game, height):
        await unscrew(game, bolt)


async def ask_hint(game, press=None):
    await (press or game.click)("Hint")
    (bolt,) = await game.until(lambda: game.group("hinted"))
    await game.seconds(0.35)
    return bolt


async def follow_hints(game, press=None, leaving=0):
    while len(game.group("bolts")) > leaving:
        await unscrew(game, await ask_hint(game, press), press)


async def victory(game):
    await game.until(lambda: game.shows("Cleanly dismantled!"))
    await game.seconds(1)
