// Python callables as the engine's Callable.
#pragma once

#include "engine.h"

bool callable_from_python(PyObject *function, void *uninitialized);
// The Python callable that a Callable was made from (borrowed), or NULL.
PyObject *python_callable_inside(const void *callable);
// At shutdown: drops the Python side of those that the engine still holds.
void release_all_callables(void);
