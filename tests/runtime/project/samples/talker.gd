extends Node

var heard := []


@rpc("any_peer", "call_local", "reliable")
func say(text: String) -> void:
	heard.append([text, multiplayer.get_remote_sender_id()])


@rpc
func order(text: String) -> void:
	heard.append(text)


@rpc("any_peer", "unreliable_ordered", "call_remote", 1)
func whisper(text: String) -> void:
	heard.append(text)
