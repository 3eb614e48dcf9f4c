"""What the C core must know to call a method."""

import json
import re

from .api import OBJECT, Api, Entry, accepts_none, python_name, result_of

# Mirrored in src/method.h.
STATIC, CONST, VARARG, RELEASES_GIL, RETURNS_REFERENCE = 1, 2, 4, 8, 16
CHANGES_ARRAY, STORES_ITEM, SERIALIZES = 32, 64, 128

# These may wait for another thread, which may need the GIL to load or run a script.
_BLOCKING_CLASSES = {
    *("ResourceLoader", "ResourceSaver", "Thread", "Mutex", "Semaphore", "WorkerThreadPool"),
    *("EditorInterface", "EditorFileSystem", "EditorExportPlatform", "InstancePlaceholder"),
}
# These run other scripts, which may do the same. Accessors do not, and must stay fast.
_DISPATCHING_CLASSES = {"Object", "Node", "SceneTree", "Viewport", "PackedScene"}
_ACCESSOR = re.compile(r"(get|is|has|can|find)_|set_(?!script)|tr$")
_BLOCKING_METHOD = re.compile(
    r"delay_|execute|read_(string|buffer)_from_stdin|alert|force_(draw|sync)|callv|wait"
    r"|script_debug$"
)
_STORING_METHODS = {"append", "push_back", "insert", "set", "fill"}
# What these take leaves the process, so a Python object inside it would be lost.
_SERIALIZING_METHOD = re.compile(
    r"(\w+\.(rpc|rpc_id|store_var|put_var|encode_var)|None\.var_to_\w+|ConfigFile\.set_value"
    r"|JSON\.(stringify|from_native)|Marshalls\.variant_to_base64|ProjectSettings\.set_setting)$"
)


def flags(api: Api, owner: str | None, method: Entry) -> int:
    name = method["name"]
    blocks = (
        (method["is_vararg"] and owner is not None)
        or owner in _BLOCKING_CLASSES
        or (owner in _DISPATCHING_CLASSES and not _ACCESSOR.match(name))
        or _BLOCKING_METHOD.match(name)
    )
    is_packed = re.fullmatch(r"Packed\w+Array", owner or "") is not None
    changes_array = is_packed and not method.get("is_const", False)
    return int(
        STATIC * (owner is None or method["is_static"])
        | CONST * method.get("is_const", False)
        | VARARG * method["is_vararg"]
        | RELEASES_GIL * bool(blocks)
        | RETURNS_REFERENCE * api.is_ref_counted(result_of(method))
        | CHANGES_ARRAY * changes_array
        | STORES_ITEM * (changes_array and name in _STORING_METHODS)
        | SERIALIZES * bool(_SERIALIZING_METHOD.match(f"{owner}.{name}"))
    )


def spec(api: Api, method: Entry) -> tuple[object, ...]:
    """As godot._methods.describe_method reads it."""
    arguments = method.get("arguments", [])
    if method["is_vararg"]:  # The dump gives print() and its like one argument that they lack.
        arguments = [each for each in arguments if not re.fullmatch(r"arg\d", each["name"])]
    types = bytes(api.number(each["type"]) for each in arguments)
    return (
        method["hash"],
        api.number(result_of(method)),
        types,
        tuple(
            (each["type"], accepts_none(each)) if number == OBJECT else None
            for each, number in zip(arguments, types, strict=True)
        ),
        tuple(python_name(each["name"]) for each in arguments),
        tuple(_default(api, each) for each in arguments if "default_value" in each),
    )


def _default(api: Api, argument: Entry) -> object:
    """A Python value, or a list that holds the engine's text for one."""
    text = argument["default_value"]
    if text.startswith(("Array[", "[]")) or re.fullmatch(r"Packed\w+\(\)", text):
        return ()
    if text == "null" and argument["type"] not in (*api.classes, "Variant"):
        return 0  # a pointer
    try:
        return json.loads(text.removeprefix("&"), strict=False)
    except ValueError:
        return [text]
