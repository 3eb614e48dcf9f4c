extends Node

signal spoke(text: String, volume: int)

var count := 3
var heard := []


func echo(value: Variant) -> Variant:
	return value


func type_of(value: Variant) -> int:
	return typeof(value)


func use(gadget: Node) -> Array:
	gadget.color = "green"
	gadget.serial += 1
	gadget.moved.connect(func(index: int, place: String) -> void: heard.append([index, place]))
	gadget.removed.emit()
	return [gadget.add(1, 2), gadget.add(1), gadget.color, gadget.LIMIT]


func make(path: String) -> Object:
	return load(path).new(42)


func await_python(gadget: Node) -> int:
	return await gadget.double_later(21) + 1


func read_all(target: Object, names: Array) -> Array:
	return names.map(func(each: String) -> Variant: return target.get(each))
