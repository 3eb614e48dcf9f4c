#include "extension_class.h"

#include "convert.h"
#include "method.h"
#include "runtime.h"
#include "text.h"

typedef struct {
    StringName name;
    PyObject *function; // None: do nothing, and take no GIL
    int result, returns_reference, count;
    uint8_t types[MAX_ARGUMENTS];
} Virtual;

typedef struct ExtensionClass {
    PyTypeObject *type;
    StringName name, parent;
    struct ExtensionClass *earlier;
    Py_ssize_t virtual_count;
    Virtual virtuals[];
} ExtensionClass;

static ExtensionClass *latest;

static ObjectPtr create_instance(void *data, GDExtensionBool notify) {
    ExtensionClass *class = data;
    if (!python_running) return NULL;
    ObjectPtr object = gd.classdb_construct_object2(&class->parent);
    Entry entry = enter_python();
    PyObject *self = (PyObject *)new_wrapper(class->type, object);
    if (self) {
        gd.object_set_instance(object, &class->name, self);
        Py_XDECREF(PyObject_CallMethod(self, "__init__", NULL));
    }
    report_exception();
    leave_python(entry);
    if (notify) finish_construction(object);
    return object;
}

static void free_instance(void *data, void *self) {
    if (!python_running) return;
    Entry entry = enter_python();
    ((Wrapper *)self)->binding->object = NULL;
    Py_DECREF(self);
    leave_python(entry);
}

// For a class with a `_get`, which gives None for a name that is not its own.
static GDExtensionBool get_property(void *self, GDExtensionConstStringNamePtr name,
                                    GDExtensionVariantPtr result) {
    if (!python_running) return false;
    Entry entry = enter_python();
    PyObject *value = PyObject_CallMethod(self, "_get", "N", name_to_python(name));
    bool given = value && value != Py_None && assign_variant(value, result);
    Py_XDECREF(value);
    report_exception();
    leave_python(entry);
    return given;
}

// Any thread may ask, at any time, so this reads no Python object.
static void *find_virtual(void *data, GDExtensionConstStringNamePtr name, uint32_t hash) {
    ExtensionClass *class = data;
    for (Py_ssize_t index = 0; index < class->virtual_count; index++) {
        if (class->virtuals[index].name.opaque == ((const StringName *)name)->opaque)
            return &class->virtuals[index];
    }
    return NULL;
}

static void store_result(const Virtual *virtual, PyObject *returned, void *result) {
    Slot slot;
    void *native = to_native(returned, virtual->result, &slot);
    if (!native) return;
    if (virtual->returns_reference) {
        gd.ref_set_object(result, *(ObjectPtr *)native);
    } else {
        native_destroy(virtual->result, result);
        native_copy(virtual->result, result, native);
    }
    slot_release(&slot);
}

static void call_virtual(void *self, GDExtensionConstStringNamePtr name, void *data,
                         const GDExtensionConstTypePtr *args, GDExtensionTypePtr result) {
    const Virtual *virtual = data;
    // The engine leaves a plain result uninitialized.
    if (virtual->result && !types[virtual->result].destroy && !virtual->returns_reference) {
        memset(result, 0, types[virtual->result].size);
    }
    if (virtual->function == Py_None || !python_running) return;
    Entry entry = enter_python();
    PyObject *stack[MAX_ARGUMENTS + 1] = {self};
    int ready = 0;
    while (ready < virtual->count && (stack[ready + 1] = from_native(virtual->types[ready], args[ready])))
        ready++;
    PyObject *returned =
        ready == virtual->count ? PyObject_Vectorcall(virtual->function, stack, ready + 1, NULL) : NULL;
    if (returned && virtual->result) store_result(virtual, returned, result);
    report_exception();
    Py_XDECREF(returned);
    while (ready) Py_DECREF(stack[ready--]);
    leave_python(entry);
}

static bool read_virtual(PyObject *row, Virtual *virtual) {
    PyObject *name;
    const char *argument_types;
    Py_ssize_t count;
    if (!PyArg_ParseTuple(row, "UOipy#", &name, &virtual->function, &virtual->result,
                          &virtual->returns_reference, &argument_types, &count))
        return false;
    Py_INCREF(virtual->function);
    virtual->count = Py_MIN(count, MAX_ARGUMENTS);
    memcpy(virtual->types, argument_types, virtual->count);
    return name_init(name, &virtual->name);
}

// register_class(type, name, parent, [(name, function, result, returns reference, argument types)])
static PyObject *register_class(PyObject *module, PyObject *args) {
    PyObject *type, *name, *parent, *virtuals;
    if (!PyArg_ParseTuple(args, "O!UUO!", &PyType_Type, &type, &name, &parent, &PyList_Type, &virtuals))
        return NULL;
    Py_ssize_t count = PyList_GET_SIZE(virtuals);
    ExtensionClass *class = gd.mem_alloc2(sizeof *class + count * sizeof(Virtual), false);
    *class =
        (ExtensionClass){.type = (PyTypeObject *)Py_NewRef(type), .earlier = latest, .virtual_count = count};
    if (!name_init(name, &class->name) || !name_init(parent, &class->parent)) return NULL;
    for (Py_ssize_t index = 0; index < count; index++) {
        if (!read_virtual(PyList_GET_ITEM(virtuals, index), &class->virtuals[index])) return NULL;
    }
    latest = class;
    gd.classdb_register_extension_class5(
        gd.library, &class->name, &class->parent,
        &(GDExtensionClassCreationInfo5){
            .is_exposed = true,
            .get_func = PyObject_HasAttrString(type, "_get") ? get_property : NULL,
            .create_instance_func = create_instance,
            .free_instance_func = free_instance,
            .get_virtual_call_data_func = find_virtual,
            .call_virtual_with_data_func = call_virtual,
            .class_userdata = class,
        });
    Py_RETURN_NONE;
}

static void call_method(void *python_name, void *self, const GDExtensionConstVariantPtr *args,
                        GDExtensionInt count, GDExtensionVariantPtr result, GDExtensionCallError *error) {
    error->error = GDEXTENSION_CALL_OK;
    if (!python_running) return;
    Entry entry = enter_python();
    call_for_engine(self, python_name, args, count, result);
    leave_python(entry);
}

// register_method(class name, engine's name, Python's name): variadic, and returns a Variant
static PyObject *register_method(PyObject *module, PyObject *args) {
    enum { USAGE_NIL_IS_VARIANT = 1 << 17 };
    PyObject *class_text, *method_text, *python_name;
    StringName class, method, no_name = {0};
    if (!PyArg_ParseTuple(args, "UUU", &class_text, &method_text, &python_name)) return NULL;
    if (!name_init(class_text, &class) || !name_init(method_text, &method)) return NULL;
    gd.classdb_register_extension_class_method(
        gd.library, &class,
        &(GDExtensionClassMethodInfo){
            .name = &method,
            .method_userdata = Py_NewRef(python_name),
            .call_func = call_method,
            .method_flags = GDEXTENSION_METHOD_FLAG_NORMAL | GDEXTENSION_METHOD_FLAG_VARARG,
            .has_return_value = true,
            .return_value_info = &(GDExtensionPropertyInfo){.name = &no_name,
                                                            .class_name = &no_name,
                                                            .hint_string = &(String){0},
                                                            .usage = USAGE_NIL_IS_VARIANT},
        });
    native_destroy(T(STRING_NAME), &class);
    native_destroy(T(STRING_NAME), &method);
    Py_RETURN_NONE;
}

// add_editor_plugin(name of a registered class)
static PyObject *add_editor_plugin(PyObject *module, PyObject *text) {
    StringName class;
    if (!name_init(text, &class)) return NULL;
    gd.editor_add_plugin(&class);
    native_destroy(T(STRING_NAME), &class);
    Py_RETURN_NONE;
}

void unregister_extension_classes(void) {
    while (latest) {
        ExtensionClass *class = latest;
        latest = class->earlier;
        gd.classdb_unregister_extension_class(gd.library, &class->name);
        for (Py_ssize_t index = 0; index < class->virtual_count; index++)
            native_destroy(T(STRING_NAME), &class->virtuals[index].name);
        native_destroy(T(STRING_NAME), &class->name);
        native_destroy(T(STRING_NAME), &class->parent);
        gd.mem_free2(class, false);
    }
}

PyMethodDef extension_class_functions[] = {
    {"register_class", register_class, METH_VARARGS},
    {"register_method", register_method, METH_VARARGS},
    {"add_editor_plugin", add_editor_plugin, METH_O},
    {0},
};
