from godot import Sprite2D, Vector2, exposed, randf_range


@exposed
class Bunny(Sprite2D):
    def _ready(self) -> None:
        self.speed = Vector2(randf_range(50, 200), randf_range(50, 200))

    def _process(self, delta: float) -> None:
        speed = self.speed
        speed.y += 500.0 * delta
        place = self.position + speed * delta
        if place.x < 0.0 or place.x > 800.0:
            speed.x = -speed.x
        if place.y > 600.0:
            place.y = 600.0
            speed.y *= -0.85
        self.position = place
