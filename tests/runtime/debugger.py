"""The editor's end of the engine's debugger protocol, on a loopback port of its own."""

import socket
import struct
from collections import namedtuple
from concurrent.futures import ThreadPoolExecutor

Stop = namedtuple("Stop", "reason stack")
Timing = namedtuple("Timing", "calls own total")
NIL, BOOL, INT, FLOAT, STRING, VECTOR2, OBJECT, DICTIONARY, ARRAY = 0, 1, 2, 3, 4, 5, 24, 27, 28
STRING_NAME = 21
_WIDE = 1 << 16
_MAIN_THREAD = 1


def encode(value):
    match value:
        case bool():
            return struct.pack("<II", BOOL, value)
        case int():
            return struct.pack("<Iq", INT | _WIDE, value)
        case str():
            text = value.encode()
            return struct.pack("<II", STRING, len(text)) + text + bytes(-len(text) % 4)
    return struct.pack("<II", ARRAY, len(value)) + b"".join(map(encode, value))


class Decoder:
    def __init__(self, data):
        self._data, self._position = data, 0

    def take(self, layout):
        values = struct.unpack_from(f"<{layout}", self._data, self._position)
        self._position += struct.calcsize(f"<{layout}")
        return values if len(values) > 1 else values[0]

    def value(self):
        header = self.take("I")
        kind, is_wide = header & 0xFF, header & _WIDE
        layouts = {BOOL: "I", INT: "iq", FLOAT: "fd", VECTOR2: ["2f"], OBJECT: "QQ"}
        if kind in layouts:
            return self.take(layouts[kind][bool(is_wide)])
        if kind in (STRING, STRING_NAME):
            length = self.take("I")
            return self.take(f"{length}s{-length % 4}x").decode()
        if kind == ARRAY:
            return [self.value() for _ in range(self.take("I"))]
        if kind == DICTIONARY:
            return {self.value(): self.value() for _ in range(self.take("I"))}
        assert kind == NIL, f"this decoder lacks the Variant type {kind}"
        return None


class Debugger:
    def __init__(self, scratch, breakpoints):
        with socket.create_server(("127.0.0.1", 0)) as server:
            server.settimeout(60)
            address = f"tcp://127.0.0.1:{server.getsockname()[1]}"
            places = ",".join(f"{file}:{line}" for file, line in breakpoints)
            options = ["--remote-debug", address, "--breakpoints", places, "--max-fps", "60"]
            self._pool = ThreadPoolExecutor()
            self._game = self._pool.submit(scratch.run, *options, "--quit-after", "1800")
            self._link, _ = server.accept()
        self._link.settimeout(60)
        self._input = self._link.makefile("rb")

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._input.close()
        self._link.close()
        self._pool.shutdown()

    def result(self):
        return self._game.result()

    def send(self, command, *arguments):
        message = encode([command, _MAIN_THREAD, list(arguments)])
        self._link.sendall(struct.pack("<I", len(message)) + message)

    def receive(self, *names):
        while header := self._input.read(4):
            decoder = Decoder(self._input.read(struct.unpack("<I", header)[0]))
            decoder.take("II")  # An array of three follows.
            if (name := decoder.value()) in names:
                decoder.value()
                return name, decoder.value()
        raise AssertionError(f"the game ended before {names}:\n{self.result().stdout}")

    def wait_for(self, name):
        return self.receive(name)[1]

    def next_stop(self):
        reason = self.wait_for("debug_enter")[1]
        self.send("get_stack_dump")
        fields = self.wait_for("stack_dump")[1:]
        return Stop(reason, list(zip(fields[::3], fields[1::3], fields[2::3], strict=True)))

    def go(self, command):
        self.send(command)
        return self.next_stop()

    def variables(self, frame):
        self.send("get_stack_frame_vars", frame)
        found = {"locals": {}, "members": {}, "globals": {}}
        for _ in range(self.wait_for("stack_frame_vars")[0]):
            name, scope, _, value, *_ = self.wait_for("stack_frame_var")
            list(found.values())[scope][name] = value
        return found

    def evaluate(self, expression, frame):
        self.send("evaluate", expression, frame)
        return self.wait_for("evaluation_return")[3]

    def profile(self, frames):
        """Each frame's timings, by the function's signature."""
        self.send("profiler:servers", True, [64, False])
        signatures, timings = {}, []
        while len(timings) < frames:
            name, fields = self.receive("servers:function_signature", "servers:profile_frame")
            if name == "servers:function_signature":
                signatures[fields[1]] = fields[0]
                continue
            position = 7
            for _ in range(fields[6]):  # The engine's servers come before the scripts.
                position += 2 + fields[position + 1]
            rows = [fields[at : at + 5] for at in range(position + 1, len(fields), 5)]
            timings.append({signatures[row[0]]: Timing(*row[1:4]) for row in rows})
        self.send("profiler:servers", False)
        self.wait_for("servers:profile_total")
        return timings
