"""Both players run in one engine, side by side, each with a connection of its own."""

import asyncio

import pytest
from godot import Node, SceneMultiplayer, Vector2, load


def add_player(game, x):
    branch = game.add(Node())
    game.tree.set_multiplayer(SceneMultiplayer(), branch.get_path())
    branch.add_child(player := load("res://main.tscn").instantiate())
    player.position = Vector2(x, 0)
    return player


async def until(condition):
    """The network runs by the clock, and not in game time."""
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.001)


@pytest.mark.play(scene="")
async def test_two_players_take_turns_until_one_wins(game):
    host, guest = add_player(game, -290), add_player(game, 290)
    await game.frames()
    host.port = 0  # The system then picks a free one.
    await game.click(host.get_node("Lobby/Host"))
    guest.port = host.multiplayer.multiplayer_peer.host.get_local_port()
    await game.click(guest.get_node("Lobby/Join"))
    await until(lambda: host.board.visible and guest.board.visible)

    async def drop(player, column):
        await game.click(player.board.global_position + Vector2(column * 80 + 40, 40))

    for turn, column in enumerate([3, 4, 3, 4, 3, 4, 3], start=1):
        await drop(host if turn % 2 else guest, column)
        if turn == 1:
            await drop(host, 0)  # This one is out of turn.
        await until(lambda turn=turn: len(guest.moves) == turn)
    assert host.moves == guest.moves == [3, 4, 3, 4, 3, 4, 3]
    assert "You win" in host.status.text and "You lose" in guest.status.text

    guest.multiplayer.multiplayer_peer.close()
    await until(lambda: host.status.text == "The other player left.")
