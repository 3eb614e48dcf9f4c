// Vector3, Array, Signal and the other built-in types: each holds its native value inline.
#pragma once

#include "reuse.h"

typedef struct Value {
    PyObject_HEAD int16_t type;
    bool is_of_property;        // a packed array that a property gave
    int32_t views;              // buffers that point into a packed array
    struct Value *next, **link; // in the list of those that own something of the engine's
    _Alignas(8) uint8_t data[];
} Value;

// NULL for the types that have a Python counterpart, and for Object.
extern PyTypeObject *value_types[TYPE_COUNT];

bool add_value_types(PyObject *module);
void value_dealloc(PyObject *self);
// At shutdown: Python does not promise to free every object, and the engine reports what is left.
void empty_all_values(void);

static inline bool is_value(PyObject *object) { return Py_TYPE(object)->tp_dealloc == value_dealloc; }

static inline bool is_number(PyObject *object) {
    PyNumberMethods *number = Py_TYPE(object)->tp_as_number;
    return number && (number->nb_float || number->nb_index);
}

// A Callable has room after its data for the object that it was taken from, to keep that alive.
static inline PyObject **callable_keeper(Value *callable) {
    return (PyObject **)(callable->data + types[T(CALLABLE)].size);
}

// Its data is not initialized.
Value *value_alloc(int type);

// A plain value, such as a vector, owns nothing of the engine's.
static inline bool is_plain_type(int type) { return value_types[type] && !types[type].destroy; }

extern Ring value_rings[TYPE_COUNT];
Value *plain_value_alloc_slowly(int type);

static inline Value *plain_value_alloc(int type) {
    Value *value = (Value *)ring_take(&value_rings[type]);
    return likely(value) ? value : plain_value_alloc_slowly(type);
}

PyObject *value_take(int type, void *native);
PyObject *value_copy(int type, const void *native);
// A copy that shares no memory with a buffer view.
void value_copy_out(Value *value, void *uninitialized);
// Refuses `node.position.x = 1`, which would change a copy that nobody keeps.
bool value_check_kept(PyObject *self);

// value_operators.c
PyType_Slot *add_operator_slots(PyType_Slot *slot, int type);
PyObject *define_operators(PyObject *module, PyObject *table);

// value_items.c
PyType_Slot *add_item_slots(PyType_Slot *slot, int type);
// Raises if a container of this type would cut the item short. `item` is a native element.
bool check_item_fits(int type, const void *item);
bool native_set_item(int type, void *native, Py_ssize_t index, PyObject *item);
