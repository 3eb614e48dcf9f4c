// Lists, dicts and buffers become the engine's containers. They are copied.
#include "convert.h"

static bool fill_dictionary(PyObject *mapping, void *dictionary) {
    PyObject *items = PyMapping_Items(mapping);
    bool done = items != NULL;
    for (Py_ssize_t index = 0; done && index < PyList_GET_SIZE(items); index++) {
        PyObject *key, *value;
        Variant engine_key;
        done =
            PyArg_Parse(PyList_GET_ITEM(items, index), "(OO)", &key, &value) && to_variant(key, &engine_key);
        if (!done) break;
        done = assign_variant(value, gd.dictionary_operator_index(dictionary, &engine_key));
        gd.variant_destroy(&engine_key);
    }
    Py_XDECREF(items);
    return done;
}

static bool resized(int type, void *array, Py_ssize_t count) {
    return native_resize(type, array, count) || PyErr_NoMemory();
}

static bool fill_array(PyObject *sequence, int type, void *array) {
    PyObject *items = PySequence_Tuple(sequence);
    bool done = items && resized(type, array, PyTuple_GET_SIZE(items));
    for (Py_ssize_t index = 0; done && index < PyTuple_GET_SIZE(items); index++) {
        PyObject *item = PyTuple_GET_ITEM(items, index);
        done = type == T(ARRAY) ? assign_variant(item, gd.array_operator_index(array, index))
                                : native_set_item(type, array, index, item);
    }
    Py_XDECREF(items);
    return done;
}

static bool same_components(const Py_buffer *view, const TypeInfo *info) {
    const char *format = view->format ? view->format : "B";
    if (*format == '@' || *format == '=' || *format == '<') format++;
    if (view->itemsize != info->component_size || !format[0] || format[1]) return false;
    // Whether "long" has four bytes or eight, the item size has settled it.
    return *format == *info->format || (*format == 'l' && (*info->format == 'i' || *info->format == 'q'));
}

// Returns 1 if the buffer was copied whole, 0 if it must be converted by item, -1 on error.
static int fill_from_buffer(PyObject *object, int type, void *array) {
    const TypeInfo *info = &types[type];
    Py_buffer view;
    if (!info->format || !PyObject_CheckBuffer(object)) return 0;
    if (PyObject_GetBuffer(object, &view, PyBUF_FULL_RO) < 0) return -1;
    Py_ssize_t item_size = info->component_size * info->components;
    int outcome = 0;
    if (same_components(&view, info) && view.len % item_size == 0) {
        bool done =
            resized(type, array, view.len / item_size) &&
            (!view.len || PyBuffer_ToContiguous(info->writable_item(array, 0), &view, view.len, 'C') == 0);
        outcome = done ? 1 : -1;
    }
    PyBuffer_Release(&view);
    return outcome;
}

static bool fits(PyObject *object, int type) {
    bool is_mapping = PyType_HasFeature(Py_TYPE(object), Py_TPFLAGS_MAPPING);
    if (type == T(DICTIONARY)) return is_mapping;
    if (is_value(object)) return !is_mapping && is_container(((Value *)object)->type);
    return !is_mapping && !PyUnicode_Check(object) && PySequence_Check(object);
}

bool container_from_python(PyObject *object, int type, void *uninitialized) {
    if (!fits(object, type)) return raise_expected(types[type].name, object);
    if (Py_EnterRecursiveCall(" while converting a container for the engine")) return false;
    types[type].construct(uninitialized, NULL);
    bool done;
    if (type == T(DICTIONARY)) {
        done = fill_dictionary(object, uninitialized);
    } else {
        int copied = fill_from_buffer(object, type, uninitialized);
        done = copied ? copied > 0 : fill_array(object, type, uninitialized);
    }
    Py_LeaveRecursiveCall();
    if (!done) native_destroy(type, uninitialized);
    return done;
}
