// The slow side of a method: finding it in the engine on first use, and matching keywords.
#include "method.h"
#include "runtime.h"
#include "text.h"
#include "value.h"

PyObject *method_title(Method *method) {
    if (method->owner == Py_None) return Py_NewRef(method->name);
    PyObject *title = PyType_GetName((PyTypeObject *)method->owner);
    if (title) Py_SETREF(title, PyUnicode_FromFormat("%U.%U", title, method->name));
    return title;
}

static const void *find_target(Method *method, int64_t hash) {
    const char *text = PyUnicode_AsUTF8(method->name);
    if (!text) return NULL;
    if (method->kind == OF_CLASS) return engine_method(((PyTypeObject *)method->owner)->tp_name, text, hash);
    StringName name;
    if (!name_init(method->name, &name)) return NULL;
    const void *target = NULL;
    if (method->kind == OF_NOTHING) target = gd.variant_get_ptr_utility_function(&name, hash);
    for (int type = 0; type < TYPE_COUNT; type++) {
        if ((PyObject *)value_types[type] == method->owner)
            target = gd.variant_get_ptr_builtin_method(type, &name, hash);
    }
    native_destroy(T(STRING_NAME), &name);
    return target;
}

static void prepare_direct_calls(Method *method) {
    if (is_plain_type(method->result)) method->result_ring = &value_rings[method->result];
    if (method->count > MAX_DIRECT_ARGUMENTS || method->flags & ~(METHOD_CONST | METHOD_STATIC)) return;
    int required = method->count - PyTuple_GET_SIZE(method->defaults), index = method->count - 1;
    for (; index >= required; index--) {
        PyObject *fallback = PyTuple_GET_ITEM(method->defaults, index - required);
        method->native_defaults[index] =
            plain_native(fallback, method->types[index], &method->default_numbers[index]);
        if (!method->native_defaults[index]) break;
    }
    method->fewest_direct = index + 1;
    method->is_direct = true;
    method->is_direct_function = method->flags & METHOD_STATIC;
}

bool method_resolve(Method *method) {
    PyObject *description = PyObject_CallOneArg(hooks.describe_method, method->spec);
    if (!description) return false;
    long long hash;
    const char *argument_types;
    Py_ssize_t count;
    PyObject *classes, *names, *defaults;
    bool parsed = PyArg_ParseTuple(description, "Liy#O!O!O!", &hash, &method->result, &argument_types, &count,
                                   &PyTuple_Type, &classes, &PyTuple_Type, &names, &PyTuple_Type, &defaults);
    // Another thread may have resolved it while Python ran, and be using it now.
    if (parsed && !method->target && count <= MAX_ARGUMENTS) {
        bool of_value =
            method->owner != Py_None && ((PyTypeObject *)method->owner)->tp_dealloc == value_dealloc;
        method->kind = method->owner == Py_None ? OF_NOTHING : of_value ? OF_VALUE : OF_CLASS;
        method->count = count;
        memcpy(method->types, argument_types, count);
        Py_XSETREF(method->classes, Py_NewRef(classes));
        Py_XSETREF(method->names, Py_NewRef(names));
        Py_XSETREF(method->defaults, Py_NewRef(defaults));
        if ((method->target = find_target(method, hash))) prepare_direct_calls(method);
    }
    Py_DECREF(description);
    if (!method->target && !PyErr_Occurred()) {
        PyErr_Format(PyExc_NotImplementedError, "this build of the engine has no %R", method);
    }
    return method->target != NULL;
}

PyObject *method_invoke_with_keywords(Method *method, PyObject *self, PyObject *const *args, Py_ssize_t count,
                                      PyObject *keywords) {
    if (!method->target && !method_resolve(method)) return NULL;
    PyObject *ordered[MAX_ARGUMENTS] = {0};
    for (int index = 0; index < method->count && index < count; index++) ordered[index] = args[index];
    if (!PyTuple_GET_SIZE(keywords)) return method_convert_and_invoke(method, self, args, count);

    for (Py_ssize_t given = 0; given < PyTuple_GET_SIZE(keywords); given++) {
        PyObject *keyword = PyTuple_GET_ITEM(keywords, given);
        int index = 0;
        while (index < method->count && !PyUnicode_Equal(PyTuple_GET_ITEM(method->names, index), keyword))
            index++;
        if (index == method->count)
            return PyErr_Format(PyExc_TypeError, "%U() has no argument %R", method->name, keyword);
        if (ordered[index])
            return PyErr_Format(PyExc_TypeError, "%U() got argument %R twice", method->name, keyword);
        ordered[index] = args[count + given];
    }
    int required = method->count - PyTuple_GET_SIZE(method->defaults);
    for (int index = 0; index < method->count; index++) {
        if (ordered[index]) continue;
        if (index < required)
            return method_convert_and_invoke(method, self, ordered, index); // names the missing one
        ordered[index] = PyTuple_GET_ITEM(method->defaults, index - required);
    }
    return method_convert_and_invoke(method, self, ordered, method->count);
}
