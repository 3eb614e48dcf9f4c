// Engine objects in Python. An object has at most one current wrapper; a scripted object's
// wrapper is the instance of its Python class.
#pragma once

#include "engine.h"

typedef struct Wrapper Wrapper;
typedef struct ScriptInstance ScriptInstance;

// Shared by an object and its wrappers, so that any thread can free the object without the GIL.
typedef struct {
    ObjectPtr object; // NULL once freed
    uint64_t id;
    int32_t owners;
    PyTypeObject *engine_class; // borrowed: engine classes live as long as the interpreter
    Wrapper *wrapper;           // borrowed
} Binding;

struct Wrapper {
    PyObject_HEAD Binding *binding;
    PyObject *weak_references;
    ScriptInstance *script_instance;
    int32_t engine_calls; // calls from the engine that are running on it
    bool holds_reference;
    bool has_lent;     // the engine may hold one of its lists; see loans.h
    Variant reference; // keeps a RefCounted alive
    Wrapper *previous_holder, *next_holder;
};

extern PyTypeObject WrapperType;
extern PyMethodDef object_functions[];

static inline bool is_wrapper(PyObject *object) { return PyObject_TypeCheck(object, &WrapperType); }
static inline bool is_ref_counted(const Binding *binding) { return binding->id >> 63; }

void *raise_freed(PyObject *wrapper);

// NULL, with FreedObjectError raised, if the object is gone.
static inline ObjectPtr live_object(PyObject *wrapper) {
    ObjectPtr object = ((Wrapper *)wrapper)->binding->object;
    return likely(object) ? object : raise_freed(wrapper);
}

int64_t reference_count(ObjectPtr object);
// None for NULL.
PyObject *wrap_object(ObjectPtr object);
// Makes an instance of `class` the object's current wrapper, without running __init__.
Wrapper *new_wrapper(PyTypeObject *class, ObjectPtr object);
void finish_construction(ObjectPtr object);
// At shutdown: lets go of every RefCounted that Python still holds.
void release_all_references(void);
