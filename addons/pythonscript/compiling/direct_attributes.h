// Short paths for attributes and method calls, in the modules that use the engine.
//
// To mypyc an engine object has no known type, so it would look each name up at each use. Here each
// place in the code remembers what it found for the last class, as the interpreter's do. A class's
// version changes with the class and with its bases.
#pragma once

#include <Python.h>

#include <CPy.h>

#if PY_MINOR_VERSION != 14 || defined(Py_GIL_DISABLED)
#error "Check how an instance keeps its attributes, and update this line."
#endif
#define Py_BUILD_CORE
#include <internal/pycore_dict.h>
#include <internal/pycore_object.h>

typedef struct {
    unsigned version;
    unsigned patience; // misses to let pass, so that a place with many classes is not always learning
    PyObject *name;
    PyObject *found;  // borrowed from the class; NULL for an attribute of the instance
    Py_ssize_t index; // of that attribute. For a method: how many names the instances have, or -1
} Place;

static inline bool place_knows(Place *place, PyObject *object, PyObject *name) {
    return likely(Py_TYPE(object)->tp_version_tag == place->version && place->name == name);
}

static bool place_may_learn(Place *place, PyObject *object, PyObject *name) {
    if (place->patience && place->patience--) return false;
    place->patience = 64;
    return PyUnicode_CheckExact(name) && PyUnicode_CHECK_INTERNED(name) &&
           PyUnstable_Type_AssignVersionTag(Py_TYPE(object));
}

static void place_learn(Place *place, PyObject *object, PyObject *name, PyObject *found, Py_ssize_t index) {
    Py_XSETREF(place->name, Py_NewRef(name));
    place->version = Py_TYPE(object)->tp_version_tag;
    place->found = found;
    place->index = index;
}

// An engine class falls back on its script only for the names that it lacks, so that fallback does
// not matter to its own. A `hook` that is written in Python does.
static bool is_engines(PyObject *found, PyTypeObject *type, PyObject *hook) {
    return found && !strncmp(Py_TYPE(found)->tp_name, "_godot.", 7) &&
           Py_IS_TYPE(_PyType_Lookup(type, hook), &PyWrapperDescr_Type);
}

static PyObject *hook_name(bool is_setting) {
    static PyObject *names[2];
    if (!names[is_setting]) {
        names[is_setting] = PyUnicode_InternFromString(is_setting ? "__setattr__" : "__getattribute__");
        if (!names[is_setting]) CPyError_OutOfMemory();
    }
    return names[is_setting];
}

// The instances of a class share one list of their attributes' names, which only grows.
static inline PyDictKeysObject *shared_names(PyTypeObject *type) {
    return ((PyHeapTypeObject *)type)->ht_cached_keys;
}

static Py_ssize_t shared_index(PyTypeObject *type, PyObject *name) {
    PyDictKeysObject *names = shared_names(type);
    for (Py_ssize_t index = 0; index < names->dk_nentries; index++) {
        if (PyUnicode_Equal(DK_UNICODE_ENTRIES(names)[index].me_key, name)) return index;
    }
    return -1;
}

__attribute__((noinline)) static void learn_attribute(Place *place, PyObject *object, PyObject *name,
                                                      bool is_setting) {
    if (!place_may_learn(place, object, name)) return;
    PyTypeObject *type = Py_TYPE(object);
    PyObject *found = _PyType_Lookup(type, name);
    if (found && Py_TYPE(found)->tp_descr_set) {
        if (is_engines(found, type, hook_name(is_setting))) place_learn(place, object, name, found, 0);
        return;
    }
    bool is_plain = is_setting ? type->tp_setattro == PyObject_GenericSetAttr
                               : type->tp_getattro == PyObject_GenericGetAttr;
    Py_ssize_t index = is_plain && type->tp_flags & Py_TPFLAGS_INLINE_VALUES ? shared_index(type, name) : -1;
    if (index >= 0) place_learn(place, object, name, NULL, index);
}

__attribute__((noinline)) static void learn_method(Place *place, PyObject *object, PyObject *name) {
    if (!place_may_learn(place, object, name)) return;
    PyTypeObject *type = Py_TYPE(object);
    PyObject *found = _PyType_Lookup(type, name);
    unsigned long wanted = Py_TPFLAGS_METHOD_DESCRIPTOR | Py_TPFLAGS_HAVE_VECTORCALL;
    if (!found || (Py_TYPE(found)->tp_flags & wanted) != wanted) return;
    if (type->tp_getattro != PyObject_GenericGetAttr && !is_engines(found, type, hook_name(false))) return;
    if (!type->tp_dictoffset && !(type->tp_flags & Py_TPFLAGS_MANAGED_DICT)) {
        place_learn(place, object, name, found, -1);
    } else if (type->tp_flags & Py_TPFLAGS_INLINE_VALUES && shared_index(type, name) < 0) {
        place_learn(place, object, name, found, shared_names(type)->dk_nentries);
    }
}

static inline PyObject *direct_get(Place *place, PyObject *object, PyObject *name) {
    if (!place_knows(place, object, name)) {
        learn_attribute(place, object, name, false);
    } else if (place->found) {
        return Py_TYPE(place->found)->tp_descr_get(place->found, object, (PyObject *)Py_TYPE(object));
    } else {
        PyDictValues *values = _PyObject_InlineValues(object);
        if (likely(values->valid && values->values[place->index]))
            return Py_NewRef(values->values[place->index]);
    }
    return PyObject_GetAttr(object, name);
}

static inline int set_in_place(Place *place, PyObject *object, PyObject *name, PyObject *value) {
    if (!place_knows(place, object, name)) {
        learn_attribute(place, object, name, true);
    } else if (place->found) {
        return Py_TYPE(place->found)->tp_descr_set(place->found, object, value);
    } else {
        PyDictValues *values = _PyObject_InlineValues(object);
        if (likely(values->valid && values->values[place->index] && !_PyObject_GetManagedDict(object))) {
            Py_SETREF(values->values[place->index], Py_NewRef(value));
            return 0;
        }
    }
    return PyObject_SetAttr(object, name, value);
}

// An attribute of the instance would hide the method.
static inline bool may_be_hidden(Place *place, PyObject *object) {
    return place->index >= 0 && (!_PyObject_InlineValues(object)->valid ||
                                 shared_names(Py_TYPE(object))->dk_nentries != place->index);
}

static inline PyObject *call_in_place(Place *place, PyObject *name, PyObject *const *args, size_t count,
                                      PyObject *keywords) {
    if (unlikely(!place_knows(place, args[0], name) || may_be_hidden(place, args[0]))) {
        learn_method(place, args[0], name);
        return PyObject_VectorcallMethod(name, args, count, keywords);
    }
    PyObject *method = Py_NewRef(place->found);
    vectorcallfunc call = *(vectorcallfunc *)((char *)method + Py_TYPE(method)->tp_vectorcall_offset);
    PyObject *result = call(method, args, PyVectorcall_NARGS(count), keywords);
    Py_DECREF(method);
    return result;
}

// The addon refuses to change a vector that only the interpreter's stack holds. A compiled function
// borrows its arguments from that stack, so these three hold the object themselves.
static inline int direct_set(Place *place, PyObject *object, PyObject *name, PyObject *value) {
    int status = set_in_place(place, Py_NewRef(object), name, value);
    Py_DECREF(object);
    return status;
}

static inline PyObject *direct_call(Place *place, PyObject *name, PyObject *const *args, size_t count,
                                    PyObject *keywords) {
    PyObject *object = Py_NewRef(args[0]);
    PyObject *result = call_in_place(place, name, args, count, keywords);
    Py_DECREF(object);
    return result;
}

static inline int direct_set_item(PyObject *object, PyObject *key, PyObject *value) {
    int status = PyObject_SetItem(Py_NewRef(object), key, value);
    Py_DECREF(object);
    return status;
}

#define HERE(type) \
    ({ \
        static type here; \
        &here; \
    })
#define DIRECT_CPyObject_GetAttr(...) direct_get(HERE(Place), __VA_ARGS__)
#define DIRECT_PyObject_SetAttr(...) direct_set(HERE(Place), __VA_ARGS__)
#define DIRECT_PyObject_VectorcallMethod(...) direct_call(HERE(Place), __VA_ARGS__)
#define DIRECT_PyObject_SetItem direct_set_item
