// `_godot`: the core as the Python half sees it. Its types are in python/_godot.pyi.
#include "convert.h"
#include "descriptors.h"
#include "extension_class.h"
#include "method.h"
#include "runtime.h"
#include "script_instance.h"

static PyObject *set_hooks(PyObject *module, PyObject *args, PyObject *keywords) {
    static char *names[] = {"class_for",    "describe_method", "simplify",  "callable_owner", "finish_call",
                            "cancel_tasks", "tasks_by_owner",  "task_type", "report",         NULL};
    PyObject *given[9] = {0};
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "|$OOOOOOOOO", names, &given[0], &given[1], &given[2],
                                     &given[3], &given[4], &given[5], &given[6], &given[7], &given[8]))
        return NULL;
    PyObject **targets[] = {&hooks.class_for,      &hooks.describe_method, &hooks.simplify,
                            &hooks.callable_owner, &hooks.finish_call,     &hooks.cancel_tasks,
                            &hooks.tasks_by_owner, &hooks.task_type,       &hooks.report};
    for (size_t index = 0; index < Py_ARRAY_LENGTH(given); index++) {
        if (given[index]) Py_XSETREF(*targets[index], Py_NewRef(given[index]));
    }
    Py_RETURN_NONE;
}

// convert(value, type): the value as the engine would take it for an argument of that type
static PyObject *convert(PyObject *module, PyObject *args) {
    PyObject *value;
    unsigned char type;
    if (!PyArg_ParseTuple(args, "Ob", &value, &type)) return NULL;
    if (type == T(NIL) || type > TYPE_VARIANT)
        return PyErr_Format(PyExc_ValueError, "no Variant type %d", type);
    Slot slot;
    void *native = to_native(value, type, &slot);
    if (!native) return NULL;
    PyObject *converted = from_native(type, native);
    slot_release(&slot);
    return converted;
}

// print_script_error(text, function, file, line), which the editor's Debugger shows too
static PyObject *print_script_error(PyObject *module, PyObject *args) {
    const char *text, *function, *file;
    int line;
    if (!PyArg_ParseTuple(args, "sssi", &text, &function, &file, &line)) return NULL;
    Py_BEGIN_ALLOW_THREADS gd.print_script_error(text, function, file, line, false);
    Py_END_ALLOW_THREADS Py_RETURN_NONE;
}

static PyModuleDef definition = {
    PyModuleDef_HEAD_INIT,
    .m_name = "_godot",
    .m_size = -1,
    .m_methods =
        (PyMethodDef[]){
            {"set_hooks", (PyCFunction)(void (*)(void))set_hooks, METH_VARARGS | METH_KEYWORDS},
            {"define_operators", define_operators, METH_O},
            {"convert", convert, METH_VARARGS},
            {"print_script_error", print_script_error, METH_VARARGS},
            {0},
        },
};

static bool fill(PyObject *module) {
    PyTypeObject *classes[] = {&WrapperType, &MethodType, &PropertyType,
                               &SignalType,  &MemberType, &ConstantType};
    for (size_t index = 0; index < Py_ARRAY_LENGTH(classes); index++) {
        if (PyModule_AddType(module, classes[index]) < 0) return false;
    }
    PyObject *bases = PyTuple_Pack(2, PyExc_ReferenceError, PyExc_RuntimeError);
    if (!bases) return false;
    FreedObjectError =
        PyErr_NewExceptionWithDoc("godot.FreedObjectError", "The engine object has been freed.", bases, NULL);
    Py_DECREF(bases);
    return PyModule_AddObjectRef(module, "FreedObjectError", FreedObjectError) == 0 &&
           add_value_types(module) && PyModule_AddFunctions(module, object_functions) == 0 &&
           PyModule_AddFunctions(module, script_instance_functions) == 0 &&
           PyModule_AddFunctions(module, extension_class_functions) == 0;
}

PyObject *create_core_module(void) {
    PyObject *module = PyModule_Create(&definition);
    if (module && !fill(module)) Py_CLEAR(module);
    return module;
}
