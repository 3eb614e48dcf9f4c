"""The steps that src/entry.c runs when the engine starts and stops."""

import atexit
import gc
import sys

import _godot
import godot
from godot import (
    _classes,
    _conversions,
    _errors,
    _loans,
    _methods,
    _standard_library,
    _streams,
    _tasks,
    _typed_calls,
)

# How long a busy Python thread can make each of the engine's callbacks wait.
_SWITCH_SECONDS = 0.001
_OBJECTS_AT_START = 200_000


def start() -> None:
    _godot.set_hooks(
        class_for=_classes.class_for,
        describe_method=_methods.describe_method,
        simplify=_conversions.simplify,
        callable_owner=_conversions.callable_owner,
        finish_call=_tasks.finish_call,
        cancel_tasks=_tasks.cancel_owned,
        tasks_by_owner=_tasks.by_owner,
        task_type=_tasks.Task,
        report=_errors.report,
        retry_call=_typed_calls.retry_call,
        type_result=_typed_calls.type_result,
        loan_type=_loans.Loan,
        settle_loans=_loans.settle,
        make_box=_conversions.make_box,
    )
    _put_off_collections()
    _standard_library.adapt()
    from godot import _compiled, _debugpy, _importer, _packages, _script

    sys.setswitchinterval(_SWITCH_SECONDS)
    sys.argv = [godot.OS.get_executable_path(), *godot.OS.get_cmdline_user_args()]
    sys.path += _packages.folders()
    _compiled.add_setting()
    _importer.install()
    _errors.install_hooks()
    _streams.redirect()
    _script.register()
    if _debugpy.is_on:
        try:
            _debugpy.wait_for_client()
        except (ImportError, OSError, RuntimeError, ValueError) as error:
            _errors.report(error)


def _put_off_collections() -> None:
    """Until the first frame, they would find only modules and classes, which all stay."""
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_AT_START)
    ours = gc.get_threshold()

    def restore() -> None:
        if gc.get_threshold() == ours:  # The game may have chosen its own.
            gc.set_threshold(*usual)

    godot.Callable(restore).call_deferred()


def stop_scripts() -> None:
    """What Python does at its exit, done while the engine can still be called."""
    from godot import _importer

    _tasks.cancel_all()
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    for name, module in list(sys.modules.items()):
        if _importer.is_of_project(module):
            del sys.modules[name]
    godot.globals._announced.clear()
    gc.collect()


def stop_language() -> None:
    from godot import _script

    _script.unregister()
    _streams.restore()
    _errors.remove_hooks()


def start_editor() -> None:
    if godot.Engine.is_editor_hint():
        from godot._editor.plugin import PythonEditorPlugin
        from godot._script import extension

        extension.register(PythonEditorPlugin)
        _godot.add_editor_plugin(PythonEditorPlugin.__name__)
