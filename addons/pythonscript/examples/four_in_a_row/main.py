"""The host owns the position. A player asks it for a move, and it tells everyone the result."""

import rules
from board import Board
from godot import OK, Control, ENetMultiplayerPeer, Label, export, exposed, onready, rpc

HOST = 1


@exposed
class Main(Control):
    address = export(str, default="127.0.0.1")
    port = export(int, default=47001, range=(1024, 65535))
    board = onready(Board, "Board")
    lobby = onready(Control, "Lobby")
    status = onready(Label, "Status")

    def __init__(self) -> None:
        self.moves: list[int] = []

    def _ready(self) -> None:
        self.multiplayer.peer_connected.connect(lambda peer: self.show_position([]))
        self.multiplayer.peer_disconnected.connect(
            lambda peer: self.leave("The other player left.")
        )
        self.multiplayer.connection_failed.connect(lambda: self.leave("Nobody is hosting."))

    def host(self) -> None:
        peer = ENetMultiplayerPeer.new()
        peer.set_bind_ip(self.address)
        self._begin(peer, peer.create_server(self.port, max_clients=1))

    def join(self) -> None:
        peer = ENetMultiplayerPeer.new()
        self._begin(peer, peer.create_client(self.address, self.port))

    def leave(self, reason: str) -> None:
        self.multiplayer.set_deferred("multiplayer_peer", None)
        self.status.text = reason
        self.lobby.show()
        self.board.hide()

    def choose(self, column: int) -> None:
        self.ask_for_move.rpc_id(HOST, column)

    @rpc("any_peer", "call_local", "reliable")
    def ask_for_move(self, column: int) -> None:
        player = int(self.multiplayer.get_remote_sender_id() != HOST)
        if not self.multiplayer.is_server():
            return
        if rules.is_over(self.moves):
            self.show_position.rpc([])
        elif rules.allows(self.moves, player, column):
            self.show_position.rpc([*self.moves, column])

    @rpc("authority", "call_local", "reliable")
    def show_position(self, moves: list[int]) -> None:
        self.moves = list(moves)
        self.board.show_moves(self.moves)
        self.board.show()
        me = int(not self.multiplayer.is_server())
        if rules.is_over(self.moves):
            outcome = {None: "A draw.", me: "You win!", 1 - me: "You lose."}[
                rules.winner(self.moves)
            ]
            self.status.text = f"{outcome} Click to play again."
        else:
            self.status.text = "Your turn." if len(moves) % 2 == me else "Their turn."

    def _begin(self, peer: ENetMultiplayerPeer, error: int) -> None:
        if error == OK:
            self.multiplayer.multiplayer_peer = peer
            self.lobby.hide()
        self.status.text = (
            "Waiting for the other player." if error == OK else "That port is in use."
        )
