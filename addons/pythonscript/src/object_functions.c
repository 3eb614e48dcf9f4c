// What the Python half does with engine objects beyond calling their bound methods.
#include "convert.h"
#include "runtime.h"
#include "text.h"

static PyObject *construct(PyObject *module, PyObject *class_name) {
    Slot slot;
    StringName *name = to_native(class_name, T(STRING_NAME), &slot);
    if (!name) return NULL;
    ObjectPtr object = gd.classdb_construct_object2(name);
    slot_release(&slot);
    if (!object) return PyErr_Format(PyExc_TypeError, "the engine cannot create a %S", class_name);
    finish_construction(object);
    return wrap_object(object);
}

static PyObject *singleton(PyObject *module, PyObject *singleton_name) {
    Slot slot;
    StringName *name = to_native(singleton_name, T(STRING_NAME), &slot);
    if (!name) return NULL;
    ObjectPtr object = gd.global_get_singleton(name);
    slot_release(&slot);
    return wrap_object(object);
}

static PyObject *instance_id(PyObject *module, PyObject *wrapper) {
    if (!is_wrapper(wrapper)) return raise_expected("Object", wrapper);
    return PyLong_FromLongLong(((Wrapper *)wrapper)->binding->id);
}

static PyObject *is_alive(PyObject *module, PyObject *object) {
    return PyBool_FromLong(is_wrapper(object) && ((Wrapper *)object)->binding->object);
}

static PyObject *is_being_called(PyObject *module, PyObject *object) {
    return PyBool_FromLong(is_wrapper(object) && ((Wrapper *)object)->engine_calls);
}

// call(target, name, *args)
static PyObject *call(PyObject *module, PyObject *const *args, Py_ssize_t count) {
    if (count < 2 || !PyUnicode_Check(args[1]))
        return PyErr_Format(PyExc_TypeError, "expected a target and a name");
    Variant target;
    if (!to_variant(args[0], &target)) return NULL;
    PyObject *result = call_by_name(&target, args[1], args + 2, count - 2);
    gd.variant_destroy(&target);
    return result;
}

// get_named(target, name, default), which unlike Object.get can tell null from missing.
static PyObject *get_named(PyObject *module, PyObject *args) {
    PyObject *target, *text, *fallback;
    if (!PyArg_ParseTuple(args, "OUO", &target, &text, &fallback)) return NULL;
    Variant variant, result;
    StringName name;
    GDExtensionBool found = false;
    if (!to_variant(target, &variant)) return NULL;
    bool named = name_init(text, &name);
    if (named) {
        gd.variant_get_named(&variant, &name, &result, &found);
        native_destroy(T(STRING_NAME), &name);
    }
    gd.variant_destroy(&variant);
    if (!named) return NULL;
    if (!found) return Py_NewRef(fallback);
    PyObject *member = take_native(TYPE_VARIANT, &result);
    // As in Python, `make().method()` must not lose its object between the two calls.
    if (member && Py_IS_TYPE(member, value_types[T(CALLABLE)]))
        *callable_keeper((Value *)member) = Py_NewRef(target);
    return member;
}

// set_named(target, name, value) -> whether the object took it
static PyObject *set_named(PyObject *module, PyObject *args) {
    PyObject *objects[2], *text;
    if (!PyArg_ParseTuple(args, "OUO", &objects[0], &text, &objects[1])) return NULL;
    Variant variants[2];
    StringName name;
    GDExtensionBool taken = false;
    if (!to_variants(objects, 2, variants, (const void *[2]){0})) return NULL;
    bool named = name_init(text, &name);
    if (named) {
        gd.variant_set_named(&variants[0], &name, &variants[1], &taken);
        native_destroy(T(STRING_NAME), &name);
    }
    destroy_variants(variants, 2);
    return named ? PyBool_FromLong(taken) : NULL;
}

// A Python class has no other script to fall back on. Without the fallbacks, the interpreter
// specializes its attribute access as it does for any class.
static PyObject *use_plain_attributes(PyObject *module, PyObject *args) {
    PyTypeObject *class;
    int for_reading, for_writing;
    if (!PyArg_ParseTuple(args, "O!pp", &PyType_Type, &class, &for_reading, &for_writing)) return NULL;
    if (for_reading) class->tp_getattro = PyObject_GenericGetAttr;
    if (for_writing) class->tp_setattro = PyObject_GenericSetAttr;
    PyType_Modified(class);
    Py_RETURN_NONE;
}

PyMethodDef object_functions[] = {
    {"construct", construct, METH_O},
    {"singleton", singleton, METH_O},
    {"instance_id", instance_id, METH_O},
    {"is_alive", is_alive, METH_O},
    {"is_being_called", is_being_called, METH_O},
    {"call", (PyCFunction)(void (*)(void))call, METH_FASTCALL},
    {"get_named", get_named, METH_VARARGS},
    {"set_named", set_named, METH_VARARGS},
    {"use_plain_attributes", use_plain_attributes, METH_VARARGS},
    {0},
};
