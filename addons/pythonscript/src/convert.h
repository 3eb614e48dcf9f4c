// Python objects, to and from Variants and the native values that pointer calls take.
#pragma once

#include "object.h"
#include "value.h"

// Room for one converted argument, and what to clean up after the call.
typedef struct {
    union {
        uint8_t bytes[64];
        int64_t integer;
        double real;
        void *pointer;
        Variant variant;
    };
    PyObject *kept;
    int owned; // the type of the value in `bytes` if it needs destroying, or NIL
} Slot;

void *to_native_slow(PyObject *object, int type, Slot *slot);

typedef union {
    bool truth;
    int64_t integer;
    double real;
} Number;

// The native value, if it is inside `object` or fits `room`; otherwise NULL, with no exception.
static inline void *plain_native(PyObject *object, int type, Number *room) {
    if (Py_TYPE(object) == value_types[type])
        return likely(!((Value *)object)->views) ? ((Value *)object)->data : NULL;
    if (type == T(FLOAT) && PyFloat_CheckExact(object)) return &((PyFloatObject *)object)->ob_fval;
    if (type == T(BOOL) && PyBool_Check(object)) {
        room->truth = object == Py_True;
        return room;
    }
    if (!PyLong_CheckExact(object) || !PyUnstable_Long_IsCompact((PyLongObject *)object)) return NULL;
    if (type == T(INT)) room->integer = PyUnstable_Long_CompactValue((PyLongObject *)object);
    else if (type == T(FLOAT)) room->real = PyUnstable_Long_CompactValue((PyLongObject *)object);
    else return NULL;
    return room;
}

// Returns the native value, inside `object` or in `slot`, or NULL with an exception raised.
// After success, call slot_release.
static inline void *to_native(PyObject *object, int type, Slot *slot) {
    slot->owned = T(NIL);
    slot->kept = NULL;
    void *plain = plain_native(object, type, (Number *)slot->bytes);
    return likely(plain) ? plain : to_native_slow(object, type, slot);
}

static inline void slot_release(Slot *slot) {
    if (slot->owned) native_destroy(slot->owned, slot->bytes);
    Py_XDECREF(slot->kept);
}

// Drops the result of a call that was made for its effect, and returns 0 or -1.
static inline int status_of(PyObject *result) {
    Py_XDECREF(result);
    return result ? 0 : -1;
}

// Copies a native value to Python.
PyObject *from_native(int type, const void *native);
// Moves a native value to Python: the caller must not destroy it.
PyObject *take_native(int type, void *native);

// An engine call assigns to its result, and zeroed memory is an empty value of every type.
static inline void *empty_result(Slot *slot) {
    memset(slot->bytes, 0, sizeof(Variant));
    return slot->bytes;
}

// While this is set, an object that the engine has no type for raises, instead of getting a box.
extern bool refuses_boxes;
bool to_variant_slow(PyObject *object, Variant *uninitialized);
bool assign_variant(PyObject *object, Variant *initialized);
PyObject *from_variant_slow(const Variant *variant);

static inline bool to_variant(PyObject *object, Variant *uninitialized) {
    if (PyFloat_CheckExact(object)) {
        *uninitialized = (Variant){T(FLOAT), .real = PyFloat_AS_DOUBLE(object)};
    } else if (PyLong_CheckExact(object) && PyUnstable_Long_IsCompact((PyLongObject *)object)) {
        *uninitialized = (Variant){T(INT), .integer = PyUnstable_Long_CompactValue((PyLongObject *)object)};
    } else {
        return to_variant_slow(object, uninitialized);
    }
    return true;
}

static inline PyObject *from_variant(const Variant *variant) {
    if (variant->type == T(FLOAT)) return new_float(variant->real);
    return variant->type == T(INT) ? PyLong_FromLongLong(variant->integer) : from_variant_slow(variant);
}

enum { MAX_VARIANT_ARGUMENTS = 255 };
// Converts all or none.
bool to_variants(PyObject *const *objects, Py_ssize_t count, Variant *variants, const void **pointers);
void destroy_variants(Variant *variants, Py_ssize_t count);
// Calls a method by name, as untyped GDScript does. Other threads may run Python meanwhile.
PyObject *call_by_name(Variant *target, PyObject *name, PyObject *const *args, Py_ssize_t count);

// Fills a new Array, Dictionary or packed array; see convert_containers.c.
bool container_from_python(PyObject *object, int type, void *uninitialized);
void *raise_expected(const char *expected, PyObject *got);

// Android tags the top byte of heap pointers, so an address does not fit the engine's signed int.
// This takes it signed or unsigned, and serves as an "O&" converter too.
int pointer_from_python(PyObject *object, void *pointer);
