// Indexing of vectors, arrays and dictionaries, and the buffers of packed arrays.
#include "convert.h"

static Py_ssize_t length(PyObject *self) {
    return native_count(((Value *)self)->type, ((Value *)self)->data);
}

static bool check_index(PyObject *self, Py_ssize_t index) {
    if (index >= 0 && index < length(self)) return true;
    return PyErr_Format(PyExc_IndexError, "%s index out of range", types[((Value *)self)->type].name);
}

static PyObject *get_item(PyObject *self, Py_ssize_t index) {
    if (!check_index(self, index)) return NULL;
    const TypeInfo *info = &types[((Value *)self)->type];
    Slot item;
    info->get_item(((Value *)self)->data, index, empty_result(&item));
    return take_native(info->element, item.bytes);
}

bool check_item_fits(int type, const void *item) {
    if (types[type].element != T(INT) || type == T(PACKED_INT64_ARRAY)) return true;
    int64_t number = *(const int64_t *)item;
    if (number == (type == T(PACKED_BYTE_ARRAY) ? (uint8_t)number : (int32_t)number)) return true;
    return PyErr_Format(PyExc_OverflowError, "%lld does not fit into a %s", (long long)number,
                        types[type].name);
}

bool native_set_item(int type, void *native, Py_ssize_t index, PyObject *item) {
    Slot slot;
    void *element = to_native(item, types[type].element, &slot);
    if (!element || !check_item_fits(type, element)) return false;
    // Converting may have run code that shrank the array.
    bool inside = index < native_count(type, native);
    if (inside) types[type].set_item(native, index, element);
    slot_release(&slot);
    return inside || PyErr_Format(PyExc_IndexError, "%s index out of range", types[type].name);
}

static int set_item(PyObject *self, Py_ssize_t index, PyObject *item) {
    Value *value = (Value *)self;
    if (!check_index(self, index)) return -1;
    // An Array is shared with the engine, so a change to a passing one is not lost.
    if (value->type != T(ARRAY) && !value_check_kept(self)) return -1;
    if (!item) return status_of(PyObject_CallMethod(self, "remove_at", "n", index));
    return native_set_item(value->type, value->data, index, item) ? 0 : -1;
}

static PyObject *subscript(PyObject *self, PyObject *key) {
    if (PySlice_Check(key)) {
        PyObject *items = PySequence_List(self);
        if (items) Py_SETREF(items, PyObject_GetItem(items, key));
        if (items) Py_SETREF(items, PyObject_CallOneArg((PyObject *)Py_TYPE(self), items));
        return items;
    }
    Py_ssize_t index = PyNumber_AsSsize_t(key, PyExc_IndexError);
    if (index == -1 && PyErr_Occurred()) return NULL;
    return get_item(self, index < 0 ? index + length(self) : index);
}

// The dictionary and a key, as Variants.
static bool open_entry(PyObject *self, PyObject *key, Variant pair[2]) {
    return to_variants((PyObject *[]){self, key}, 2, pair, (const void *[2]){0});
}

static int has_key(PyObject *self, PyObject *key) {
    Variant pair[2], found;
    GDExtensionBool valid;
    if (!open_entry(self, key, pair)) return -1;
    gd.variant_evaluate(GDEXTENSION_VARIANT_OP_IN, &pair[1], &pair[0], &found, &valid);
    destroy_variants(pair, 2);
    return valid && gd.variant_booleanize(&found);
}

static void *raise_key_error(PyObject *key) {
    PyObject *error = PyObject_CallOneArg(PyExc_KeyError, key);
    if (error) PyErr_SetRaisedException(error);
    return NULL;
}

static PyObject *get_entry(PyObject *self, PyObject *key) {
    Variant pair[2], found;
    GDExtensionBool valid;
    if (!open_entry(self, key, pair)) return NULL;
    gd.variant_get_keyed(&pair[0], &pair[1], &found, &valid);
    destroy_variants(pair, 2);
    return valid ? take_native(TYPE_VARIANT, &found) : raise_key_error(key);
}

static int set_entry(PyObject *self, PyObject *key, PyObject *item) {
    if (!item) {
        PyObject *erased = PyObject_CallMethod(self, "erase", "(O)", key);
        return status_of(erased == Py_False ? raise_key_error(key) : erased);
    }
    Variant entry[3];
    GDExtensionBool valid;
    if (!to_variants((PyObject *[]){self, key, item}, 3, entry, (const void *[3]){0})) return -1;
    gd.variant_set_keyed(&entry[0], &entry[1], &entry[2], &valid);
    destroy_variants(entry, 3);
    if (!valid)
        PyErr_SetString(PyExc_TypeError, "the Dictionary is read-only, or typed for other keys or values");
    return valid ? 0 : -1;
}

// Arrays of vectors and colours have two dimensions. While a view lives, the array owns its
// memory alone: the engine gets copies, and methods that could move the memory are refused.
static int get_buffer(PyObject *self, Py_buffer *view, int flags) {
    Value *value = (Value *)self;
    const TypeInfo *info = &types[value->type];
    Py_ssize_t count = length(self), item_size = info->component_size * info->components;
    Py_ssize_t *layout = PyMem_Malloc(4 * sizeof *layout);
    if (!layout) return status_of(PyErr_NoMemory());
    memcpy(layout, (Py_ssize_t[]){count, info->components, item_size, info->component_size},
           4 * sizeof *layout);
    *view = (Py_buffer){
        .buf = count ? info->writable_item(value->data, 0) : layout,
        .obj = Py_NewRef(self),
        .len = count * item_size,
        .itemsize = info->component_size,
        .ndim = info->components > 1 && (flags & PyBUF_ND) ? 2 : 1,
        .format = flags & PyBUF_FORMAT ? (char *)info->format : NULL,
        .shape = flags & PyBUF_ND ? layout : NULL,
        .strides = (flags & PyBUF_STRIDES) == PyBUF_STRIDES ? layout + 2 : NULL,
        .internal = layout,
    };
    value->views++;
    return 0;
}

static void release_buffer(PyObject *self, Py_buffer *view) {
    PyMem_Free(view->internal);
    ((Value *)self)->views--;
}

// godot/_containers.py does the work of these three, but only C can tell a passing copy.
static PyObject *extend(PyObject *self, PyObject *items) {
    return value_check_kept(self) ? PyObject_CallMethod(self, "_extend", "(O)", items) : NULL;
}

static PyObject *remove_item(PyObject *self, PyObject *item) {
    return value_check_kept(self) ? PyObject_CallMethod(self, "_remove", "(O)", item) : NULL;
}

// Its result is of use even if the array is dropped, as in `text.split(",").pop()`.
static PyObject *pop(PyObject *self, PyObject *args, PyObject *keywords) {
    if (((Value *)self)->is_of_property && !value_check_kept(self)) return NULL;
    PyObject *method = PyObject_GetAttrString(self, "_pop");
    if (method) Py_SETREF(method, PyObject_Call(method, args, keywords));
    return method;
}

static PyMethodDef packed_methods[] = {
    {"extend", extend, METH_O},
    {"remove", remove_item, METH_O},
    {"pop", (PyCFunction)(void (*)(void))pop, METH_VARARGS | METH_KEYWORDS},
    {0},
};

PyType_Slot *add_item_slots(PyType_Slot *slot, int type) {
    if (type == T(DICTIONARY)) {
        *slot++ = (PyType_Slot){Py_mp_length, length};
        *slot++ = (PyType_Slot){Py_mp_subscript, get_entry};
        *slot++ = (PyType_Slot){Py_mp_ass_subscript, set_entry};
        *slot++ = (PyType_Slot){Py_sq_contains, has_key};
    } else if (types[type].element) {
        *slot++ = (PyType_Slot){Py_sq_length, length};
        *slot++ = (PyType_Slot){Py_sq_item, get_item};
        *slot++ = (PyType_Slot){Py_sq_ass_item, set_item};
        *slot++ = (PyType_Slot){Py_tp_iter, PySeqIter_New};
        if (is_container(type)) *slot++ = (PyType_Slot){Py_mp_subscript, subscript};
    }
    if (is_packed(type)) *slot++ = (PyType_Slot){Py_tp_methods, packed_methods};
    if (types[type].format) {
        *slot++ = (PyType_Slot){Py_bf_getbuffer, get_buffer};
        *slot++ = (PyType_Slot){Py_bf_releasebuffer, release_buffer};
    }
    return slot;
}
