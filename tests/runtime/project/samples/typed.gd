extends RefCounted

var numbers: Array[int] = []
var prices: Dictionary[String, float] = {}
var kept: Array


func _init(first: Array[int] = []) -> void:
	numbers = first


static func total(items: Array[int]) -> int:
	return items.reduce(func(sum: int, each: int) -> int: return sum + each, 0)


func describe(names: Array[StringName], stock: Dictionary[String, int], nodes: Array[Node]) -> Array:
	return [names[0], stock["yarn"], nodes.size()]


func run(code: String, target: Variant) -> Variant:
	var script := GDScript.new()
	script.source_code = "func run(it, helper):\n\t" + code.replace("; ", "\n\t")
	script.reload()
	return script.new().run(target, self)
