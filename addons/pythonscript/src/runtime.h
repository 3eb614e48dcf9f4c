// Entering Python from the engine, and the Python functions that the core calls.
#pragma once

#include "lock.h"

typedef struct {
    PyObject *class_for;       // (engine class name) -> type
    PyObject *describe_method; // (spec) -> signature tuple; see method.c
    PyObject *simplify;        // (object) -> something that converts to a Variant
    PyObject *callable_owner;  // (callable) -> engine object or None
    PyObject *finish_call;     // (coroutine or task) -> what the engine gets back
    PyObject *cancel_tasks;    // (instance id) -> None
    PyObject *tasks_by_owner;  // dict keyed by instance id
    PyObject *task_type;
    PyObject *report;       // (exception) -> None
    PyObject *retry_call;   // (Callable, arguments, TypeError) -> result
    PyObject *type_result;  // (instance, method name, list or dict) -> what the engine gets back
    PyObject *loan_type;    // see loans.h
    PyObject *settle_loans; // (instance or None) -> whether it has any left
    PyObject *make_box;     // (object) -> a RefCounted that carries it through the engine
    PyObject *box_type;     // NULL until the first box is made
    PyObject *before_call;  // () -> None; NULL unless a debugger is attached
} Hooks;

extern Hooks hooks;
extern PyObject *FreedObjectError;
// False before start and after shutdown, when the engine may still free things of ours.
extern bool python_running;

// Prints and clears the raised exception. The engine never sees one.
void report_exception(void);
// Rewrites a raised TypeError or OverflowError to start with "<place>: ". Steals `place`.
void locate_exception(PyObject *place);
PyObject *raise_call_error(PyObject *name, const GDExtensionCallError *error);

// Calls `function(*args)`, or `self.<function>(*args)` when there is a self, for the engine.
void call_for_engine(PyObject *self, PyObject *function, const GDExtensionConstVariantPtr *args,
                     GDExtensionInt count, Variant *result);

PyObject *create_core_module(void);
