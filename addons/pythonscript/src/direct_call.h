// The short path of a call, for arguments that need no conversion and no cleaning up. Most do not.
#pragma once

#include "convert.h"
#include "method.h"

static inline void call_target(Method *method, void *self, const void **args, int count, void *result) {
    if (likely(method->kind == OF_CLASS)) gd.object_method_bind_ptrcall(method->target, self, args, result);
    else if (method->kind == OF_VALUE)
        ((GDExtensionPtrBuiltInMethod)method->target)(self, args, result, count);
    else ((GDExtensionPtrUtilityFunction)method->target)(result, args, count);
}

__attribute__((always_inline)) static inline PyObject *call_holding_gil(Method *method, void *self,
                                                                        const void **args, int count) {
    if (method->result_ring) {
        Value *value = (Value *)ring_take(method->result_ring);
        if (unlikely(!value)) value = plain_value_alloc_slowly(method->result);
        if (likely(value)) call_target(method, self, args, count, value->data);
        return (PyObject *)value;
    }
    Slot result;
    call_target(method, self, args, count, empty_result(&result));
    if (method->result == T(NIL)) return Py_None;
    if (method->result == T(INT)) return PyLong_FromLongLong(result.integer);
    if (method->result == T(FLOAT)) return new_float(result.real);
    if (method->result == T(BOOL)) return result.bytes[0] ? Py_True : Py_False;
    return take_native(method->result, result.bytes);
}

// `direct_version` is that of a class that has passed the long path's checks for this method.
static inline bool is_known_class(Method *method, PyObject *self) {
    return Py_TYPE(self)->tp_version_tag == method->direct_version;
}

// `self` is ignored by static methods and functions.
__attribute__((always_inline)) static inline PyObject *
method_invoke(Method *method, PyObject *self, PyObject *const *args, Py_ssize_t count) {
    void *native_self = NULL;
    if (likely(self && is_known_class(method, self))) {
        if (likely(method->kind == OF_CLASS)) native_self = ((Wrapper *)self)->binding->object;
        else if (!((Value *)self)->views) native_self = ((Value *)self)->data;
        if (unlikely(!native_self)) goto long_path;
    } else if (!method->is_direct_function) {
        goto long_path;
    }
    const void *natives[MAX_DIRECT_ARGUMENTS];
    Number numbers[MAX_DIRECT_ARGUMENTS];
    if (unlikely(count > method->count || count < method->fewest_direct)) goto long_path;
    memcpy(natives, method->native_defaults, sizeof natives);
    for (int index = 0; index < count; index++) {
        if (unlikely(!(natives[index] = plain_native(args[index], method->types[index], &numbers[index]))))
            goto long_path;
    }
    return call_holding_gil(method, native_self, natives, method->count);
long_path:
    return method_convert_and_invoke(method, self, args, count);
}
