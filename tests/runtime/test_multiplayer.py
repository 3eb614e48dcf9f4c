"""Remote calls between a Python peer and a GDScript peer, on loopback."""

import time

import pytest
from godot import OK, ENetMultiplayerPeer, Node, SceneMultiplayer, load, rpc

from tests.runtime.support import frames, in_tree, tree, typed  # noqa: F401


async def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        await frames()


def talker(path, peer):
    """Each peer has a branch of the tree to itself."""
    branch, node = in_tree(Node()), load(path).new()
    tree().set_multiplayer(SceneMultiplayer(), branch.get_path())
    node.name = "Talker"
    branch.add_child(node)
    node.multiplayer.multiplayer_peer = peer
    return node


async def test_a_python_server_and_a_gdscript_client_call_each_other(typed, expect_error):
    listening, calling = ENetMultiplayerPeer(), ENetMultiplayerPeer()
    listening.set_bind_ip("127.0.0.1")
    assert listening.create_server(0) == OK
    assert calling.create_client("127.0.0.1", listening.host.get_local_port()) == OK
    server = talker("res://samples/talker.py", listening)
    client = talker("res://samples/talker.gd", calling)
    await until(lambda: server.multiplayer.get_peers() and client.multiplayer.get_peers())
    guest = calling.get_unique_id()

    server.say.rpc("all")
    typed.run("it.say.rpc('again')", server)
    await until(lambda: len(client.heard) == 2)
    server.order.rpc_id(guest, "sit")
    await until(lambda: len(client.heard) == 3)
    client.say.rpc("hello")
    await until(lambda: len(server.heard) == 3)
    client.whisper.rpc_id(1, "psst")
    await until(lambda: len(server.heard) == 4)
    expect_error("RPC 'order' is not allowed")
    client.order.rpc("obey me")
    client.say.rpc("bye")
    await until(lambda: len(server.heard) == 5)
    await frames(20)

    both = [["all", 1], ["again", 1]]
    assert server.heard == [*both, ["hello", guest], "psst", ["bye", guest]]
    assert client.heard == [*both, "sit", ["hello", guest], ["bye", guest]]
    for node in (client, server):
        node.multiplayer.multiplayer_peer.close()
        tree().set_multiplayer(None, node.get_parent().get_path())


def test_the_options_mean_what_they_mean_in_gdscript():
    ours, theirs = (load(f"res://samples/talker.{kind}").get_rpc_config() for kind in ("py", "gd"))
    theirs["whisper"].erase("call_local")
    assert ours == theirs


def test_a_remote_method_connects_and_disconnects_like_any_other():
    node = in_tree(load("res://samples/talker.py").new())
    node.add_user_signal("told")
    node.connect("told", node.order)
    node.emit_signal("told", "once")
    node.disconnect("told", node.order)
    node.emit_signal("told", "twice")
    assert node.heard == ["once"]


@pytest.mark.parametrize("options", [["anyone"], ["reliable", "unreliable"]])
def test_a_wrong_option_is_named(options):
    with pytest.raises(ValueError, match=repr(options[-1])):
        rpc(*options)
