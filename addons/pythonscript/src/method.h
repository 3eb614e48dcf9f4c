// A method of an engine class or built-in type, or a utility function.
#pragma once

#include "convert.h"

enum { MAX_ARGUMENTS = 16, MAX_DIRECT_ARGUMENTS = 4 };

// Mirrored in generator/signatures.py.
enum {
    METHOD_STATIC = 1,
    METHOD_CONST = 2,
    METHOD_VARARG = 4,
    METHOD_RELEASES_GIL = 8,
    METHOD_RETURNS_REFERENCE = 16,
    METHOD_CHANGES_ARRAY = 32, // of a packed array
    METHOD_STORES_ITEM = 64,   // its last argument goes into that array
    METHOD_SERIALIZES = 128,
};

typedef enum { OF_CLASS, OF_VALUE, OF_NOTHING } MethodKind;

typedef struct {
    PyObject_HEAD vectorcallfunc vectorcall;
    PyObject *owner; // the class or built-in type, or None
    PyObject *name;
    PyObject *spec; // what the Python half needs to describe it, on first use

    const void *target; // the method bind or function; NULL until first use
    MethodKind kind;
    unsigned checked_version; // of the last class that was seen to extend `owner`
    int flags, result, count;
    uint8_t types[MAX_ARGUMENTS];
    PyObject *classes, *names, *defaults; // tuples

    // For direct_call.h
    bool is_direct, is_direct_function;
    Ring *result_ring; // NULL unless the result is a plain value
    int fewest_direct;
    int64_t direct_version; // -1 for none
    const void *native_defaults[MAX_DIRECT_ARGUMENTS];
    Number default_numbers[MAX_DIRECT_ARGUMENTS];
} Method;

extern PyTypeObject MethodType;

// The long path. Call method_invoke, of direct_call.h.
PyObject *method_convert_and_invoke(Method *method, PyObject *self, PyObject *const *args, Py_ssize_t count);

// method_binding.c
bool method_resolve(Method *method);
PyObject *method_title(Method *method);
PyObject *method_invoke_with_keywords(Method *method, PyObject *self, PyObject *const *args, Py_ssize_t count,
                                      PyObject *keywords);
