"""The resource that stands for a .py file. It runs the file only when asked about its class."""

import sys
from types import ModuleType
from typing import Any

import _godot
import godot
from godot import Engine, ResourceLoader, ScriptExtension, _classes, _errors, _exposed
from godot._object import ClassOrInstanceNew, ObjectBase
from godot._script import extension, modules, signatures, statics
from godot._script.class_info import ClassInfo

_scripts_by_class: dict[type, "PythonScript"] = {}


def script_of(cls: type) -> "PythonScript":
    """The script of the class's file if it is the exposed one, or else a script with no file."""
    if cls not in _scripts_by_class:
        module = sys.modules.get(cls.__module__)
        path = getattr(module, "__file__", None) or ""
        script: Any
        if module and _exposed.class_of(module) is cls and path.startswith("res://"):
            script = ResourceLoader.load(path)
        else:
            script, module = extension.create(PythonScript), None
        script.adopt(cls, module)
    return _scripts_by_class[cls]


def loaded_scripts() -> list["PythonScript"]:
    return list(dict.fromkeys(_scripts_by_class.values()))


class PythonScript(ScriptExtension):
    def __init__(self) -> None:
        self._source = self._file = ""
        self._module: ModuleType | None = None
        self._info: ClassInfo | None = None  # A broken reload keeps the last good one.
        self._has_run = self._is_broken = False
        self._placeholders: set[int] = set()

    def read_from(self, file: str, source: str) -> None:
        self._file, self._source = file, source
        if "exposed" in source:
            self._offer(statics.names_in(source))

    def adopt(self, cls: type, module: ModuleType | None, is_changed: bool = False) -> None:
        if is_changed or self._info is None or self._info.cls is not cls:
            self._info = ClassInfo(cls)
            self._offer([name for name in self._info.static_methods if name[0] != "_"])
        self._module, self._has_run = module, True
        _scripts_by_class[cls] = self

    def attach_to(self, target: ObjectBase, cls: type) -> tuple[Any, int]:
        return _godot.attach(target, cls, self._info, self, self._get_language())

    def instantiate(self, *arguments: object) -> Any:
        if (info := self._class_info()) is None:
            raise TypeError(f"{self.resource_path} has no @exposed class")
        return info.cls(*arguments)

    new: Any = ClassOrInstanceNew(instantiate)

    def __getattr__(self, name: str) -> Any:
        """The class's constants and static methods, as a GDScript resource has them."""
        if name.startswith("_") or (info := self._class_info()) is None:
            raise AttributeError(f"'PythonScript' object has no attribute {name!r}")
        return getattr(info.cls, name)

    def _get(self, name: str) -> Any:
        info = self._class_info() if name[:1].isupper() else None
        return info.constants.get(name) if info else None

    def _offer(self, names: list[str]) -> None:
        for name in names:
            statics.offer(name, PythonScript)

    def _class_info(self) -> ClassInfo | None:
        # Other files are left alone: the editor loads every one that it finds.
        if not self._has_run and "exposed" in self._source:
            self._run()
        return self._info

    def _run(self) -> None:
        """Another thread may be at it too; `import` makes the second wait for the first."""
        is_first = self._module is None and bool(self._file)
        try:
            if is_first:
                self._module = modules.from_file(self._file)
            else:
                from godot._script import reloading

                self._module = self._module or modules.private(self.resource_path)
                reloading.run_again(self._module, self._source)
            if cls := _exposed.class_of(self._module):
                self.adopt(cls, self._module, is_changed=not is_first)
            self._is_broken = cls is None and self._info is not None
        except BaseException as error:
            self._is_broken = True
            _errors.report(error)
        self._has_run = True

    def _reload(self, keep_state: bool) -> int:
        path, earlier = self.resource_path, self._info
        self._module = self._module or modules.imported(path)
        if self._module is None and godot.FileAccess.file_exists(path):
            self._file = path
        if self._module is None and "exposed" not in self._source:
            return godot.OK
        self._run()
        if earlier and self._info and self._info is not earlier:
            self._move_instances(self._info)
        if self._module and not self._is_broken:
            for script in loaded_scripts():
                if script is not self and script._extends_a_class_of(self._module):
                    script._reload(keep_state)
        self._update_exports()
        return godot.ERR_PARSE_ERROR if self._is_broken else godot.OK

    def _extends_a_class_of(self, module: ModuleType) -> bool:
        bases = self._info.cls.__bases__ if self._module and self._info else ()
        return any(base.__module__ == module.__name__ for base in bases)

    def _move_instances(self, info: ClassInfo) -> None:
        from godot._script import reloading

        for instance in _godot.instances_of(self):
            if instance.is_class(info.cls.__engine_class__):
                instance.__class__ = info.cls
                reloading.renew_members(instance)
                _godot.refresh(instance, info)
                instance.notify_property_list_changed()

    def _can_instantiate(self) -> bool:
        info = self._class_info()
        if self._is_abstract():
            return False
        if Engine.is_editor_hint():
            return self._is_tool() and not self._is_broken and not _is_recovering()
        if info is None and not self._is_broken:
            _errors.report_text("This script has no @exposed class.", self.resource_path)
        return info is not None

    def _instance_create(self, target: godot.Object) -> int:
        if (info := self._class_info()) is None:
            return 0
        if not isinstance(target, _classes.class_for(base := info.cls.__engine_class__)):
            text = f"{info.cls.__name__} extends {base}, so it cannot be the script of a "
            _errors.report_text(f"{text}{target.get_class()}.", self.resource_path)
            return 0
        instance, handle = self.attach_to(target, info.cls)
        try:
            instance.__init__()
        except BaseException as error:
            _errors.report(error)
        return handle if target.get_script() == self else 0  # __init__ may have removed it.

    def _placeholder_instance_create(self, target: godot.Object) -> int:
        handle = _godot.create_placeholder(self._get_language(), self, target)
        self._placeholders.add(handle)
        self._fill_placeholders([handle])
        return handle

    def _placeholder_erased(self, placeholder: int) -> None:
        self._placeholders.discard(placeholder)

    def _update_exports(self) -> None:
        self._fill_placeholders(list(self._placeholders))

    def _fill_placeholders(self, handles: list[int]) -> None:
        if self._is_placeholder_fallback_enabled() or not self._info or not handles:
            return
        path = self.resource_path
        heading = {"name": path.rpartition("/")[2], "hint_string": path, "type": 0}
        heading["usage"] = godot.PROPERTY_USAGE_CATEGORY
        properties = godot.Array([heading, *self._info.properties()])
        for handle in handles:
            defaults = {name: self._info.default(name) for name in self._info.exports}
            _godot.update_placeholder(handle, properties, godot.Dictionary(defaults))

    def _is_placeholder_fallback_enabled(self) -> bool:
        """While this is so, a node keeps whatever values its scene stores."""
        return self._class_info() is None or self._is_broken

    def _is_valid(self) -> bool:
        self._class_info()
        return not self._is_broken

    def _is_tool(self) -> bool:
        return (info := self._class_info()) is not None and _exposed.is_tool(info.cls)

    def _is_abstract(self) -> bool:
        return (info := self._class_info()) is not None and _exposed.is_abstract(info.cls)

    def _get_global_name(self) -> str:
        # The engine asks this of every script that it loads, and most need not run for it.
        info = self._class_info() if "class_name" in self._source else None
        return _exposed.global_name(info.cls) if info else ""

    def _get_class_icon_path(self) -> str:
        icon = vars(info.cls).get("__class_icon__", "") if (info := self._class_info()) else ""
        return _exposed.icon_path(icon, self.resource_path)

    def _get_rpc_config(self) -> Any:
        return info.rpc_configuration() if (info := self._class_info()) else {}

    def _get_language(self) -> Any:
        return extension.single(godot._script.language.PythonLanguage)

    def _editor_can_reload_from_file(self) -> bool:
        return True

    def _has_source_code(self) -> bool:
        return bool(self._source)

    def _get_source_code(self) -> str:
        return self._source

    def _set_source_code(self, code: str) -> None:
        self._source = code

    def _get_instance_base_type(self) -> str:
        return info.cls.__engine_class__ if (info := self._class_info()) else ""

    def _get_base_script(self) -> "PythonScript | None":
        parents = info.cls.__mro__[1:] if (info := self._class_info()) else ()
        return next((script_of(each) for each in parents if "__is_tool__" in vars(each)), None)

    def _inherits_script(self, script: godot.Script) -> bool:
        base = self._get_base_script()
        return script == self or (base is not None and base._inherits_script(script))

    def _instance_has(self, target: godot.Object) -> bool:
        return bool(target.get_script() == self)

    def _has_method(self, method: str) -> bool:
        if (info := self._class_info()) is None:
            return False
        # GDScript takes `_init` for the signature of `new`.
        return info.has_constructor if method == "_init" else method in info.methods

    def _has_static_method(self, method: str) -> bool:
        return (info := self._class_info()) is not None and method in info.static_methods

    def _get_method_info(self, method: str) -> dict[str, Any]:
        if method == "_init" and (info := self._class_info()) and info.has_constructor:
            return signatures.constructor(info.cls, self._get_global_name())
        return next((each for each in self._get_script_method_list() if each["name"] == method), {})

    def _get_script_method_list(self) -> list[dict[str, Any]]:
        return info.method_list() if (info := self._class_info()) else []

    def _has_script_signal(self, signal: str) -> bool:
        return (info := self._class_info()) is not None and signal in info.signals

    def _get_script_signal_list(self) -> list[dict[str, Any]]:
        signals = info.signals if (info := self._class_info()) else {}
        return [each.describe(name) for name, each in signals.items()]

    def _get_script_property_list(self) -> list[dict[str, Any]]:
        info = self._class_info()
        return info.properties() + statics.as_properties(info.constants) if info else []

    def _has_property_default_value(self, name: str) -> bool:
        return (info := self._class_info()) is not None and name in info.exports

    def _get_property_default_value(self, name: str) -> Any:
        return self._info.default(name) if self._info and name in self._info.exports else None

    def _get_constants(self) -> dict[str, Any]:
        return info.constants if (info := self._class_info()) else {}

    def _get_members(self) -> list[str]:
        return list(info.exports) if (info := self._class_info()) else []

    def _get_member_line(self, member: str) -> int:
        from godot._editor import outline

        return outline.line_of(member, self._source)

    def _get_doc_class_name(self) -> str:
        return self._get_global_name() or f'"{self.resource_path.removeprefix("res://")}"'

    def _get_documentation(self) -> list[dict[str, Any]]:
        from godot._editor import documentation

        if (info := self._class_info()) is None:
            return []
        return [documentation.page(info, self._get_doc_class_name(), self.resource_path)]


def _is_recovering() -> bool:
    return "--recovery-mode" in godot.OS.get_cmdline_args()
