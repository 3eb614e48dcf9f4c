from godot import RefCounted, exposed


@exposed
class Habit(RefCounted):
    age = 1

    def reset(self):
        self._init()

    def _init(self): ...
