// Who keeps a scripted object alive.
//
// A Node keeps its Python instance until it is freed. A RefCounted and its Python instance would
// keep each other for ever, so the instance always holds the object, and the object holds the
// instance only while somebody else in the engine holds the object.
#include "script_instance.h"

#include "convert.h"
#include "runtime.h"

static ScriptInstance *first;
// Instances that the engine has let go of. Dropping one at once would delete its object
// in the middle of RefCounted::unreference.
static PyObject *released;

static int drop_released(void *unused) {
    PyObject *dropped = released;
    released = NULL;
    Py_XDECREF(dropped);
    return 0;
}

static void drop_later(PyObject *self) {
    if (!released) {
        released = PyList_New(0);
        Py_AddPendingCall(drop_released, NULL);
    }
    if (released && PyList_Append(released, self) == 0) Py_DECREF(self);
    else report_exception();
}

void script_instance_update_ownership(ScriptInstance *instance) {
    Wrapper *self = instance->self;
    if (!self || Py_REFCNT(self) == 0) return;
    bool keep = !self->holds_reference || reference_count(instance->object) > 1;
    if (keep == instance->keeps_self) return;
    instance->keeps_self = keep;
    if (keep) Py_INCREF(self);
    else if (Py_REFCNT(self) > 1) Py_DECREF(self);
    else drop_later((PyObject *)self);
}

void script_instance_orphan(ScriptInstance *instance) { instance->self = NULL; }

void script_instance_cancel_tasks(ScriptInstance *instance) {
    if (!instance->self || !PyDict_GET_SIZE(hooks.tasks_by_owner)) return;
    PyObject *id = PyLong_FromLongLong(instance->self->binding->id);
    if (id && PyDict_Contains(hooks.tasks_by_owner, id) > 0)
        Py_XDECREF(PyObject_CallOneArg(hooks.cancel_tasks, id));
    Py_XDECREF(id);
    report_exception();
}

void script_instance_free(void *data) {
    ScriptInstance *instance = data;
    Entry entry = enter_python();
    script_instance_cancel_tasks(instance);
    if (instance->next) instance->next->previous = instance->previous;
    if (instance->previous) instance->previous->next = instance->next;
    else first = instance->next;

    Wrapper *self = instance->self;
    instance->self = NULL;
    if (self) {
        self->script_instance = NULL;
        if (self->binding->wrapper == self) self->binding->wrapper = NULL;
        // Its destructors have begun, and the binding hears of it only from the last one.
        if (instance->is_dying) self->binding->object = NULL;
        if (instance->keeps_self && self->holds_reference) drop_later((PyObject *)self);
        else if (instance->keeps_self) Py_DECREF(self);
    }
    Py_DECREF(instance->info);
    Py_DECREF(instance->methods);
    gd.variant_destroy(&instance->script);
    leave_python(entry);
    gd.mem_free2(instance, false);
}

void detach_all_script_instances(void) {
    while (first) gd.object_set_script_instance(first->object, NULL);
    drop_released(NULL);
}

static bool read_info(ScriptInstance *instance, PyObject *info) {
    PyObject *summary = PyObject_GetAttrString(info, "summary"), *methods;
    int notifications, dynamic, validates;
    bool read = summary && PyArg_ParseTuple(summary, "O!ppp", &MethodNamesType, &methods, &notifications,
                                            &dynamic, &validates);
    if (read) {
        Py_XSETREF(instance->info, Py_NewRef(info));
        // A reload never frees the old names, since another thread may be reading them.
        __atomic_store_n(&instance->methods, (MethodNames *)Py_NewRef(methods), __ATOMIC_RELEASE);
        instance->wants_notifications = notifications;
        instance->has_dynamic_properties = dynamic;
        instance->validates_properties = validates;
    }
    Py_XDECREF(summary);
    return read;
}

// attach(object, class, info, script, language) -> (instance, engine's handle). Runs no __init__.
static PyObject *attach(PyObject *module, PyObject *args) {
    PyObject *target, *info, *script, *language;
    PyTypeObject *class;
    if (!PyArg_ParseTuple(args, "O!O!OO!O!", &WrapperType, &target, &PyType_Type, &class, &info, &WrapperType,
                          &script, &WrapperType, &language))
        return NULL;
    drop_released(NULL);
    ScriptInstance made = {0};
    if (!(made.object = live_object(target)) || !(made.script_object = live_object(script)) ||
        !(made.language = live_object(language)) || !read_info(&made, info))
        return NULL;
    if (!(made.self = new_wrapper(class, made.object))) {
        Py_DECREF(made.info);
        Py_DECREF(made.methods);
        return NULL;
    }
    native_to_variant(T(OBJECT), &made.script_object, &made.script);
    ScriptInstance *instance = gd.mem_alloc2(sizeof *instance, false);
    *instance = made;
    instance->next = first;
    if (first) first->previous = instance;
    first = instance;
    instance->self->script_instance = instance;

    // Set before __init__ runs, so that it can already use the script's signals.
    void *handle = instance->handle = gd.script_instance_create3(&script_callbacks, instance);
    gd.object_set_script_instance(instance->object, handle);
    script_instance_update_ownership(instance);
    return Py_BuildValue("NN", instance->self, PyLong_FromVoidPtr(handle));
}

// refresh(instance, info), after its script was reloaded
static PyObject *refresh(PyObject *module, PyObject *args) {
    Wrapper *self;
    PyObject *info;
    if (!PyArg_ParseTuple(args, "O!O", &WrapperType, &self, &info)) return NULL;
    return !self->script_instance || read_info(self->script_instance, info) ? Py_None : NULL;
}

static PyObject *instances_of(PyObject *module, PyObject *script) {
    if (!is_wrapper(script)) return raise_expected("a script", script);
    PyObject *found = PyList_New(0);
    for (ScriptInstance *each = first; found && each; each = each->next) {
        if (!each->self || each->script_object != ((Wrapper *)script)->binding->object) continue;
        if (PyList_Append(found, (PyObject *)each->self) < 0) Py_CLEAR(found);
    }
    return found;
}

// handle_of(object) -> the engine's handle of its script instance, or 0
static PyObject *handle_of(PyObject *module, PyObject *object) {
    ScriptInstance *instance = is_wrapper(object) ? ((Wrapper *)object)->script_instance : NULL;
    return PyLong_FromVoidPtr(instance ? instance->handle : NULL);
}

static PyObject *collect_released(PyObject *module, PyObject *unused) {
    drop_released(NULL);
    Py_RETURN_NONE;
}

// create_placeholder(language, script, object) -> handle
static PyObject *create_placeholder(PyObject *module, PyObject *args) {
    PyObject *wrappers[3];
    ObjectPtr objects[3];
    if (!PyArg_ParseTuple(args, "O!O!O!", &WrapperType, &wrappers[0], &WrapperType, &wrappers[1],
                          &WrapperType, &wrappers[2]))
        return NULL;
    for (int index = 0; index < 3; index++) {
        if (!(objects[index] = live_object(wrappers[index]))) return NULL;
    }
    return PyLong_FromVoidPtr(gd.placeholder_script_instance_create(objects[0], objects[1], objects[2]));
}

// update_placeholder(handle, Array of properties, Dictionary of defaults)
static PyObject *update_placeholder(PyObject *module, PyObject *args) {
    void *handle;
    Value *properties, *defaults;
    if (!PyArg_ParseTuple(args, "O&O!O!", pointer_from_python, &handle, value_types[T(ARRAY)], &properties,
                          value_types[T(DICTIONARY)], &defaults))
        return NULL;
    gd.placeholder_script_instance_update(handle, properties->data, defaults->data);
    Py_RETURN_NONE;
}

PyMethodDef script_instance_functions[] = {
    {"attach", attach, METH_VARARGS},
    {"refresh", refresh, METH_VARARGS},
    {"instances_of", instances_of, METH_O},
    {"handle_of", handle_of, METH_O},
    {"collect_released", collect_released, METH_NOARGS},
    {"create_placeholder", create_placeholder, METH_VARARGS},
    {"update_placeholder", update_placeholder, METH_VARARGS},
    {0},
};
