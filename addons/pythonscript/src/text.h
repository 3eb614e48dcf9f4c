// Engine strings and names, to and from str.
#pragma once

#include "engine.h"

PyObject *string_to_python(const String *string);
bool string_from_python(PyObject *text, String *uninitialized);

// An interned str, cached: the engine names a method or property on every callback.
PyObject *name_to_python(const StringName *name);
// A StringName value, cached.
PyObject *name_from_python(PyObject *text);
bool name_init(PyObject *text, StringName *uninitialized);

// Shutdown: the first while Python runs, the second after it.
void forget_cached_names(void);
void clear_name_caches(void);
