from godot import Node, exposed, rpc


@exposed
class Talker(Node):
    def __init__(self):
        self.heard = []

    @rpc("any_peer", "call_local", "reliable")
    def say(self, text):
        self.heard.append([text, self.multiplayer.get_remote_sender_id()])

    @rpc
    def order(self, text):
        self.heard.append(text)

    @rpc("any_peer", "unreliable_ordered", 1)
    async def whisper(self, text):
        await self.get_tree().process_frame
        self.heard.append(text)
