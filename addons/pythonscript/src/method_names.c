#include "method_names.h"

#include "text.h"
#include "value.h"

static bool add_name(MethodNames *names, PyObject *given) {
    if (!PyUnicode_Check(given)) return PyErr_Format(PyExc_TypeError, "a method is named %R", given);
    Value *name = (Value *)name_from_python(given);
    PyObject *text = name ? name_to_python((StringName *)name->data) : NULL;
    bool added =
        text && PyList_Append(names->owner, (PyObject *)name) == 0 && PyList_Append(names->owner, text) == 0;
    if (added)
        *method_names_row(names, (StringName *)name->data) = (struct MethodName){*(void **)name->data, text};
    Py_XDECREF(name);
    Py_XDECREF(text);
    return added;
}

// MethodNames(tuple of str)
static PyObject *names_new(PyTypeObject *class, PyObject *args, PyObject *keywords) {
    PyObject *texts;
    if (!PyArg_ParseTuple(args, "O!", &PyTuple_Type, &texts)) return NULL;
    Py_ssize_t size = 2;
    while (size < 2 * PyTuple_GET_SIZE(texts)) size *= 2;
    MethodNames *names = (MethodNames *)class->tp_alloc(class, size);
    if (names && !(names->owner = PyList_New(0))) Py_CLEAR(names);
    for (Py_ssize_t index = 0; names && index < PyTuple_GET_SIZE(texts); index++) {
        if (!add_name(names, PyTuple_GET_ITEM(texts, index))) Py_CLEAR(names);
    }
    return (PyObject *)names;
}

static void names_dealloc(PyObject *self) {
    Py_XDECREF(((MethodNames *)self)->owner);
    Py_TYPE(self)->tp_free(self);
}

PyTypeObject MethodNamesType = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "_godot.MethodNames",
    .tp_basicsize = sizeof(MethodNames),
    .tp_itemsize = sizeof(struct MethodName),
    .tp_new = names_new,
    .tp_dealloc = names_dealloc,
};
