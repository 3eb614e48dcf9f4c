// What the engine holds for an object with a Python script.
#pragma once

#include "method_names.h"
#include "object.h"

struct ScriptInstance {
    Wrapper *self; // NULL once Python has dropped it
    ObjectPtr object;
    void *handle; // the engine's side of it
    Variant script;
    ObjectPtr script_object, language;
    PyObject *info; // godot._script.class_info.ClassInfo
    MethodNames *methods;
    bool wants_notifications, has_dynamic_properties, validates_properties;
    bool keeps_self; // owns a Python reference to `self`
    bool is_dying;
    ScriptInstance *previous, *next;
};

extern PyMethodDef script_instance_functions[];

// script_instance.c: lifetime
void script_instance_orphan(ScriptInstance *instance);
void script_instance_free(void *instance);
void script_instance_update_ownership(ScriptInstance *instance);
void script_instance_cancel_tasks(ScriptInstance *instance);
void detach_all_script_instances(void);

// script_callbacks.c: what the engine asks of it
extern const GDExtensionScriptInstanceInfo3 script_callbacks;
bool script_instance_has_method(ScriptInstance *instance, PyObject *name);

// script_lists.c: property and method lists, from lists of dicts
const GDExtensionPropertyInfo *properties_from_python(PyObject *list, uint32_t *count);
void free_properties(void *instance, const GDExtensionPropertyInfo *list, uint32_t count);
// One property as a dict, and back into the engine's own struct.
PyObject *property_to_python(const GDExtensionPropertyInfo *property);
void property_update(GDExtensionPropertyInfo *property, PyObject *dict);
const GDExtensionMethodInfo *methods_from_python(PyObject *list, uint32_t *count);
void free_methods(void *instance, const GDExtensionMethodInfo *list, uint32_t count);
