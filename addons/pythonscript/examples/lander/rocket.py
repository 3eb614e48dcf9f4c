from dataclasses import dataclass

from godot import CharacterBody2D, Input, Polygon2D, Vector2, export, exposed, onready, signal


@dataclass(frozen=True)
class Touchdown:
    x: float
    speed: float
    fuel: float


@exposed(class_name="Rocket")
class Rocket(CharacterBody2D):
    thrust = export(float, default=150.0, range=(0, 400), group="Engine")
    tank = export(float, default=12.0, suffix="s", group="Engine")
    flame = onready(Polygon2D, "Flame")
    touched_down = signal(touchdown=Touchdown)

    def __init__(self) -> None:
        self.gravity = 0.0
        self.fuel = 0.0

    def launch(self, place: Vector2, gravity: float) -> None:
        self.position = place
        self.velocity = Vector2.ZERO
        self.gravity = gravity
        self.fuel = self.tank
        self.set_physics_process(True)

    def _physics_process(self, delta: float) -> None:
        push = Vector2(
            Input.get_axis("ui_left", "ui_right") / 2, -Input.get_action_strength("ui_up")
        )
        push = push if self.fuel > 0 else Vector2.ZERO
        self.fuel = max(self.fuel - push.length() * delta, 0)
        self.flame.visible = push.y < 0
        self.velocity += (push * self.thrust + Vector2.DOWN * self.gravity) * delta
        is_lost = not self.get_viewport_rect().grow(200).has_point(self.position)
        if self.move_and_collide(self.velocity * delta) or is_lost:
            self.set_physics_process(False)
            self.flame.hide()
            self.touched_down.emit(Touchdown(self.position.x, self.velocity.length(), self.fuel))
