"""The addon's part of the editor. It needs no enabling, so no export can lack Python."""

import godot
from godot import EditorPlugin, _packages
from godot._export import requirements
from godot._export.plugin import PythonExportPlugin
from godot._export.runtime import ExportError

_INSTALL = "Install Python Packages"


class PythonEditorPlugin(EditorPlugin):
    def _enter_tree(self) -> None:
        self._exporter = PythonExportPlugin()
        self.add_export_plugin(self._exporter)
        self.add_tool_menu_item(_INSTALL, _install_packages)
        if not requirements.is_current(_packages.host()):
            godot.print(f"requirements.txt has changed: choose Project > Tools > {_INSTALL}.")

    def _exit_tree(self) -> None:
        self.remove_tool_menu_item(_INSTALL)
        self.remove_export_plugin(self._exporter)
        del self._exporter


def _install_packages() -> None:
    try:
        folder = requirements.install(_packages.host())
    except (ExportError, OSError) as error:
        godot.push_error(str(error))
    else:
        godot.print(f"Installed in {folder}." if folder else "There is no res://requirements.txt.")
