// The function stays the one that the source made, with its name, annotations and defaults. Only
// calling it changes. Its code object carries the compiled body.
#include "compiled_bodies.h"

static Py_ssize_t body_index = -1;
static vectorcallfunc interpret;

static PyObject *run_body(PyObject *body, PyObject *const *args, Py_ssize_t count) {
    // Compiled code does not look at the stack's depth by itself.
    if (unlikely(Py_EnterRecursiveCall(""))) return NULL;
    PyCFunctionFastWithKeywords run = (PyCFunctionFastWithKeywords)(void *)PyCFunction_GET_FUNCTION(body);
    PyObject *result = run(PyCFunction_GET_SELF(body), args, count, NULL);
    Py_LeaveRecursiveCall();
    return result;
}

__attribute__((noinline)) static PyObject *run_with_defaults(PyObject *body, PyObject *const *args,
                                                             Py_ssize_t count, Py_ssize_t wanted,
                                                             PyObject *defaults) {
    PyObject *all[wanted];
    Py_ssize_t first_default = wanted - PyTuple_GET_SIZE(defaults);
    for (Py_ssize_t index = 0; index < wanted; index++)
        all[index] = index < count ? args[index] : PyTuple_GET_ITEM(defaults, index - first_default);
    Py_INCREF(defaults); // The body may replace them.
    PyObject *result = run_body(body, all, wanted);
    Py_DECREF(defaults);
    return result;
}

// The interpreter takes a call with keywords, and words the error of a wrong one.
static PyObject *call(PyObject *function, PyObject *const *args, size_t flags, PyObject *keywords) {
    PyObject *code = PyFunction_GET_CODE(function), *defaults = PyFunction_GET_DEFAULTS(function);
    void *body = NULL;
    PyUnstable_Code_GetExtra(code, body_index, &body);
    Py_ssize_t count = PyVectorcall_NARGS(flags), wanted = ((PyCodeObject *)code)->co_argcount;
    if (likely(body && !keywords)) {
        if (likely(count == wanted)) return run_body(body, args, count);
        if (defaults && count < wanted && count + PyTuple_GET_SIZE(defaults) >= wanted)
            return run_with_defaults(body, args, count, wanted, defaults);
    }
    return interpret(function, args, flags, keywords);
}

static void release_body(void *body) { Py_XDECREF(body); }

// use_compiled_body(function, body)
static PyObject *use_compiled_body(PyObject *module, PyObject *args) {
    PyFunctionObject *function;
    PyObject *body;
    if (!PyArg_ParseTuple(args, "O!O!", &PyFunction_Type, &function, &PyCFunction_Type, &body)) return NULL;
    if (PyCFunction_GET_FLAGS(body) != (METH_FASTCALL | METH_KEYWORDS))
        return PyErr_Format(PyExc_TypeError, "%R is no compiled body", body);
    if (body_index < 0 && (body_index = PyUnstable_Eval_RequestCodeExtraIndex(release_body)) < 0)
        return PyErr_Format(PyExc_RuntimeError, "code objects have no room for a compiled body");
    if (PyUnstable_Code_SetExtra(function->func_code, body_index, body) < 0) return NULL;
    Py_INCREF(body);
    if (!interpret) interpret = function->vectorcall;
    PyFunction_SetVectorcall(function, call);
    Py_RETURN_NONE;
}

PyMethodDef compiled_body_functions[] = {{"use_compiled_body", use_compiled_body, METH_VARARGS}, {0}};
