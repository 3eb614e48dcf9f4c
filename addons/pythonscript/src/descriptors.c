// Descriptors last as long as their classes. Those of engine types are never freed.
#include "descriptors.h"

#include "direct_call.h"
#include "runtime.h"
#include "text.h"

typedef struct {
    PyObject_HEAD PyObject *name;
    Method *getter, *setter;
    PyObject *getter_key, *setter_key; // a first argument, for accessors that serve several properties
    int type;
} Property;

static PyObject *or_null(PyObject *object) { return object == Py_None ? NULL : Py_NewRef(object); }

// Property(name, type, getter, getter_key, setter, setter_key)
static PyObject *property_new(PyTypeObject *class, PyObject *args, PyObject *keywords) {
    PyObject *name, *getter, *getter_key, *setter, *setter_key;
    int type;
    if (!PyArg_ParseTuple(args, "UiO!OOO", &name, &type, &MethodType, &getter, &getter_key, &setter,
                          &setter_key))
        return NULL;
    Property *property = (Property *)class->tp_alloc(class, 0);
    if (!property) return NULL;
    *property = (Property){property->ob_base,
                           Py_NewRef(name),
                           (Method *)Py_NewRef(getter),
                           (Method *)or_null(setter),
                           or_null(getter_key),
                           or_null(setter_key),
                           type};
    return (PyObject *)property;
}

__attribute__((noinline)) static PyObject *get_keyed_or_packed(Property *property, PyObject *instance) {
    PyObject *got =
        method_invoke(property->getter, instance, &property->getter_key, property->getter_key != NULL);
    if (got && is_value(got) && is_packed(property->type)) ((Value *)got)->is_of_property = true;
    return got;
}

static PyObject *property_get(PyObject *self, PyObject *instance, PyObject *class) {
    Property *property = (Property *)self;
    if (!instance) return Py_NewRef(self);
    if (unlikely(property->getter_key || is_packed(property->type)))
        return get_keyed_or_packed(property, instance);
    return method_invoke(property->getter, instance, NULL, 0);
}

__attribute__((noinline)) static int set_keyed_or_refuse(Property *property, PyObject *instance,
                                                         PyObject *value) {
    if (!value || !property->setter) {
        PyErr_Format(PyExc_AttributeError, "the property %R cannot be %s", property->name,
                     value ? "set" : "deleted");
        return -1;
    }
    if (PyUnicode_Check(property->setter_key)) { // Object.set would take any value
        Slot slot;
        if (!to_native(value, property->type, &slot)) return -1;
        slot_release(&slot);
    }
    return status_of(
        method_invoke(property->setter, instance, (PyObject *[]){property->setter_key, value}, 2));
}

static int property_set(PyObject *self, PyObject *instance, PyObject *value) {
    Property *property = (Property *)self;
    if (unlikely(!value || !property->setter || property->setter_key))
        return set_keyed_or_refuse(property, instance, value);
    return status_of(method_invoke(property->setter, instance, &value, 1));
}

PyTypeObject PropertyType = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "_godot.Property",
    .tp_basicsize = sizeof(Property),
    .tp_new = property_new,
    .tp_descr_get = property_get,
    .tp_descr_set = property_set,
};

typedef struct {
    PyObject_HEAD int owner, type;
    int component; // its place in a vector of floats, or -1
    GDExtensionPtrGetter get;
    GDExtensionPtrSetter set;
} Member;

static int component_of(int owner, PyObject *name) {
    const char *letters = owner == T(COLOR) ? "rgba" : "xyzw";
    for (int index = 0; types[owner].element == T(FLOAT) && index < types[owner].length; index++) {
        if (PyUnicode_EqualToUTF8AndSize(name, letters + index, 1)) return index;
    }
    return -1;
}

// Member(owner type, name, member type)
static PyObject *member_new(PyTypeObject *class, PyObject *args, PyObject *keywords) {
    int owner, type;
    PyObject *text;
    StringName name;
    if (!PyArg_ParseTuple(args, "iUi", &owner, &text, &type) || !name_init(text, &name)) return NULL;
    Member *member = (Member *)class->tp_alloc(class, 0);
    if (member) {
        *member = (Member){member->ob_base,
                           owner,
                           type,
                           component_of(owner, text),
                           gd.variant_get_ptr_getter(owner, &name),
                           gd.variant_get_ptr_setter(owner, &name)};
    }
    native_destroy(T(STRING_NAME), &name);
    return (PyObject *)member;
}

static PyObject *member_get(PyObject *self, PyObject *instance, PyObject *class) {
    Member *member = (Member *)self;
    if (!instance) return Py_NewRef(self);
    if (Py_TYPE(instance) != value_types[member->owner])
        return raise_expected(types[member->owner].name, instance);
    if (member->component >= 0) return new_float(((float *)((Value *)instance)->data)[member->component]);
    Slot result;
    member->get(((Value *)instance)->data, result.bytes);
    return take_native(member->type, result.bytes);
}

static int member_set(PyObject *self, PyObject *instance, PyObject *value) {
    Member *member = (Member *)self;
    if (!value || Py_TYPE(instance) != value_types[member->owner]) {
        PyErr_Format(PyExc_AttributeError, "a member of %s can only be assigned", types[member->owner].name);
        return -1;
    }
    Slot slot;
    void *native = value_check_kept(instance) ? to_native(value, member->type, &slot) : NULL;
    if (!native || (member->type == T(INT) && !check_item_fits(member->owner, native))) return -1;
    if (member->component >= 0) ((float *)((Value *)instance)->data)[member->component] = *(double *)native;
    else member->set(((Value *)instance)->data, native);
    slot_release(&slot);
    return 0;
}

PyTypeObject MemberType = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "_godot.Member",
    .tp_basicsize = sizeof(Member),
    .tp_new = member_new,
    .tp_descr_get = member_get,
    .tp_descr_set = member_set,
};

// Values can be changed, so each use of a constant gets its own copy.
typedef struct {
    PyObject_HEAD Value *value;
} Constant;

// Constant(owner type, name)
static PyObject *constant_new(PyTypeObject *class, PyObject *args, PyObject *keywords) {
    int owner;
    PyObject *text;
    StringName name;
    if (!PyArg_ParseTuple(args, "iU", &owner, &text) || !name_init(text, &name)) return NULL;
    Variant variant;
    gd.variant_get_constant_value(owner, &name, &variant);
    native_destroy(T(STRING_NAME), &name);
    PyObject *value = take_native(TYPE_VARIANT, &variant);
    if (!value || !is_value(value)) return value;
    Constant *constant = (Constant *)class->tp_alloc(class, 0);
    if (constant) constant->value = (Value *)value;
    else Py_DECREF(value);
    return (PyObject *)constant;
}

static PyObject *constant_get(PyObject *self, PyObject *instance, PyObject *class) {
    Value *value = ((Constant *)self)->value;
    return value_copy(value->type, value->data);
}

PyTypeObject ConstantType = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "_godot.Constant",
    .tp_basicsize = sizeof(Constant),
    .tp_new = constant_new,
    .tp_descr_get = constant_get,
};
