// Short paths for numbers and vectors whose types mypyc does not know. It follows direct_attributes.h.
#pragma once

// Each place keeps the last number that it made, and uses the object again once nothing else holds it.
static inline bool is_spare(PyObject **kept) { return likely(*kept && Py_REFCNT(*kept) == 1); }

__attribute__((noinline)) static PyObject *keep_number(PyObject **kept, PyObject *number) {
    Py_XSETREF(*kept, Py_XNewRef(number));
    return number;
}

static inline PyObject *direct_float(PyObject **kept, double number) {
    if (!is_spare(kept)) return keep_number(kept, PyFloat_FromDouble(number));
    ((PyFloatObject *)*kept)->ob_fval = number;
    return Py_NewRef(*kept);
}

// mypyc tags an int by doubling it. Only one of one digit is kept, beyond those that Python has ready.
static inline PyObject *direct_int(PyObject **kept, CPyTagged tagged) {
    Py_ssize_t number = CPyTagged_ShortAsSsize_t(tagged);
    if (!CPyTagged_CheckShort(tagged) || number <= 256 || number >= PyLong_BASE)
        return CPyTagged_StealAsObject(tagged);
    if (!is_spare(kept)) return keep_number(kept, PyLong_FromSsize_t(number));
    ((PyLongObject *)*kept)->long_value.ob_digit[0] = number;
    return Py_NewRef(*kept);
}

static inline bool are_floats(PyObject *left, PyObject *right) {
    return PyFloat_CheckExact(left) && PyFloat_CheckExact(right);
}

// An int of one digit, so that no sum or product of two overflows.
static inline bool is_small(PyObject *object) {
    return PyLong_CheckExact(object) && PyUnstable_Long_IsCompact((PyLongObject *)object);
}

static inline Py_ssize_t small_value(PyObject *object) {
    return PyUnstable_Long_CompactValue((PyLongObject *)object);
}

// A type with no subclasses, such as a vector's, always has the first say in a sum.
static inline PyNumberMethods *final_arithmetic(PyObject *left) {
    return Py_TYPE(left)->tp_flags & Py_TPFLAGS_BASETYPE ? NULL : Py_TYPE(left)->tp_as_number;
}

typedef struct {
    PyObject *real, *integer;
} Spares;

#define DEFINE_ARITHMETIC(Name, slot, operator) \
    static inline PyObject *direct_##slot(Spares *kept, bool in_place, PyObject *left, PyObject *right) { \
        if (are_floats(left, right)) \
            return direct_float(&kept->real, PyFloat_AS_DOUBLE(left) operator PyFloat_AS_DOUBLE(right)); \
        if (is_small(left) && is_small(right)) \
            return direct_int(&kept->integer, (small_value(left) operator small_value(right)) * 2); \
        PyNumberMethods *methods = final_arithmetic(left); \
        if (methods && methods->nb_##slot && !(in_place && methods->nb_inplace_##slot)) { \
            PyObject *result = methods->nb_##slot(left, right); \
            if (likely(result != Py_NotImplemented)) return result; \
        } \
        return in_place ? PyNumber_InPlace##Name(left, right) : PyNumber_##Name(left, right); \
    }
DEFINE_ARITHMETIC(Add, add, +)
DEFINE_ARITHMETIC(Subtract, subtract, -)
DEFINE_ARITHMETIC(Multiply, multiply, *)

static inline PyObject *direct_compare(PyObject *left, PyObject *right, int comparison) {
    if (is_small(left) && is_small(right))
        Py_RETURN_RICHCOMPARE(small_value(left), small_value(right), comparison);
    if (!are_floats(left, right)) return PyObject_RichCompare(left, right, comparison);
    Py_RETURN_RICHCOMPARE(PyFloat_AS_DOUBLE(left), PyFloat_AS_DOUBLE(right), comparison);
}

static inline int direct_truth(PyObject *object) {
    return PyBool_Check(object) ? object == Py_True : PyObject_IsTrue(object);
}

#define DIRECT_PyFloat_FromDouble(...) direct_float(HERE(PyObject *), __VA_ARGS__)
#define DIRECT_CPyTagged_StealAsObject(...) direct_int(HERE(PyObject *), __VA_ARGS__)
#define DIRECT_PyNumber_Add(...) direct_add(HERE(Spares), false, __VA_ARGS__)
#define DIRECT_PyNumber_Subtract(...) direct_subtract(HERE(Spares), false, __VA_ARGS__)
#define DIRECT_PyNumber_Multiply(...) direct_multiply(HERE(Spares), false, __VA_ARGS__)
#define DIRECT_PyNumber_InPlaceAdd(...) direct_add(HERE(Spares), true, __VA_ARGS__)
#define DIRECT_PyNumber_InPlaceSubtract(...) direct_subtract(HERE(Spares), true, __VA_ARGS__)
#define DIRECT_PyNumber_InPlaceMultiply(...) direct_multiply(HERE(Spares), true, __VA_ARGS__)
#define DIRECT_PyObject_RichCompare direct_compare
#define DIRECT_PyObject_IsTrue direct_truth
