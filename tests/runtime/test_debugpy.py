"""Attaches a debugger just as the addon's docs/editor.md says, and stops at a breakpoint."""

import json
import re
import socket
import time
from concurrent.futures import ThreadPoolExecutor

from tests.harness import engines
from tests.runtime.scratch import SETTINGS, Scratch, main_script
from tools.setup.paths import ADDON

GUIDE = (ADDON / "docs/editor.md").read_text("utf-8")
TOY = "def purr(times):\n    return 'r' * times\n"


class Client:
    """As much of the Debug Adapter Protocol as this needs."""

    def __init__(self, port):
        deadline = time.monotonic() + 60
        while (link := socket.socket()).connect_ex(("127.0.0.1", port)):
            link.close()
            assert time.monotonic() < deadline, "debugpy never listened"
            time.sleep(0.1)
        link.settimeout(60)
        self._link, self._input, self._sent = link, link.makefile("rb"), 0

    def send(self, command, **arguments):
        self._sent += 1
        request = {"seq": self._sent, "type": "request", "command": command, "arguments": arguments}
        body = json.dumps(request).encode()
        self._link.sendall(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))

    def wait_for(self, name):
        while True:
            length = int(self._input.readline().split(b":")[1])
            self._input.readline()
            message = json.loads(self._input.read(length))
            if name in (message.get("event"), message.get("command")):
                return message.get("body")

    def ask(self, command, **arguments):
        self.send(command, **arguments)
        return self.wait_for(command)

    def close(self):
        self._input.close()
        self._link.close()


def test_a_breakpoint_stops_a_script_and_shows_its_variables(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    body = "import toy\nprint(toy.purr(3))"
    packages = json.dumps(str(engines.packages()))
    settings = f"{SETTINGS}[pythonscript]\nextra_paths=PackedStringArray({packages})\n"
    files = {"project.godot": settings, "main.py": main_script(body), "toy.py": TOY}
    scratch = Scratch(tmp_path, files)
    toy = str(scratch.folder / "toy.py")
    launch = json.loads(re.search(r"```json\n(.*?)```", GUIDE, re.DOTALL)[1])

    with ThreadPoolExecutor() as pool:
        playing = pool.submit(scratch.play, variables={"PYTHONSCRIPT_DEBUGPY": str(port)})
        client = Client(port)
        try:
            client.ask("initialize", adapterID="test", pathFormat="path", linesStartAt1=True)
            client.send("attach", **launch)
            client.ask("setBreakpoints", source={"path": toy}, breakpoints=[{"line": 2}])
            client.send("configurationDone")
            thread = client.wait_for("stopped")["threadId"]
            frame = client.ask("stackTrace", threadId=thread)["stackFrames"][0]
            value = client.ask("evaluate", expression="times", frameId=frame["id"])["result"]
            client.ask("continue", threadId=thread)
            assert "rrr" in playing.result()
        finally:
            client.close()
    assert (frame["source"]["path"], frame["line"], value) == (toy, 2, "3")


def test_without_debugpy_the_game_says_so_and_runs(tmp_path):
    scratch = Scratch(tmp_path, {"main.py": main_script("print(1 / 0)")})
    result = scratch.run("--quit-after", "5", variables={"PYTHONSCRIPT_DEBUGPY": "5678"})
    missing, division = result.problems
    assert "No module named 'debugpy'" in missing
    assert "(res://main.py:6)" in division
