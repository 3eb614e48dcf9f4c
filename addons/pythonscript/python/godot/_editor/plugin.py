"""The addon's part of the editor. It needs no enabling, so no export can lack Python."""

import importlib
from pathlib import Path

import godot
from godot import EditorPlugin, Engine, ProjectSettings, _packages
from godot._export import requirements
from godot._export.plugin import PythonExportPlugin
from godot._export.runtime import ExportError

_INSTALL = "Install Python Packages"
_WAS_DISCOVERED = Engine.get_main_loop() is not None  # rather than loaded at start-up


class PythonEditorPlugin(EditorPlugin):
    def _enter_tree(self) -> None:
        self._exporter = PythonExportPlugin()
        self.add_export_plugin(self._exporter)
        self.add_tool_menu_item(_INSTALL, _install_packages)
        if _WAS_DISCOVERED and godot.DisplayServer.get_name() == "headless":
            self._wait_for_help()
        if not requirements.is_current(_project(), _packages.host()):
            godot.print(f"requirements.txt has changed: choose Project > Tools > {_INSTALL}.")

    def _exit_tree(self) -> None:
        self.remove_tool_menu_item(_INSTALL)
        self.remove_export_plugin(self._exporter)
        del self._exporter

    def _wait_for_help(self) -> None:
        """An editor that has just discovered the addon reloads its help on a thread, and crashes
        if it quits meanwhile, as `--import` does. The inspector waits for that thread."""
        inspector = godot.EditorInterface.get_inspector()
        inspector.edit(self)
        inspector.edit(None)


def _install_packages() -> None:
    try:
        folder = requirements.install(_project(), _packages.host())
    except (ExportError, OSError) as error:
        godot.push_error(str(error))
    else:
        importlib.invalidate_caches()
        godot.print(f"Installed in {folder}." if folder else "There is no res://requirements.txt.")


def _project() -> Path:
    return Path(ProjectSettings.globalize_path("res://"))
