#include "callable.h"

#include "convert.h"
#include "method.h"
#include "runtime.h"
#include "script_instance.h"
#include "text.h"

typedef struct Custom {
    PyObject *function; // NULL after shutdown
    uint64_t owner;     // its connections end with this object; 0 for none
    uint32_t hash;
    struct Custom *previous, *next;
} Custom;

static Custom *first;

static GDExtensionBool custom_is_valid(void *data) {
    Custom *custom = data;
    return custom->function && (!custom->owner || gd.object_get_instance_from_id(custom->owner));
}

static void custom_call(void *data, const GDExtensionConstVariantPtr *args, GDExtensionInt count,
                        GDExtensionVariantPtr result, GDExtensionCallError *error) {
    if (!python_running || !custom_is_valid(data)) {
        error->error = GDEXTENSION_CALL_ERROR_INSTANCE_IS_NULL;
        return;
    }
    error->error = GDEXTENSION_CALL_OK;
    Entry entry = enter_python();
    PyObject *function = Py_NewRef(((Custom *)data)->function); // it may disconnect itself
    call_for_engine(NULL, function, args, count, result);
    Py_DECREF(function);
    leave_python(entry);
}

static void forget(Custom *custom) {
    if (custom->next) custom->next->previous = custom->previous;
    if (custom->previous) custom->previous->next = custom->next;
    else first = custom->next;
    Py_CLEAR(custom->function);
}

static void custom_free(void *data) {
    Custom *custom = data;
    if (python_running && custom->function) {
        Entry entry = enter_python();
        forget(custom);
        leave_python(entry);
    }
    gd.mem_free2(custom, false);
}

void release_all_callables(void) {
    while (first) forget(first);
}

static uint32_t custom_hash(void *data) { return ((Custom *)data)->hash; }

// `object.method` is a new object each time, and must still disconnect.
static GDExtensionBool custom_equal(void *left_data, void *right_data) {
    Custom *left = left_data, *right = right_data;
    if (left->function == right->function) return true;
    if (left->hash != right->hash || !python_running || !left->function || !right->function) return false;
    Entry entry = enter_python();
    int equal = PyObject_RichCompareBool(left->function, right->function, Py_EQ);
    if (equal < 0) report_exception();
    leave_python(entry);
    return equal > 0;
}

static void custom_to_string(void *data, GDExtensionBool *is_valid, GDExtensionStringPtr result) {
    *is_valid = false;
    if (!python_running || !((Custom *)data)->function) return;
    Entry entry = enter_python();
    PyObject *text = PyObject_Repr(((Custom *)data)->function);
    *is_valid = text && string_from_python(text, result);
    PyErr_Clear();
    Py_XDECREF(text);
    leave_python(entry);
}

// A method that the engine can find by name needs no wrapping. It then equals the Callable that
// GDScript or a scene makes of it, and does not keep its object alive.
static PyObject *name_known_to_engine(PyObject *method) {
    PyObject *self = PyMethod_GET_SELF(method), *function = PyMethod_GET_FUNCTION(method);
    if (!is_wrapper(self)) return NULL;
    if (Py_IS_TYPE(function, &MethodType)) return ((Method *)function)->name;
    if (!PyFunction_Check(function) || !((Wrapper *)self)->script_instance) return NULL;
    PyObject *name = ((PyFunctionObject *)function)->func_name;
    bool found = _PyType_Lookup(Py_TYPE(self), name) == function &&
                 script_instance_has_method(((Wrapper *)self)->script_instance, name);
    return found ? name : NULL;
}

static bool standard_callable(PyObject *self, PyObject *text, void *uninitialized) {
    enum { CALLABLE_FROM_OBJECT_AND_NAME = 2 };
    ObjectPtr object = live_object(self);
    Value *name = object ? (Value *)name_from_python(text) : NULL;
    if (!name) return false;
    gd.variant_get_ptr_constructor(T(CALLABLE), CALLABLE_FROM_OBJECT_AND_NAME)(
        uninitialized, (const void *[]){&object, name->data});
    Py_DECREF(name);
    return true;
}

bool callable_from_python(PyObject *function, void *uninitialized) {
    PyObject *name = PyMethod_Check(function) ? name_known_to_engine(function) : NULL;
    if (name) return standard_callable(PyMethod_GET_SELF(function), name, uninitialized);

    PyObject *owner = PyObject_CallOneArg(hooks.callable_owner, function);
    if (!owner) return false;
    uint64_t owner_id = is_wrapper(owner) ? ((Wrapper *)owner)->binding->id : 0;
    Py_DECREF(owner);
    Py_hash_t hash = PyObject_Hash(function);
    if (hash == -1) { // unhashable: only itself equals it
        PyErr_Clear();
        hash = Py_HashPointer(function);
    }
    Custom *custom = gd.mem_alloc2(sizeof *custom, false);
    *custom = (Custom){Py_NewRef(function), owner_id, (uint32_t)hash, NULL, first};
    if (first) first->previous = custom;
    first = custom;
    gd.callable_custom_create2(uninitialized, &(GDExtensionCallableCustomInfo2){
                                                  .callable_userdata = custom,
                                                  .token = gd.library,
                                                  .object_id = owner_id,
                                                  .call_func = custom_call,
                                                  .is_valid_func = custom_is_valid,
                                                  .free_func = custom_free,
                                                  .hash_func = custom_hash,
                                                  .equal_func = custom_equal,
                                                  .to_string_func = custom_to_string,
                                              });
    return true;
}

PyObject *python_callable_inside(const void *callable) {
    Custom *custom = gd.callable_custom_get_userdata(callable, gd.library);
    return custom ? custom->function : NULL;
}
