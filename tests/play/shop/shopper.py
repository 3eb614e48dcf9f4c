"""Finds one's way around the shop."""

from pathlib import PurePosixPath

from godot import Button, Label

from tests.play.purr_clean.driver import player


def card(game, name):
    label = next(one for one in game.visible(Label) if one.name == "Name" and one.text == name)
    return label.owner


def button(game, name):
    return card(game, name).find_children("*", Button.__name__, True, False)[0]


def texts(game, name):
    labels = card(game, name).find_children("*", Label.__name__, True, False)
    return [node.text for node in (*labels, button(game, name)) if node.is_visible_in_tree()]


def models(node):
    """The ids of the cats and vacuums under a node."""
    found = node.find_children("Model", "", True, False)
    return [
        PurePosixPath(model.scene_file_path).stem for model in found if model.get_parent().visible
    ]


def riding(game):
    """The ids of the cat and the vacuum in the room."""
    return models(player(game))[::-1]


async def buy(game, name):
    await game.until(lambda: game.autoload("Overlays").top.modulate.a)
    game.find("Scroll").ensure_control_visible(card(game, name))
    await game.seconds(0.4)
    await game.click(button(game, name))
