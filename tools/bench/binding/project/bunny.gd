extends Sprite2D

var speed: Vector2


func _ready() -> void:
	speed = Vector2(randf_range(50, 200), randf_range(50, 200))


func _process(delta: float) -> void:
	speed.y += 500.0 * delta
	var place := position + speed * delta
	if place.x < 0.0 or place.x > 800.0:
		speed.x = -speed.x
	if place.y > 600.0:
		place.y = 600.0
		speed.y *= -0.85
	position = place
