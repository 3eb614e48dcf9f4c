extends RefCounted


class Ball:
	var height: float
	var speed := 0.0
	var bounces := 0

	func _init(first_height: float) -> void:
		height = first_height

	func step(delta: float) -> void:
		speed -= 9.8 * delta
		height += speed * delta
		if height < 0.0:
			height = 0.0
			speed *= -0.8
			bounces += 1


func integers() -> int:
	var longest := 0
	for start: int in range(1, 1000):
		var number := start
		var steps := 0
		while number != 1:
			@warning_ignore("integer_division")
			number = number / 2 if number % 2 == 0 else 3 * number + 1
			steps += 1
		longest = maxi(longest, steps)
	return longest


func floats() -> int:
	var x := 1.0
	var y := 0.0
	var speed_x := 0.0
	var speed_y := 1.1
	for _i: int in 30_000:
		var distance := sqrt(x * x + y * y)
		var pull := 0.001 / (distance * distance * distance)
		speed_x -= x * pull
		speed_y -= y * pull
		x += speed_x * 0.001
		y += speed_y * 0.001
	return int(x * 1_000_000.0)


func lists() -> int:
	var numbers := PackedInt64Array()
	var state := 1
	for _i: int in 500:
		state = state * 75 % 65_537
		numbers.append(state)
	for index: int in range(1, numbers.size()):
		var number := numbers[index]
		var place := index
		while place > 0 and numbers[place - 1] > number:
			numbers[place] = numbers[place - 1]
			place -= 1
		numbers[place] = number
	var total := 0
	for index: int in numbers.size():
		total += index * numbers[index]
	return total


func calls() -> int:
	return _fibonacci(21)


func dictionaries() -> int:
	var counts: Dictionary[int, int] = {}
	var state := 1
	for _i: int in 20_000:
		state = state * 75 % 65_537
		var key := state % 1000
		counts[key] = counts.get(key, 0) + 1
	var total := 0
	for key: int in counts:
		total += key * counts[key]
	return total


func classes() -> int:
	var balls: Array[Ball] = []
	for number: int in 200:
		balls.append(Ball.new(1.0 + number * 0.01))
	for _i: int in 100:
		for ball: Ball in balls:
			ball.step(0.02)
	var total := 0
	for ball: Ball in balls:
		total += ball.bounces
	return total


@warning_ignore("integer_division")
func grid() -> int:
	var side := 100
	var is_wall := PackedByteArray()
	is_wall.resize(side * side)
	var state := 1
	for cell: int in side * side:
		state = state * 75 % 65_537
		var row := cell / side
		var column := cell % side
		var is_edge := row == 0 or column == 0 or row == side - 1 or column == side - 1
		is_wall[cell] = int(is_edge or state % 5 == 0)
	var distances := PackedInt32Array()
	distances.resize(side * side)
	distances.fill(-1)
	var steps := PackedInt32Array([1, -1, side, -side])
	var queue := PackedInt32Array([side * side / 2 + side / 2])
	distances[queue[0]] = 0
	var head := 0
	var total := 0
	while head < queue.size():
		var cell := queue[head]
		head += 1
		total += distances[cell]
		for step: int in steps:
			var neighbour := cell + step
			if not is_wall[neighbour] and distances[neighbour] < 0:
				distances[neighbour] = distances[cell] + 1
				queue.append(neighbour)
	return total


func strings() -> int:
	var lines := PackedStringArray()
	for number: int in 3000:
		lines.append("level_" + str(number) + "=" + str(number * 7))
	var total := 0
	for line: String in "\n".join(lines).split("\n"):
		var parts := line.split("=")
		if parts[0].ends_with("7"):
			total += parts[1].to_int()
		total += parts[0].to_upper().length()
	return total


func _fibonacci(number: int) -> int:
	if number < 2:
		return number
	return _fibonacci(number - 1) + _fibonacci(number - 2)
