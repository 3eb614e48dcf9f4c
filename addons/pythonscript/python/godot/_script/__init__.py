"""Python as one of the engine's script languages."""

import _godot
from godot import Engine, ResourceLoader, ResourceSaver
from godot._script import extension, language, resource_format, script


def register() -> None:
    for cls in (
        language.PythonLanguage,
        script.PythonScript,
        resource_format.PythonScriptLoader,
        resource_format.PythonScriptSaver,
    ):
        extension.register(cls)
    _godot.register_method("PythonScript", "new", "instantiate")
    Engine.register_script_language(extension.single(language.PythonLanguage))
    ResourceLoader.add_resource_format_loader(extension.single(resource_format.PythonScriptLoader))
    ResourceSaver.add_resource_format_saver(extension.single(resource_format.PythonScriptSaver))
    extension.single(language.PythonLanguage).attach_debugger()
    if Engine.is_editor_hint():
        from godot._editor import hooks

        hooks.install()
        extension.single(language.PythonLanguage).at_first_frame.append(hooks.editor_ready)


def unregister() -> None:
    ResourceSaver.remove_resource_format_saver(extension.single(resource_format.PythonScriptSaver))
    ResourceLoader.remove_resource_format_loader(
        extension.single(resource_format.PythonScriptLoader)
    )
    python = extension.single(language.PythonLanguage)
    python.detach_debugger()
    Engine.unregister_script_language(python)
    python.free()
