extends Node3D

signal ticked(number: int)

var _swarm: MultiMesh
var _rows := PackedFloat32Array()
var _velocities := PackedVector3Array()


func _ready() -> void:
	ticked.connect(_on_ticked)


func _on_ticked(_number: int) -> void:
	pass


func method_call(count: int) -> void:
	for _i: int in count:
		get_child_count()


func method_call_with_argument(count: int) -> void:
	var step := Vector3(0.001, 0, 0)
	for _i: int in count:
		translate(step)


func property_get(count: int) -> void:
	for _i: int in count:
		var _place: Vector3 = position


func property_set(count: int) -> void:
	var place := Vector3(1, 2, 3)
	for _i: int in count:
		position = place


func signal_emit(count: int) -> void:
	for number: int in count:
		ticked.emit(number)


func vector_arithmetic(count: int) -> void:
	var place := Vector3()
	var velocity := Vector3(1, 2, 3)
	for _i: int in count:
		place = place + velocity * 0.016


func transform_arithmetic(count: int) -> void:
	var turn := Transform3D(Basis(Vector3.UP, 0.1), Vector3.ONE)
	var place := Vector3.ONE
	var total := Transform3D()
	for _i: int in count:
		total = total * turn
		var _moved: Vector3 = total * place


func prepare_swarm(swarm: MultiMesh) -> void:
	_swarm = swarm
	for _i: int in swarm.instance_count:
		_rows.append_array([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0])
		_velocities.append(Vector3(randf(), randf(), randf()))


func move_swarm(count: int) -> void:
	for _i: int in count:
		var at := 3
		for velocity: Vector3 in _velocities:
			var step := velocity * 0.016
			_rows[at] += step.x
			_rows[at + 4] += step.y
			_rows[at + 8] += step.z
			at += 12
		_swarm.buffer = _rows
