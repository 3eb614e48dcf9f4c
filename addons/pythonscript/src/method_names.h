// The names of a script class's methods, which the engine asks for on every callback.
#pragma once

#include "engine.h"

// A hash table that never changes, so any thread may read it without the GIL.
typedef struct {
    PyObject_VAR_HEAD PyObject *owner; // keeps the names and their texts alive
    struct MethodName {
        void *name;     // equal StringNames share this pointer
        PyObject *text; // interned; NULL in an empty row
    } rows[];
} MethodNames;

extern PyTypeObject MethodNamesType;

static inline struct MethodName *method_names_row(MethodNames *names, const StringName *name) {
    size_t index = (uintptr_t)name->opaque * 0x9E3779B97F4A7C15u >> 40;
    for (;; index++) {
        struct MethodName *row = &names->rows[index & (Py_SIZE(names) - 1)];
        if (row->name == name->opaque || !row->text) return row;
    }
}

// A borrowed reference, or NULL if the class has no such method.
static inline PyObject *method_named(MethodNames *names, const StringName *name) {
    return method_names_row(names, name)->text;
}
