"""Each method does `count` operations. cases.gd does the same, line for line."""

import numpy
from godot import Basis, MultiMesh, Node3D, Transform3D, Vector3, exposed, signal


@exposed
class Cases(Node3D):
    ticked = signal(int)

    def _ready(self) -> None:
        self.ticked.connect(self._on_ticked)

    def _on_ticked(self, number: int) -> None:
        pass

    def method_call(self, count: int) -> None:
        for _ in range(count):
            self.get_child_count()

    def method_call_with_argument(self, count: int) -> None:
        step = Vector3(0.001, 0, 0)
        for _ in range(count):
            self.translate(step)

    def property_get(self, count: int) -> None:
        for _ in range(count):
            _place = self.position

    def property_set(self, count: int) -> None:
        place = Vector3(1, 2, 3)
        for _ in range(count):
            self.position = place

    def signal_emit(self, count: int) -> None:
        for number in range(count):
            self.ticked.emit(number)

    def vector_arithmetic(self, count: int) -> None:
        place, velocity = Vector3(), Vector3(1, 2, 3)
        for _ in range(count):
            place = place + velocity * 0.016

    def transform_arithmetic(self, count: int) -> None:
        turn, place = Transform3D(Basis(Vector3.UP, 0.1), Vector3.ONE), Vector3.ONE
        total = Transform3D()
        for _ in range(count):
            total = total * turn
            _moved = total * place

    def prepare_swarm(self, swarm: MultiMesh) -> None:
        self._swarm = swarm
        self._rows = numpy.tile(numpy.eye(3, 4, dtype="f4"), (swarm.instance_count, 1, 1))
        self._velocities = numpy.random.default_rng(1).random((swarm.instance_count, 3), "f4")

    def move_swarm(self, count: int) -> None:
        for _ in range(count):
            self._rows[:, :, 3] += self._velocities * 0.016
            self._swarm.buffer = self._rows.data
