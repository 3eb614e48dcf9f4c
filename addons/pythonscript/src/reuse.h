// Results that are made and dropped at a high rate: vectors and floats.
//
// A ring holds a reference to each of the latest few. One that nothing else holds is used again,
// so Python neither frees nor allocates it.
#pragma once

#include "engine.h"

enum { RING_SIZE = 8 };

typedef struct {
    unsigned turn;
    PyObject *objects[RING_SIZE];
} Ring;

// A new reference to an object that is free to overwrite, or NULL: then call ring_put.
static inline PyObject *ring_take(Ring *ring) {
    PyObject *object = ring->objects[++ring->turn % RING_SIZE];
    if (unlikely(!object || Py_REFCNT(object) != 1)) return NULL;
    object->ob_refcnt = 2;
    return object;
}

static inline PyObject *ring_put(Ring *ring, PyObject *object) {
#ifndef __SANITIZE_ADDRESS__ // Reuse would hide misuse.
    Py_XSETREF(ring->objects[ring->turn % RING_SIZE], Py_XNewRef(object));
#endif
    return object;
}

static inline bool ring_has(const Ring *ring, PyObject *object) {
    for (int index = 0; index < RING_SIZE; index++) {
        if (ring->objects[index] == object) return true;
    }
    return false;
}

extern Ring float_ring;

static inline PyObject *new_float(double number) {
    PyObject *object = ring_take(&float_ring);
    if (unlikely(!object)) return ring_put(&float_ring, PyFloat_FromDouble(number));
    ((PyFloatObject *)object)->ob_fval = number;
    return object;
}
