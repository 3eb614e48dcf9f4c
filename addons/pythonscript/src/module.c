// `_godot`: the core as the Python half sees it. Its types are in python/_godot.pyi.
#include "compiled_bodies.h"
#include "convert.h"
#include "descriptors.h"
#include "extension_class.h"
#include "loans.h"
#include "method.h"
#include "runtime.h"
#include "script_instance.h"
#include "signals.h"
#include "text.h"

static PyObject *set_hooks(PyObject *module, PyObject *args, PyObject *keywords) {
#define HOOK(name) \
    { \
        #name, &hooks.name \
    }
    static const struct {
        const char *name;
        PyObject **target;
    } known[] = {HOOK(class_for),    HOOK(describe_method), HOOK(simplify),       HOOK(callable_owner),
                 HOOK(finish_call),  HOOK(cancel_tasks),    HOOK(tasks_by_owner), HOOK(task_type),
                 HOOK(report),       HOOK(retry_call),      HOOK(type_result),    HOOK(loan_type),
                 HOOK(settle_loans), HOOK(make_box),        HOOK(box_type),       HOOK(before_call)};
#undef HOOK
    for (size_t index = 0; keywords && index < Py_ARRAY_LENGTH(known); index++) {
        PyObject *given = PyDict_GetItemString(keywords, known[index].name);
        if (given) Py_XSETREF(*known[index].target, given == Py_None ? NULL : Py_NewRef(given));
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

// write_profile(address of the engine's array, index, signature, calls, total time, own time)
static PyObject *write_profile(PyObject *module, PyObject *args) {
    // The engine's API dump omits the last field, but its array has it.
    struct {
        StringName signature;
        unsigned long long calls, total_time, own_time, native_time;
    } *rows, row = {0};
    Py_ssize_t index;
    PyObject *signature;
    if (!PyArg_ParseTuple(args, "O&nUKKK", pointer_from_python, &rows, &index, &signature, &row.calls,
                          &row.total_time, &row.own_time) ||
        !name_init(signature, &row.signature))
        return NULL;
    native_destroy(T(STRING_NAME), &rows[index].signature);
    rows[index] = row;
    Py_RETURN_NONE;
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
            {"write_profile", write_profile, METH_VARARGS},
            {0},
        },
};

static bool fill(PyObject *module) {
    PyTypeObject *classes[] = {&WrapperType, &MethodType,   &PropertyType,   &SignalType,
                               &MemberType,  &ConstantType, &MethodNamesType};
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
           PyModule_AddFunctions(module, compiled_body_functions) == 0 &&
           PyModule_AddFunctions(module, loan_functions) == 0 &&
           PyModule_AddFunctions(module, extension_class_functions) == 0;
}

PyObject *create_core_module(void) {
    PyObject *module = PyModule_Create(&definition);
    if (module && !fill(module)) Py_CLEAR(module);
    return module;
}
