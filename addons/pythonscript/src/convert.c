#include "convert.h"

#include "callable.h"
#include "runtime.h"
#include "text.h"

enum { PATH_FROM_STRING = 2 }; // constructor number

void *raise_expected(const char *expected, PyObject *got) {
    return PyErr_Format(PyExc_TypeError, "expected %s, got %s", expected,
                        got == Py_None ? "None" : Py_TYPE(got)->tp_name);
}

bool refuses_boxes;

static void *owned(Slot *slot, int type) {
    slot->owned = type;
    return slot->bytes;
}

static void *to_bool(PyObject *object, Slot *slot) {
    PyNumberMethods *number = Py_TYPE(object)->tp_as_number;
    if (PyFloat_Check(object) || !number || !number->nb_int) return raise_expected("bool", object);
    int truth = PyObject_IsTrue(object);
    slot->bytes[0] = truth;
    return truth < 0 ? NULL : slot->bytes;
}

static void *to_int(PyObject *object, Slot *slot) {
    if (!PyIndex_Check(object)) return raise_expected("int", object);
    slot->integer = PyLong_AsLongLong(object);
    return slot->integer == -1 && PyErr_Occurred() ? NULL : slot->bytes;
}

static void *to_float(PyObject *object, Slot *slot) {
    if (!is_number(object)) return raise_expected("float", object);
    slot->real = PyLong_CheckExact(object) ? PyLong_AsDouble(object) : PyFloat_AsDouble(object);
    return slot->real == -1.0 && PyErr_Occurred() ? NULL : slot->bytes;
}

static void *to_text(PyObject *text, int type, Slot *slot) {
    if (type == T(STRING_NAME)) {
        slot->kept = name_from_python(text);
        return slot->kept ? ((Value *)slot->kept)->data : NULL;
    }
    String string;
    if (!string_from_python(text, &string)) return NULL;
    if (type == T(STRING)) {
        slot->pointer = string.opaque;
    } else {
        gd.variant_get_ptr_constructor(type, PATH_FROM_STRING)(slot->bytes, (const void *[]){&string});
        native_destroy(T(STRING), &string);
    }
    return owned(slot, type);
}

// The conversions that GDScript makes silently, such as Vector2i to Vector2.
static void *from_other_value(Value *value, int type, Slot *slot) {
    if (is_text(value->type) && is_text(type)) {
        PyObject *text = PyObject_Str((PyObject *)value);
        void *native = text ? to_text(text, type, slot) : NULL;
        Py_XDECREF(text);
        return native;
    }
    if (is_text(value->type) || !gd.variant_can_convert_strict(value->type, type)) return NULL;
    Variant source, converted;
    GDExtensionCallError error = {0};
    native_to_variant(value->type, value->data, &source);
    gd.variant_construct(type, &converted, (const void *[]){&source}, 1, &error);
    if (!error.error) native_copy(type, slot->bytes, types[type].inside_variant(&converted));
    gd.variant_destroy(&source);
    gd.variant_destroy(&converted);
    return error.error ? NULL : owned(slot, type);
}

int pointer_from_python(PyObject *object, void *pointer) {
    if (!PyLong_Check(object)) return raise_expected("int", object) != NULL;
    *(void **)pointer = PyLong_AsVoidPtr(object);
    return *(void **)pointer || !PyErr_Occurred();
}

void *to_native_slow(PyObject *object, int type, Slot *slot) {
    switch (type) {
    case T(BOOL):
        return to_bool(object, slot);
    case T(INT):
        return to_int(object, slot);
    case TYPE_POINTER:
        return pointer_from_python(object, &slot->pointer) ? slot->bytes : NULL;
    case T(FLOAT):
        return to_float(object, slot);
    case TYPE_VARIANT:
        return to_variant(object, &slot->variant) ? owned(slot, type) : NULL;
    case T(OBJECT):
        slot->pointer = NULL;
        if (object == Py_None) return slot->bytes;
        if (!is_wrapper(object)) return raise_expected("Object", object);
        return (slot->pointer = live_object(object)) ? slot->bytes : NULL;
    }
    if (Py_TYPE(object) == value_types[type]) {
        value_copy_out((Value *)object, slot->bytes);
        return owned(slot, type);
    }
    if (is_text(type) && PyUnicode_Check(object)) return to_text(object, type, slot);
    if (is_container(type))
        return container_from_python(object, type, slot->bytes) ? owned(slot, type) : NULL;
    if (type == T(CALLABLE) && PyCallable_Check(object)) {
        return callable_from_python(object, slot->bytes) ? owned(slot, type) : NULL;
    }
    void *native = is_value(object) ? from_other_value((Value *)object, type, slot) : NULL;
    if (native || PyErr_Occurred()) return native;
    return raise_expected(is_text(type) ? "str" : types[type].name, object);
}

PyObject *from_native(int type, const void *native) {
    switch (type) {
    case T(NIL):
        Py_RETURN_NONE;
    case T(BOOL):
        return *(const uint8_t *)native ? Py_True : Py_False;
    case T(INT):
        return PyLong_FromLongLong(*(const int64_t *)native);
    case TYPE_POINTER:
        return PyLong_FromVoidPtr(*(void *const *)native);
    case T(FLOAT):
        return new_float(*(const double *)native);
    case T(STRING):
        return string_to_python(native);
    case T(STRING_NAME):
        return name_to_python(native);
    case T(OBJECT):
        return wrap_object(*(const ObjectPtr *)native);
    case TYPE_VARIANT:
        return from_variant(native);
    case T(CALLABLE): {
        PyObject *original = python_callable_inside(native);
        if (original) return Py_NewRef(original);
    }
    }
    return value_copy(type, native);
}

PyObject *take_native(int type, void *native) {
    if (value_types[type] && type != T(STRING) && type != T(STRING_NAME) && type != T(CALLABLE)) {
        return value_take(type, native);
    }
    PyObject *object = from_native(type, native);
    native_destroy(type, native);
    return object;
}

// The Variant type that an object stands for, or NIL if Python has to simplify it first.
static int natural_type(PyObject *object) {
    if (PyBool_Check(object)) return T(BOOL);
    if (PyLong_Check(object)) return T(INT);
    if (PyUnicode_Check(object)) return T(STRING);
    if (is_value(object)) return ((Value *)object)->type;
    if (PyFloat_Check(object)) return T(FLOAT);
    if (is_wrapper(object)) return T(OBJECT);
    if (PyList_Check(object) || PyTuple_Check(object)) return T(ARRAY);
    if (PyDict_Check(object)) return T(DICTIONARY);
    if (PyBytes_Check(object) || PyByteArray_Check(object)) return T(PACKED_BYTE_ARRAY);
    return PyCallable_Check(object) ? T(CALLABLE) : T(NIL);
}

static PyObject *box(PyObject *object) {
    if (!refuses_boxes) return PyObject_CallOneArg(hooks.make_box, object);
    return PyErr_Format(PyExc_TypeError, "the engine cannot save or send a Python %s",
                        Py_TYPE(object)->tp_name);
}

static PyObject *unboxed(PyObject *object) {
    if (unlikely(object && (PyObject *)Py_TYPE(object) == hooks.box_type))
        Py_SETREF(object, PyObject_GetAttrString(object, "__content__"));
    return object;
}

bool to_variant_slow(PyObject *object, Variant *uninitialized) {
    if (object == Py_None) {
        gd.variant_new_nil(uninitialized);
        return true;
    }
    int type = natural_type(object);
    if (type == T(NIL)) {
        PyObject *simpler = PyObject_CallOneArg(hooks.simplify, object);
        if (simpler == Py_NotImplemented) simpler = box(object);
        bool done = simpler && to_variant(simpler, uninitialized);
        Py_XDECREF(simpler);
        return done;
    }
    Slot slot;
    void *native = to_native(object, type, &slot);
    if (!native) return false;
    types[type].to_variant(uninitialized, native);
    slot_release(&slot);
    return true;
}

bool assign_variant(PyObject *object, Variant *initialized) {
    Variant converted;
    if (!to_variant(object, &converted)) return false;
    gd.variant_destroy(initialized);
    *initialized = converted;
    return true;
}

PyObject *from_variant_slow(const Variant *variant) {
    int type = variant->type;
    if (type == T(NIL)) Py_RETURN_NONE;
    // A Variant can outlive its object, so its pointer is not trusted.
    if (type == T(OBJECT))
        return unboxed(
            wrap_object(gd.object_get_instance_from_id(gd.variant_get_object_instance_id(variant))));
    return from_native(type, types[type].inside_variant((void *)variant));
}

bool to_variants(PyObject *const *objects, Py_ssize_t count, Variant *variants, const void **pointers) {
    if (count > MAX_VARIANT_ARGUMENTS) {
        PyErr_Format(PyExc_TypeError, "an engine call takes at most %d arguments", MAX_VARIANT_ARGUMENTS);
        return false;
    }
    for (Py_ssize_t index = 0; index < count; index++) {
        pointers[index] = &variants[index];
        if (!to_variant(objects[index], &variants[index])) {
            destroy_variants(variants, index);
            return false;
        }
    }
    return true;
}

void destroy_variants(Variant *variants, Py_ssize_t count) {
    while (count--) {
        if (variants[count].type > T(FLOAT)) gd.variant_destroy(&variants[count]);
    }
}

PyObject *call_by_name(Variant *target, PyObject *name, PyObject *const *args, Py_ssize_t count) {
    Py_ssize_t room = Py_MIN(count, MAX_VARIANT_ARGUMENTS) + 1;
    Variant variants[room], result;
    const void *pointers[room];
    PyObject *method = name_from_python(name);
    if (!method || !to_variants(args, count, variants, pointers)) {
        Py_XDECREF(method);
        return NULL;
    }
    GDExtensionCallError error = {0};
    Py_BEGIN_ALLOW_THREADS gd.variant_call(target, ((Value *)method)->data, pointers, count, &result, &error);
    Py_END_ALLOW_THREADS destroy_variants(variants, count);
    Py_DECREF(method);
    if (!error.error) return take_native(TYPE_VARIANT, &result);
    gd.variant_destroy(&result);
    return raise_call_error(name, &error);
}
