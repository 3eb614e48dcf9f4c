#include "object.h"

#include "convert.h"
#include "runtime.h"
#include "script_instance.h"
#include "text.h"

static Wrapper *first_holder;

static void binding_release(Binding *binding) {
    if (__atomic_sub_fetch(&binding->owners, 1, __ATOMIC_ACQ_REL) == 0) gd.mem_free2(binding, false);
}

static void *binding_create(void *token, void *object) {
    Binding *binding = gd.mem_alloc2(sizeof *binding, false);
    *binding = (Binding){.object = object, .id = gd.object_get_instance_id(object), .owners = 1};
    return binding;
}

static void binding_object_freed(void *token, void *object, void *binding) {
    __atomic_store_n(&((Binding *)binding)->object, NULL, __ATOMIC_RELEASE);
    binding_release(binding);
}

static Binding *binding_of(ObjectPtr object) {
    static const GDExtensionInstanceBindingCallbacks callbacks = {binding_create, binding_object_freed, NULL};
    return gd.object_get_instance_binding(object, gd.library, &callbacks);
}

void *raise_freed(PyObject *wrapper) {
    return PyErr_Format(FreedObjectError, "this %s has been freed", Py_TYPE(wrapper)->tp_name);
}

int64_t reference_count(ObjectPtr object) {
    static GDExtensionMethodBindPtr get_count;
    if (!get_count) get_count = engine_method("RefCounted", "get_reference_count", 3905245786);
    int64_t count = 0;
    gd.object_method_bind_ptrcall(get_count, object, NULL, &count);
    return count;
}

static void hold_reference(Wrapper *wrapper) {
    native_to_variant(T(OBJECT), &wrapper->binding->object, &wrapper->reference);
    wrapper->holds_reference = true;
    wrapper->next_holder = first_holder;
    if (first_holder) first_holder->previous_holder = wrapper;
    first_holder = wrapper;
}

// May free the wrapper.
static void release_reference(Wrapper *wrapper) {
    if (wrapper->next_holder) wrapper->next_holder->previous_holder = wrapper->previous_holder;
    if (wrapper->previous_holder) wrapper->previous_holder->next_holder = wrapper->next_holder;
    else first_holder = wrapper->next_holder;
    wrapper->holds_reference = false;
    // The engine deletes the samples that it reads default values from, whoever holds them.
    if (!wrapper->binding->object) return;
    Variant reference = wrapper->reference;
    // Deleting waits for the resource cache's lock, and for other threads to leave
    // RefCounted::unreference. In both places they may be waiting for the GIL.
    PyThreadState *thread = reference_count(wrapper->binding->object) == 1 ? PyEval_SaveThread() : NULL;
    gd.variant_destroy(&reference);
    if (thread) PyEval_RestoreThread(thread);
}

void release_all_references(void) {
    while (first_holder) release_reference(first_holder);
}

static Wrapper *wrapper_for(PyTypeObject *class, Binding *binding) {
    Wrapper *wrapper = (Wrapper *)class->tp_alloc(class, 0);
    if (!wrapper) return NULL;
    __atomic_add_fetch(&binding->owners, 1, __ATOMIC_RELAXED);
    wrapper->binding = binding;
    binding->wrapper = wrapper;
    if (is_ref_counted(binding)) hold_reference(wrapper);
    return wrapper;
}

Wrapper *new_wrapper(PyTypeObject *class, ObjectPtr object) { return wrapper_for(class, binding_of(object)); }

static PyTypeObject *engine_class_of(ObjectPtr object) {
    StringName name;
    gd.object_get_class_name(object, gd.library, &name);
    PyObject *class = take_native(T(STRING_NAME), &name);
    if (class) Py_SETREF(class, PyObject_CallOneArg(hooks.class_for, class));
    Py_XDECREF(class);
    return (PyTypeObject *)class;
}

PyObject *wrap_object(ObjectPtr object) {
    if (!object) Py_RETURN_NONE;
    Binding *binding = binding_of(object);
    if (!binding->object) Py_RETURN_NONE; // in its destructor
    if (!binding->wrapper && !binding->engine_class && !(binding->engine_class = engine_class_of(object)))
        return NULL;
    if (binding->wrapper && Py_REFCNT(binding->wrapper) > 0) return Py_NewRef(binding->wrapper);
    if (!binding->engine_class) Py_RETURN_NONE; // a script instance that Python is tearing down
    return (PyObject *)wrapper_for(binding->engine_class, binding);
}

void finish_construction(ObjectPtr object) {
    static GDExtensionMethodBindPtr notification;
    if (!notification) notification = engine_method("Object", "notification", 4023243586);
    int64_t postinitialize = 0;
    GDExtensionBool reversed = false;
    gd.object_method_bind_ptrcall(notification, object, (const void *[]){&postinitialize, &reversed}, NULL);
}

static void wrapper_dealloc(PyObject *self) {
    Wrapper *wrapper = (Wrapper *)self;
    if (wrapper->weak_references) PyObject_ClearWeakRefs(self);
    if (wrapper->script_instance) script_instance_orphan(wrapper->script_instance);
    if (wrapper->binding->wrapper == wrapper) wrapper->binding->wrapper = NULL;
    if (wrapper->holds_reference) release_reference(wrapper);
    binding_release(wrapper->binding);
    Py_TYPE(self)->tp_free(self);
}

static PyObject *wrapper_compare(PyObject *self, PyObject *other, int comparison) {
    if (!is_wrapper(other) || (comparison != Py_EQ && comparison != Py_NE)) Py_RETURN_NOTIMPLEMENTED;
    return PyBool_FromLong((((Wrapper *)self)->binding == ((Wrapper *)other)->binding) ==
                           (comparison == Py_EQ));
}

static Py_hash_t wrapper_hash(PyObject *self) { return Py_HashPointer(((Wrapper *)self)->binding); }

static int wrapper_bool(PyObject *self) { return ((Wrapper *)self)->binding->object != NULL; }

// Names that the class lacks belong to the object's script, if to anything.
static int wrapper_setattr(PyObject *self, PyObject *name, PyObject *value) {
    if (PyObject_GenericSetAttr(self, name, value) == 0) return 0;
    if (!value || !PyErr_ExceptionMatches(PyExc_AttributeError) || _PyType_Lookup(Py_TYPE(self), name))
        return -1;
    PyErr_Clear();
    PyObject *done = PyObject_CallMethod(self, "__set_script_attribute__", "OO", name, value);
    Py_XDECREF(done);
    return done ? 0 : -1;
}

PyTypeObject WrapperType = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "_godot.Wrapper",
    .tp_basicsize = sizeof(Wrapper),
    .tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE,
    .tp_weaklistoffset = offsetof(Wrapper, weak_references),
    .tp_dealloc = wrapper_dealloc,
    .tp_richcompare = wrapper_compare,
    .tp_hash = wrapper_hash,
    .tp_setattro = wrapper_setattr,
    .tp_as_number = &(PyNumberMethods){.nb_bool = wrapper_bool},
};
