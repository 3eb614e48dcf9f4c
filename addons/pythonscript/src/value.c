#include "value.h"

#include "convert.h"
#include "runtime.h"
#include "signals.h"
#include "text.h"

PyTypeObject *value_types[TYPE_COUNT];

Ring value_rings[TYPE_COUNT], float_ring;

// A few freed values of each type are kept for reuse.
#ifdef __SANITIZE_ADDRESS__
enum { MAX_SPARE = 0 };
#else
enum { MAX_SPARE = 32 };
#endif
static struct {
    int count;
    Value *values[MAX_SPARE];
} spare[TYPE_COUNT];

static Value *first_owning;

static void unlink_value(Value *value) {
    if (!value->link) return;
    if ((*value->link = value->next)) value->next->link = value->link;
    value->link = NULL;
}

void empty_all_values(void) {
    while (first_owning) {
        Value *value = first_owning;
        unlink_value(value);
        if (value->views) continue;
        Slot old;
        int type = value->type;
        memcpy(old.bytes, value->data, types[type].size);
        types[type].construct(value->data, NULL);
        types[type].destroy(old.bytes);
    }
}

// The types live as long as the interpreter, so values do not count references to them.
static Value *alloc_slowly(int type) {
    Value *value;
    if (spare[type].count) {
        value = spare[type].values[--spare[type].count];
    } else {
        size_t room = types[type].size + (type == T(CALLABLE) ? sizeof(PyObject *) : 0);
        if (!(value = PyObject_Malloc(sizeof(Value) + room))) return (Value *)PyErr_NoMemory();
        *value = (Value){.ob_base.ob_type = value_types[type], .type = type};
    }
    Py_SET_REFCNT(value, 1);
    if (types[type].destroy) {
        value->is_of_property = false;
        if (type == T(CALLABLE)) *callable_keeper(value) = NULL;
        if ((value->next = first_owning)) first_owning->link = &value->next;
        *(value->link = &first_owning) = value;
    }
    return value;
}

__attribute__((noinline)) Value *plain_value_alloc_slowly(int type) {
    return (Value *)ring_put(&value_rings[type], (PyObject *)alloc_slowly(type));
}

Value *value_alloc(int type) { return types[type].destroy ? alloc_slowly(type) : plain_value_alloc(type); }

static inline void recycle(Value *value, int type) {
    if (likely(spare[type].count < MAX_SPARE)) spare[type].values[spare[type].count++] = value;
    else PyObject_Free(value);
}

// Apart, so that dropping a vector needs no stack frame.
__attribute__((noinline)) static void destroy_and_recycle(Value *value) {
    unlink_value(value);
    types[value->type].destroy(value->data);
    if (value->type == T(CALLABLE)) Py_CLEAR(*callable_keeper(value));
    recycle(value, value->type);
}

void value_dealloc(PyObject *self) {
    Value *value = (Value *)self;
    if (value->link) destroy_and_recycle(value);
    else recycle(value, value->type);
}

PyObject *value_take(int type, void *native) {
    Value *value = value_alloc(type);
    if (value) memcpy(value->data, native, types[type].size);
    else native_destroy(type, native);
    return (PyObject *)value;
}

PyObject *value_copy(int type, const void *native) {
    Value *value = value_alloc(type);
    if (value) native_copy(type, value->data, native);
    return (PyObject *)value;
}

void value_copy_out(Value *value, void *uninitialized) {
    native_copy(value->type, uninitialized, value->data);
    // Packed arrays copy on write, and asking for a writable item is that write.
    if (value->views && native_count(value->type, value->data))
        types[value->type].writable_item(uninitialized, 0);
}

static bool is_temporary(PyObject *self) {
    if (Py_REFCNT(self) != 2) return PyUnstable_Object_IsUniqueReferencedTemporary(self);
    // The ring's reference does not count as keeping it.
    self->ob_refcnt = 1;
    bool would_be = PyUnstable_Object_IsUniqueReferencedTemporary(self);
    self->ob_refcnt = 2;
    return would_be && ring_has(&value_rings[((Value *)self)->type], self);
}

bool value_check_kept(PyObject *self) {
    if (!is_temporary(self)) return true;
    PyErr_Format(PyExc_TypeError,
                 "this %s is a copy, so changing it would do nothing: "
                 "keep it in a variable, change that, and assign it back",
                 types[((Value *)self)->type].name);
    return false;
}

static PyObject *from_components(int type, PyObject *const *args) {
    const TypeInfo *info = &types[type];
    union {
        float real[4];
        int32_t integer[4];
    } components;
    for (int index = 0; index < info->length; index++) {
        Slot slot;
        void *native = to_native(args[index], info->element, &slot);
        if (!native) return NULL;
        if (info->element == T(FLOAT)) components.real[index] = *(double *)native;
        else if (check_item_fits(type, native)) components.integer[index] = *(int64_t *)native;
        else return NULL;
    }
    return value_take(type, &components);
}

static PyObject *from_one(int type, PyObject *source) {
    Slot slot;
    bool is_iterator = PyIter_Check(source) || PyAnySet_Check(source);
    source = is_iterator ? PySequence_Tuple(source) : Py_NewRef(source);
    void *native = source ? to_native(source, type, &slot) : NULL;
    PyObject *value = native ? value_copy(type, native) : NULL;
    if (native) slot_release(&slot);
    Py_XDECREF(source);
    return value;
}

// Lets the engine choose among its constructors.
static PyObject *from_overload(int type, PyObject *const *args, Py_ssize_t count) {
    enum { MOST = 8 };
    Variant variants[MOST], result;
    const void *pointers[MOST];
    PyObject *value = NULL;
    if (count <= MOST) {
        if (!to_variants(args, count, variants, pointers)) return NULL;
        GDExtensionCallError error = {0};
        gd.variant_construct(type, &result, pointers, count, &error);
        destroy_variants(variants, count);
        if (!error.error) value = value_copy(type, types[type].inside_variant(&result));
        gd.variant_destroy(&result);
    }
    if (value || PyErr_Occurred()) return value;
    return PyErr_Format(PyExc_TypeError, "%s() has no constructor for these %zd arguments", types[type].name,
                        count);
}

static PyObject *construct(int type, PyObject *const *args, Py_ssize_t count) {
    const TypeInfo *info = &types[type];
    if (count == 0) {
        Value *value = value_alloc(type);
        if (value) info->construct(value->data, NULL);
        return (PyObject *)value;
    }
    if (count == info->length && (info->element == T(FLOAT) || info->element == T(INT))) {
        PyObject *value = from_components(type, args);
        if (value || !PyErr_ExceptionMatches(PyExc_TypeError)) return value;
        PyErr_Clear();
    }
    return count == 1 && info->destroy ? from_one(type, args[0]) : from_overload(type, args, count);
}

static int type_number(PyObject *class) {
    int type = T(STRING);
    while ((PyObject *)value_types[type] != class) type++;
    return type;
}

// Keywords set members: Vector3(y=1), Transform3D(origin=point).
static PyObject *value_vectorcall(PyObject *class, PyObject *const *args, size_t flags, PyObject *keywords) {
    Py_ssize_t count = PyVectorcall_NARGS(flags);
    PyObject *value = construct(type_number(class), args, count);
    for (Py_ssize_t index = 0; value && keywords && index < PyTuple_GET_SIZE(keywords); index++) {
        if (PyObject_SetAttr(value, PyTuple_GET_ITEM(keywords, index), args[count + index]) < 0)
            Py_CLEAR(value);
    }
    return value;
}

static PyObject *value_new(PyTypeObject *class, PyObject *args, PyObject *keywords) {
    return PyVectorcall_Call((PyObject *)class, args, keywords);
}

static PyObject *value_str(PyObject *self) {
    Variant variant;
    String string = {0};
    native_to_variant(((Value *)self)->type, ((Value *)self)->data, &variant);
    gd.variant_stringify(&variant, &string);
    gd.variant_destroy(&variant);
    return take_native(T(STRING), &string);
}

static Py_hash_t value_hash(PyObject *self) {
    Value *value = (Value *)self;
    if (is_text(value->type)) { // equal to a str, so it hashes like one
        PyObject *text = value_str(self);
        Py_hash_t hash = text ? PyObject_Hash(text) : -1;
        Py_XDECREF(text);
        return hash;
    }
    Variant variant;
    native_to_variant(value->type, value->data, &variant);
    uint32_t hash = gd.variant_hash(&variant);
    gd.variant_destroy(&variant);
    return hash;
}

static int value_bool(PyObject *self) {
    Value *value = (Value *)self;
    if (is_container(value->type)) return native_count(value->type, value->data) != 0;
    Variant variant;
    native_to_variant(value->type, value->data, &variant);
    bool truth = gd.variant_booleanize(&variant);
    gd.variant_destroy(&variant);
    return truth;
}

static PyObject *callable_call(PyObject *self, PyObject *args, PyObject *keywords) {
    if (keywords && PyDict_GET_SIZE(keywords))
        return PyErr_Format(PyExc_TypeError, "a Callable takes no keywords");
    PyObject *name = PyUnicode_InternFromString("call");
    if (!name) return NULL;
    Variant callable;
    native_to_variant(T(CALLABLE), ((Value *)self)->data, &callable);
    PyObject *result = call_by_name(&callable, name, &PyTuple_GET_ITEM(args, 0), PyTuple_GET_SIZE(args));
    gd.variant_destroy(&callable);
    Py_DECREF(name);
    if (result || !PyErr_ExceptionMatches(PyExc_TypeError)) return result;
    // The method has not run. It may want a typed array where it got a list.
    PyObject *error = PyErr_GetRaisedException();
    result = PyObject_CallFunctionObjArgs(hooks.retry_call, self, args, error, NULL);
    Py_DECREF(error);
    return result;
}

static PyTypeObject *make_type(int type) {
    PyType_Slot slots[48] = {
        {Py_tp_dealloc, value_dealloc},
        {Py_tp_new, value_new},
        {Py_tp_vectorcall, value_vectorcall},
        {Py_tp_str, value_str},
        {Py_tp_hash, is_container(type) ? PyObject_HashNotImplemented : value_hash},
        {Py_nb_bool, value_bool},
    };
    PyType_Slot *next = add_item_slots(add_operator_slots(slots + 6, type), type);
    if (type == T(CALLABLE)) *next = (PyType_Slot){Py_tp_call, callable_call};
    if (type == T(SIGNAL)) *next = (PyType_Slot){Py_tp_methods, signal_methods};
    char name[40];
    PyOS_snprintf(name, sizeof name, "godot.%s", types[type].name);
    PyType_Spec spec = {name, sizeof(Value) + types[type].size, 0, Py_TPFLAGS_DEFAULT, slots};
    return (PyTypeObject *)PyType_FromSpec(&spec);
}

bool add_value_types(PyObject *module) {
    PyObject *by_number = PyDict_New();
    if (PyModule_Add(module, "value_types", by_number) < 0) return false;
    for (int type = T(STRING); type < T(VARIANT_MAX); type++) {
        if (type == T(OBJECT)) continue;
        if (!(value_types[type] = make_type(type))) return false;
        if (PyDict_SetItem(by_number, PyLong_FromLong(type), (PyObject *)value_types[type]) < 0) return false;
    }
    return true;
}
