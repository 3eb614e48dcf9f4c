// The dicts that describe properties and methods, as the structs that the engine wants.
// Both conversions steal their list, which may be NULL. A bad field raises and is left empty.
#include "script_instance.h"
#include "text.h"

typedef struct {
    StringName name, class_name;
    String hint_string;
} Texts;

static void *zeroed(size_t size) { return memset(gd.mem_alloc2(size + 1, false), 0, size); }

static PyObject *field(PyObject *dict, const char *key) {
    return dict && PyDict_Check(dict) && !PyErr_Occurred() ? PyDict_GetItemString(dict, key) : NULL;
}

static uint32_t number_field(PyObject *dict, const char *key) {
    PyObject *value = field(dict, key);
    long long number = value ? PyLong_AsLongLong(value) : 0;
    return number < 0 ? 0 : number;
}

static PyObject *text_field(PyObject *dict, const char *key) {
    PyObject *value = field(dict, key);
    return value && PyUnicode_Check(value) ? value : Py_GetConstantBorrowed(Py_CONSTANT_EMPTY_STR);
}

static GDExtensionPropertyInfo property_from_python(PyObject *dict) {
    Texts *texts = zeroed(sizeof *texts);
    name_init(text_field(dict, "name"), &texts->name);
    name_init(text_field(dict, "class_name"), &texts->class_name);
    string_from_python(text_field(dict, "hint_string"), &texts->hint_string);
    return (GDExtensionPropertyInfo){
        .type = number_field(dict, "type") % T(VARIANT_MAX),
        .name = &texts->name,
        .class_name = &texts->class_name,
        .hint = number_field(dict, "hint"),
        .hint_string = &texts->hint_string,
        .usage = number_field(dict, "usage"),
    };
}

static void free_property(const GDExtensionPropertyInfo *property) {
    native_destroy(T(STRING_NAME), property->name);
    native_destroy(T(STRING_NAME), property->class_name);
    native_destroy(T(STRING), property->hint_string);
    gd.mem_free2(property->name, false); // the first of its Texts
}

PyObject *property_to_python(const GDExtensionPropertyInfo *property) {
    return Py_BuildValue("{sNsNsIsIsNsI}", "name", name_to_python(property->name), "class_name",
                         name_to_python(property->class_name), "type", (unsigned)property->type, "hint",
                         property->hint, "hint_string", string_to_python(property->hint_string), "usage",
                         property->usage);
}

void property_update(GDExtensionPropertyInfo *property, PyObject *dict) {
    GDExtensionPropertyInfo made = property_from_python(dict);
    Texts *texts = made.name, old = {*(StringName *)property->name, *(StringName *)property->class_name,
                                     *(String *)property->hint_string};
    *(StringName *)property->name = texts->name;
    *(StringName *)property->class_name = texts->class_name;
    *(String *)property->hint_string = texts->hint_string;
    property->type = made.type;
    property->hint = made.hint;
    property->usage = made.usage;
    *texts = old;
    free_property(&made);
}

static uint32_t length_of(PyObject *list) { return list && PyList_Check(list) ? PyList_GET_SIZE(list) : 0; }

const GDExtensionPropertyInfo *properties_from_python(PyObject *list, uint32_t *count) {
    *count = length_of(list);
    GDExtensionPropertyInfo *properties = zeroed(*count * sizeof *properties);
    for (uint32_t index = 0; index < *count; index++)
        properties[index] = property_from_python(PyList_GET_ITEM(list, index));
    Py_XDECREF(list);
    return properties;
}

void free_properties(void *instance, const GDExtensionPropertyInfo *list, uint32_t count) {
    while (count) free_property(&list[--count]);
    gd.mem_free2((void *)list, false);
}

const GDExtensionMethodInfo *methods_from_python(PyObject *list, uint32_t *count) {
    *count = length_of(list);
    GDExtensionMethodInfo *methods = zeroed(*count * sizeof *methods);
    for (uint32_t index = 0; index < *count; index++) {
        PyObject *dict = PyList_GET_ITEM(list, index);
        GDExtensionMethodInfo *method = &methods[index];
        method->name = zeroed(sizeof(StringName));
        name_init(text_field(dict, "name"), method->name);
        method->flags = number_field(dict, "flags");
        method->return_value = property_from_python(field(dict, "return"));
        method->arguments =
            (void *)properties_from_python(Py_XNewRef(field(dict, "args")), &method->argument_count);
    }
    Py_XDECREF(list);
    return methods;
}

void free_methods(void *instance, const GDExtensionMethodInfo *list, uint32_t count) {
    while (count) {
        const GDExtensionMethodInfo *method = &list[--count];
        native_destroy(T(STRING_NAME), method->name);
        gd.mem_free2(method->name, false);
        free_property(&method->return_value);
        free_properties(instance, method->arguments, method->argument_count);
    }
    gd.mem_free2((void *)list, false);
}
