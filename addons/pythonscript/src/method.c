// The call path: check and convert the arguments, then make a pointer call.
#include "method.h"

#include "direct_call.h"
#include "runtime.h"

static inline void *convert_argument(Method *method, int index, PyObject *argument, Slot *slot) {
    int type = method->types[index];
    if (type == T(OBJECT)) {
        // A pair: the class, and whether None will do. The engine checks neither in a pointer call.
        PyObject *expected = PyTuple_GET_ITEM(method->classes, index);
        PyTypeObject *class = (PyTypeObject *)PyTuple_GET_ITEM(expected, 0);
        bool fits = argument == Py_None ? PyTuple_GET_ITEM(expected, 1) == Py_True
                                        : PyObject_TypeCheck(argument, class);
        if (!fits) return raise_expected(class->tp_name, argument);
    }
    return to_native(argument, type, slot);
}

static void blame_argument(Method *method, Py_ssize_t index) {
    PyObject *exception = PyErr_GetRaisedException();
    PyObject *title = method_title(method);
    PyObject *place =
        title ? PyUnicode_FromFormat("%U() argument %R", title, PyTuple_GET_ITEM(method->names, index))
              : NULL;
    Py_XDECREF(title);
    PyErr_SetRaisedException(exception);
    locate_exception(place);
}

static PyObject *raise_about(Method *method, PyObject *kind, const char *problem, PyObject *detail) {
    PyObject *title = method_title(method);
    if (title) PyErr_Format(kind, detail ? "%U() %s %R" : "%U() %s", title, problem, detail);
    Py_XDECREF(title);
    return NULL;
}

static PyObject *pointer_call(Method *method, void *self, const void **args, int count) {
    if (likely(!(method->flags & METHOD_RELEASES_GIL))) return call_holding_gil(method, self, args, count);
    Slot result;
    Py_BEGIN_ALLOW_THREADS call_target(method, self, args, count, empty_result(&result));
    Py_END_ALLOW_THREADS return take_native(method->result, result.bytes);
}

// `object.call(name, …)` may be refused for a list where a typed array is wanted. Calling the
// Callable of that name converts it.
static PyObject *refused(Method *method, ObjectPtr object, PyObject *const *args, Py_ssize_t count,
                         const GDExtensionCallError *error) {
    bool may_convert = error->error == GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT &&
                       (error->expected == T(ARRAY) || error->expected == T(DICTIONARY)) &&
                       PyUnicode_EqualToUTF8(method->name, "call");
    if (!may_convert) return raise_call_error(method->name, error);
    PyObject *callable =
        PyObject_CallFunction((PyObject *)value_types[T(CALLABLE)], "NO", wrap_object(object), args[0]);
    if (callable) Py_SETREF(callable, PyObject_Vectorcall(callable, args + 1, count - 1, NULL));
    return callable;
}

// For variadic methods, and for those that return a RefCounted: the API does not say whether
// a pointer call would hand over a reference with it.
static PyObject *variant_call(Method *method, void *self, const void **natives, PyObject *const *args,
                              Py_ssize_t count) {
    int fixed = method->count;
    Py_ssize_t extra = Py_MAX(count - fixed, 0), room = fixed + Py_MIN(extra, MAX_VARIANT_ARGUMENTS) + 1;
    Variant variants[room];
    const void *pointers[room];
    if (extra && !to_variants(args + fixed, extra, variants + fixed, pointers + fixed)) return NULL;
    for (int index = 0; index < fixed; index++) {
        native_to_variant(method->types[index], natives[index], &variants[index]);
        pointers[index] = &variants[index];
    }
    PyObject *returned;
    refuses_boxes = false; // a remote call may run its method here too
    if (method->kind == OF_CLASS) {
        Variant result;
        GDExtensionCallError error = {0};
        PyThreadState *thread = method->flags & METHOD_RELEASES_GIL ? PyEval_SaveThread() : NULL;
        gd.object_method_bind_call(method->target, self, pointers, fixed + extra, &result, &error);
        if (thread) PyEval_RestoreThread(thread);
        returned = take_native(TYPE_VARIANT, &result);
        if (returned && error.error) Py_SETREF(returned, refused(method, self, args, count, &error));
    } else {
        returned = pointer_call(method, self, pointers, fixed + extra);
    }
    destroy_variants(variants, fixed + extra);
    return returned;
}

static inline PyObject *dispatch(Method *method, void *self, const void **natives, PyObject *const *args,
                                 Py_ssize_t count) {
    if (unlikely(method->flags & (METHOD_VARARG | METHOD_RETURNS_REFERENCE))) {
        return variant_call(method, self, natives, args, count);
    }
    return pointer_call(method, self, natives, method->count);
}

static PyObject *call_on_viewed(Method *method, Value *value, const void **natives) {
    if (method->result == value->type) { // the result could share the viewed memory
        Slot copy;
        value_copy_out(value, copy.bytes);
        PyObject *result = pointer_call(method, copy.bytes, natives, method->count);
        native_destroy(value->type, copy.bytes);
        return result;
    }
    if (method->flags & METHOD_CONST) return pointer_call(method, value->data, natives, method->count);
    return raise_about(method, PyExc_BufferError, "cannot change an array while a view of it exists", NULL);
}

// A class's version is its own, and changes with its bases. Zero means that it has none.
static inline bool suits(Method *method, PyObject *self) {
    unsigned version = Py_TYPE(self)->tp_version_tag;
    if (likely(version && version == method->checked_version)) return true;
    if (!PyObject_TypeCheck(self, (PyTypeObject *)method->owner)) return false;
    method->checked_version = version;
    if (version && method->is_direct) method->direct_version = version;
    return true;
}

static bool may_change(Method *method, PyObject *array, const void **natives) {
    if (!value_check_kept(array)) return false;
    return !(method->flags & METHOD_STORES_ITEM) ||
           check_item_fits(((Value *)array)->type, natives[method->count - 1]);
}

static inline PyObject *call_on(Method *method, PyObject *self, const void **natives, PyObject *const *args,
                                Py_ssize_t count) {
    void *native_self = NULL;
    if (likely(!(method->flags & METHOD_STATIC))) {
        if (unlikely(!suits(method, self))) {
            return raise_about(method, PyExc_TypeError, "cannot be called on a", (PyObject *)Py_TYPE(self));
        }
        if (method->kind == OF_CLASS) {
            if (!(native_self = live_object(self))) return NULL;
        } else {
            if (unlikely(method->flags & METHOD_CHANGES_ARRAY) && !may_change(method, self, natives))
                return NULL;
            if (unlikely(((Value *)self)->views)) return call_on_viewed(method, (Value *)self, natives);
            native_self = ((Value *)self)->data;
        }
    }
    return dispatch(method, native_self, natives, args, count);
}

static PyObject *convert_and_invoke(Method *method, PyObject *self, PyObject *const *args, Py_ssize_t count) {
    int fixed = method->count, required = fixed - PyTuple_GET_SIZE(method->defaults);
    if (unlikely(count != fixed)) {
        if (count < required) {
            return raise_about(method, PyExc_TypeError, "is missing the argument",
                               PyTuple_GET_ITEM(method->names, count));
        }
        if (count > fixed && !(method->flags & METHOD_VARARG)) {
            return raise_about(method, PyExc_TypeError, "got too many arguments; it takes", method->names);
        }
    }
    Slot slots[MAX_ARGUMENTS];
    const void *natives[MAX_ARGUMENTS];
    PyObject *result = NULL;
    int ready = 0;
    for (; ready < fixed; ready++) {
        PyObject *argument =
            ready < count ? args[ready] : PyTuple_GET_ITEM(method->defaults, ready - required);
        if (unlikely(!(natives[ready] = convert_argument(method, ready, argument, &slots[ready])))) break;
    }
    if (likely(ready == fixed)) result = call_on(method, self, natives, args, count);
    else blame_argument(method, ready);
    while (ready) slot_release(&slots[--ready]);
    return result;
}

__attribute__((noinline)) PyObject *method_convert_and_invoke(Method *method, PyObject *self,
                                                              PyObject *const *args, Py_ssize_t count) {
    if (unlikely(!method->target) && !method_resolve(method)) return NULL;
    if (likely(!(method->flags & METHOD_SERIALIZES))) return convert_and_invoke(method, self, args, count);
    refuses_boxes = true;
    PyObject *result = convert_and_invoke(method, self, args, count);
    refuses_boxes = false;
    return result;
}

static PyObject *method_vectorcall(PyObject *callable, PyObject *const *args, size_t flags,
                                   PyObject *keywords) {
    Method *method = (Method *)callable;
    Py_ssize_t count = PyVectorcall_NARGS(flags);
    PyObject *self = NULL;
    if (likely(!(method->flags & METHOD_STATIC))) {
        if (unlikely(!count)) return raise_about(method, PyExc_TypeError, "needs an instance", NULL);
        self = *args++;
        count--;
    }
    if (unlikely(keywords)) return method_invoke_with_keywords(method, self, args, count, keywords);
    return method_invoke(method, self, args, count);
}

// Method(owner, name, flags, spec)
static PyObject *method_new(PyTypeObject *class, PyObject *args, PyObject *keywords) {
    PyObject *owner, *name, *spec;
    int flags;
    if (!PyArg_ParseTuple(args, "OUiO", &owner, &name, &flags, &spec)) return NULL;
    Method *method = (Method *)class->tp_alloc(class, 0);
    if (!method) return NULL;
    method->vectorcall = method_vectorcall;
    method->owner = Py_NewRef(owner);
    method->name = Py_NewRef(name);
    method->spec = Py_NewRef(spec);
    method->flags = flags;
    method->direct_version = -1;
    return (PyObject *)method;
}

static void method_dealloc(PyObject *self) {
    Method *method = (Method *)self;
    Py_DECREF(method->owner);
    Py_DECREF(method->name);
    Py_DECREF(method->spec);
    Py_XDECREF(method->classes);
    Py_XDECREF(method->names);
    Py_XDECREF(method->defaults);
    Py_TYPE(self)->tp_free(self);
}

static PyObject *method_bind(PyObject *self, PyObject *instance, PyObject *class) {
    return instance && instance != Py_None ? PyMethod_New(self, instance) : Py_NewRef(self);
}

static PyObject *method_repr(PyObject *self) {
    PyObject *title = method_title((Method *)self);
    if (title) Py_SETREF(title, PyUnicode_FromFormat("<engine method %U>", title));
    return title;
}

PyTypeObject MethodType = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "_godot.Method",
    .tp_basicsize = sizeof(Method),
    .tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_HAVE_VECTORCALL | Py_TPFLAGS_METHOD_DESCRIPTOR,
    .tp_vectorcall_offset = offsetof(Method, vectorcall),
    .tp_call = PyVectorcall_Call,
    .tp_new = method_new,
    .tp_dealloc = method_dealloc,
    .tp_descr_get = method_bind,
    .tp_repr = method_repr,
    .tp_members = (PyMemberDef[]){{"__name__", Py_T_OBJECT_EX, offsetof(Method, name), Py_READONLY}, {0}},
};
