#include "runtime.h"

#include "convert.h"

Hooks hooks;
PyObject *FreedObjectError;
bool python_running;

void report_exception(void) {
    PyObject *exception = PyErr_GetRaisedException();
    if (!exception) return;
    PyObject *done = hooks.report ? PyObject_CallOneArg(hooks.report, exception) : NULL;
    if (!done) {
        // No stack is left for the reporter, or Python is starting or stopping.
        PyErr_Clear();
        gd.print_script_error(Py_TYPE(exception)->tp_name, "Python", "", 0, false);
        PyErr_DisplayException(exception);
    }
    Py_XDECREF(done);
    Py_DECREF(exception);
}

void locate_exception(PyObject *place) {
    if (place && (PyErr_ExceptionMatches(PyExc_TypeError) || PyErr_ExceptionMatches(PyExc_OverflowError))) {
        PyObject *exception = PyErr_GetRaisedException();
        PyErr_Format((PyObject *)Py_TYPE(exception), "%U: %S", place, exception);
        Py_DECREF(exception);
    }
    Py_XDECREF(place);
}

PyObject *raise_call_error(PyObject *name, const GDExtensionCallError *error) {
    switch (error->error) {
    case GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT:
        return PyErr_Format(PyExc_TypeError, "%S() argument %d: expected %s", name, error->argument + 1,
                            (unsigned)error->expected < TYPE_COUNT ? types[error->expected].name : "?");
    case GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS:
        return PyErr_Format(PyExc_TypeError, "%S(): too many arguments, expected %d", name, error->expected);
    case GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS:
        return PyErr_Format(PyExc_TypeError, "%S(): too few arguments, expected %d", name, error->expected);
    case GDEXTENSION_CALL_ERROR_INSTANCE_IS_NULL:
        return PyErr_Format(FreedObjectError, "%S(): its object is null or has been freed", name);
    default:
        return PyErr_Format(PyExc_AttributeError, "%S(): no such method", name);
    }
}

void call_for_engine(PyObject *self, PyObject *function, const GDExtensionConstVariantPtr *args,
                     GDExtensionInt count, Variant *result) {
    PyObject *stack[count + 1];
    PyObject *returned = NULL;
    stack[0] = self;
    if (unlikely(hooks.before_call)) {
        Py_XDECREF(PyObject_CallNoArgs(hooks.before_call));
        report_exception();
    }
    int converted = 0;
    while (converted < count && (stack[converted + 1] = from_variant(args[converted]))) converted++;
    if (converted == count) {
        returned =
            self ? PyObject_VectorcallMethod(function, stack, count + 1, NULL)
                 : PyObject_Vectorcall(function, stack + 1, count | PY_VECTORCALL_ARGUMENTS_OFFSET, NULL);
    }
    while (converted) Py_DECREF(stack[converted--]);

    if (returned == Py_None) return;
    if (returned && (PyCoro_CheckExact(returned) || (PyObject *)Py_TYPE(returned) == hooks.task_type)) {
        Py_SETREF(returned, PyObject_CallOneArg(hooks.finish_call, returned));
    } else if (returned && self && (PyList_CheckExact(returned) || PyDict_CheckExact(returned))) {
        Py_SETREF(returned, PyObject_CallFunctionObjArgs(hooks.type_result, self, function, returned, NULL));
    }
    if (!returned) {
        report_exception();
    } else if (!assign_variant(returned, result)) {
        locate_exception(PyUnicode_FromFormat("the result of %S", function));
        report_exception();
    }
    Py_XDECREF(returned);
}
