// A signal as an attribute of its object, and emitting one.
#include "signals.h"

#include "convert.h"
#include "runtime.h"
#include "text.h"

typedef struct {
    PyObject_HEAD PyObject *name; // a str: engine names must not outlive the engine
    PyObject *latest;             // a Signal never changes, so the last one serves again for the same object
    uint64_t latest_owner;
} SignalAttribute;

// SignalAttribute(name)
static int signal_init(PyObject *self, PyObject *args, PyObject *keywords) {
    PyObject *name;
    if (!PyArg_ParseTuple(args, "U", &name)) return -1;
    Py_XSETREF(((SignalAttribute *)self)->name, Py_NewRef(name));
    ((SignalAttribute *)self)->latest_owner = 0;
    return 0;
}

static void signal_dealloc(PyObject *self) {
    Py_XDECREF(((SignalAttribute *)self)->name);
    Py_XDECREF(((SignalAttribute *)self)->latest);
    Py_TYPE(self)->tp_free(self);
}

static PyObject *new_signal(ObjectPtr object, PyObject *text) {
    enum { SIGNAL_FROM_OBJECT_AND_NAME = 2 };
    static GDExtensionPtrConstructor construct;
    if (!construct) construct = gd.variant_get_ptr_constructor(T(SIGNAL), SIGNAL_FROM_OBJECT_AND_NAME);
    Value *name = (Value *)name_from_python(text);
    if (!name) return NULL;
    Value *signal = value_alloc(T(SIGNAL));
    if (signal) construct(signal->data, (const void *[]){&object, name->data});
    Py_DECREF(name);
    return (PyObject *)signal;
}

static PyObject *signal_get(PyObject *self, PyObject *instance, PyObject *class) {
    SignalAttribute *attribute = (SignalAttribute *)self;
    if (!instance || !attribute->name) return Py_NewRef(self);
    if (!is_wrapper(instance)) return raise_expected("an engine object to own the signal", instance);
    ObjectPtr object = live_object(instance);
    if (!object) return NULL;
    uint64_t owner = ((Wrapper *)instance)->binding->id;
    if (owner != attribute->latest_owner) {
        PyObject *signal = new_signal(object, attribute->name);
        if (!signal) return NULL;
        Py_XSETREF(attribute->latest, signal);
        attribute->latest_owner = owner;
    }
    return Py_NewRef(attribute->latest);
}

PyTypeObject SignalType = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "_godot.SignalAttribute",
    .tp_basicsize = sizeof(SignalAttribute),
    .tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE,
    .tp_new = PyType_GenericNew,
    .tp_init = signal_init,
    .tp_dealloc = signal_dealloc,
    .tp_descr_get = signal_get,
};

// Most handlers are Python's, but one of GDScript's may wait for a thread that needs the GIL.
static PyObject *emit(PyObject *self, PyObject *const *args, Py_ssize_t count) {
    static GDExtensionPtrBuiltInMethod target;
    if (unlikely(!target)) target = builtin_method(T(SIGNAL), "emit", 3286317445);
    Py_ssize_t room = Py_MIN(count, MAX_VARIANT_ARGUMENTS) + 1;
    Variant variants[room];
    const void *pointers[room];
    if (!to_variants(args, count, variants, pointers)) return NULL;
    PyThreadState *thread = step_out();
    target(((Value *)self)->data, pointers, NULL, count);
    step_in(thread);
    destroy_variants(variants, count);
    Py_RETURN_NONE;
}

PyMethodDef signal_methods[] = {{"emit", (PyCFunction)(void (*)(void))emit, METH_FASTCALL}, {0}};
