// The engine's questions to a script instance. Calls go straight to the method; the rest
// goes to the class's ClassInfo, which answers NotImplemented for a name that is not its own.
#include "convert.h"
#include "descriptors.h"
#include "loans.h"
#include "runtime.h"
#include "script_instance.h"
#include "text.h"

enum { NOTIFICATION_PREDELETE = 1, NOTIFICATION_PREDELETE_CLEANUP = 3 };

static inline bool is_usable(ScriptInstance *instance) {
    return instance->self && Py_REFCNT(instance->self) > 0;
}

bool script_instance_has_method(ScriptInstance *instance, PyObject *name) {
    Value *engine_name = (Value *)name_from_python(name);
    bool found = engine_name && method_named(instance->methods, (StringName *)engine_name->data);
    Py_XDECREF(engine_name);
    PyErr_Clear();
    return found;
}

// The method may replace the script, so the instance is not touched afterwards.
static void call_method(ScriptInstance *instance, PyObject *name, const GDExtensionConstVariantPtr *args,
                        GDExtensionInt count, Variant *result) {
    Wrapper *self = (Wrapper *)Py_NewRef(instance->self);
    self->engine_calls++;
    if (unlikely(self->has_lent)) loans_settle(self);
    call_for_engine((PyObject *)self, name, args, count, result);
    if (unlikely(self->has_lent)) loans_settle(self);
    self->engine_calls--;
    Py_DECREF(self);
}

static inline PyObject *find_method(ScriptInstance *instance, const StringName *name) {
    return method_named(__atomic_load_n(&instance->methods, __ATOMIC_ACQUIRE), name);
}

// The engine asks the script before it calls a method of its own, so a miss takes no GIL.
static void call(void *data, GDExtensionConstStringNamePtr method, const GDExtensionConstVariantPtr *args,
                 GDExtensionInt count, GDExtensionVariantPtr result, GDExtensionCallError *error) {
    error->error = GDEXTENSION_CALL_ERROR_INVALID_METHOD;
    PyObject *name = find_method(data, method);
    if (!name) return;
    Entry entry = enter_python();
    if (likely(is_usable(data))) {
        error->error = GDEXTENSION_CALL_OK;
        call_method(data, Py_NewRef(name), args, count, result);
        Py_DECREF(name);
    }
    leave_python(entry);
}

static GDExtensionBool has_method(void *data, GDExtensionConstStringNamePtr method) {
    return find_method(data, method) != NULL;
}

// Every processed node gets one of these each frame, so most must not need the GIL.
static void notification(void *data, int32_t what, GDExtensionBool reversed) {
    ScriptInstance *instance = data;
    if (what == NOTIFICATION_PREDELETE_CLEANUP) instance->is_dying = true;
    if (!instance->wants_notifications && what != NOTIFICATION_PREDELETE) return;
    Entry entry = enter_python();
    // Children still exist now, which `finally` blocks may count on.
    if (what == NOTIFICATION_PREDELETE) script_instance_cancel_tasks(instance);
    PyObject *name = instance->wants_notifications && is_usable(instance)
                         ? PyUnicode_InternFromString("_notification")
                         : NULL;
    if (name) {
        Variant argument, result;
        native_to_variant(T(INT), &(int64_t){what}, &argument);
        gd.variant_new_nil(&result);
        call_method(instance, name, (const void *[]){&argument}, 1, &result);
        gd.variant_destroy(&result);
        Py_DECREF(name);
    }
    leave_python(entry);
}

// info.<question>(self[, name[, value]]), or NULL if there is no answer.
static PyObject *ask(ScriptInstance *instance, const char *question, const StringName *name,
                     const Variant *value) {
    if (!is_usable(instance)) return NULL;
    PyObject *text = name ? name_to_python(name) : NULL, *answer = NULL;
    PyObject *attribute = text ? _PyType_Lookup(Py_TYPE(instance->self), text) : NULL;
    // A tween sets engine properties on every frame, and the script is asked first.
    bool is_engines = attribute && Py_IS_TYPE(attribute, &PropertyType) && !instance->has_dynamic_properties;
    if (!is_engines && (text || !name)) {
        PyObject *args[] = {Py_NewRef(instance->info), Py_NewRef(instance->self), text,
                            value ? from_variant(value) : NULL};
        PyObject *method = PyUnicode_InternFromString(question);
        if (method && (args[3] || !value))
            answer = PyObject_VectorcallMethod(method, args, 2 + !!name + !!value, NULL);
        Py_XDECREF(method);
        Py_DECREF(args[0]);
        Py_DECREF(args[1]);
        Py_XDECREF(args[3]);
    }
    Py_XDECREF(text);
    report_exception();
    return answer == Py_NotImplemented ? NULL : answer;
}

static bool ask_whether(void *data, const char *question, const StringName *name, const Variant *value) {
    Entry entry = enter_python();
    PyObject *answer = ask(data, question, name, value);
    bool yes = answer == Py_True;
    Py_XDECREF(answer);
    leave_python(entry);
    return yes;
}

static bool ask_for_variant(void *data, const char *question, const StringName *name, Variant *result) {
    Entry entry = enter_python();
    PyObject *answer = ask(data, question, name, NULL);
    bool is_loan = answer && (PyObject *)Py_TYPE(answer) == hooks.loan_type;
    bool given = is_loan ? loan_hand_over(answer, ((ScriptInstance *)data)->self, result)
                         : answer && assign_variant(answer, result);
    Py_XDECREF(answer);
    report_exception();
    leave_python(entry);
    return given;
}

static GDExtensionBool set(void *data, GDExtensionConstStringNamePtr name, GDExtensionConstVariantPtr value) {
    return ask_whether(data, "set", name, value);
}

static GDExtensionBool get(void *data, GDExtensionConstStringNamePtr name, GDExtensionVariantPtr result) {
    return ask_for_variant(data, "get", name, result);
}

static GDExtensionBool can_revert(void *data, GDExtensionConstStringNamePtr name) {
    return ask_whether(data, "can_revert", name, NULL);
}

static GDExtensionBool get_revert(void *data, GDExtensionConstStringNamePtr name,
                                  GDExtensionVariantPtr result) {
    return ask_for_variant(data, "get_revert", name, result);
}

static int64_t ask_for_number(void *data, const char *question, const StringName *name,
                              GDExtensionBool *is_valid) {
    Variant answer;
    gd.variant_new_nil(&answer);
    bool given = ask_for_variant(data, question, name, &answer);
    if (is_valid) *is_valid = given;
    return given ? *(int64_t *)types[T(INT)].inside_variant(&answer) : 0;
}

static GDExtensionVariantType get_property_type(void *data, GDExtensionConstStringNamePtr name,
                                                GDExtensionBool *is_valid) {
    return ask_for_number(data, "property_type", name, is_valid);
}

static GDExtensionInt get_argument_count(void *data, GDExtensionConstStringNamePtr name,
                                         GDExtensionBool *is_valid) {
    return ask_for_number(data, "argument_count", name, is_valid);
}

static void to_string(void *data, GDExtensionBool *is_valid, GDExtensionStringPtr result) {
    Entry entry = enter_python();
    PyObject *text = ask(data, "to_string", NULL, NULL);
    *is_valid = text && string_from_python(text, result);
    Py_XDECREF(text);
    report_exception();
    leave_python(entry);
}

static const GDExtensionPropertyInfo *get_properties(void *data, uint32_t *count) {
    Entry entry = enter_python();
    const GDExtensionPropertyInfo *list =
        properties_from_python(ask(data, "instance_properties", NULL, NULL), count);
    report_exception();
    leave_python(entry);
    return list;
}

static GDExtensionBool validate_property(void *data, GDExtensionPropertyInfo *property) {
    ScriptInstance *instance = data;
    if (!instance->validates_properties) return false;
    Entry entry = enter_python();
    PyObject *dict = is_usable(instance) ? property_to_python(property) : NULL;
    PyObject *done =
        dict ? PyObject_CallMethod((PyObject *)instance->self, "_validate_property", "(O)", dict) : NULL;
    if (done) property_update(property, dict);
    Py_XDECREF(done);
    Py_XDECREF(dict);
    report_exception();
    leave_python(entry);
    return done != NULL;
}

static const GDExtensionMethodInfo *get_methods(void *data, uint32_t *count) {
    Entry entry = enter_python();
    const GDExtensionMethodInfo *list = methods_from_python(ask(data, "instance_methods", NULL, NULL), count);
    report_exception();
    leave_python(entry);
    return list;
}

static void references_changed(void *data) {
    Entry entry = enter_python();
    script_instance_update_ownership(data);
    leave_python(entry);
}

static GDExtensionBool reference_dropped(void *data) {
    references_changed(data);
    return true;
}

static ObjectPtr get_owner(void *data) { return ((ScriptInstance *)data)->object; }
static ObjectPtr get_script(void *data) { return ((ScriptInstance *)data)->script_object; }
static void *get_language(void *data) { return ((ScriptInstance *)data)->language; }

const GDExtensionScriptInstanceInfo3 script_callbacks = {
    .set_func = set,
    .get_func = get,
    .get_property_list_func = get_properties,
    .free_property_list_func = free_properties,
    .property_can_revert_func = can_revert,
    .property_get_revert_func = get_revert,
    .get_owner_func = get_owner,
    .get_method_list_func = get_methods,
    .free_method_list_func = free_methods,
    .get_property_type_func = get_property_type,
    .validate_property_func = validate_property,
    .has_method_func = has_method,
    .get_method_argument_count_func = get_argument_count,
    .call_func = call,
    .notification_func = notification,
    .to_string_func = to_string,
    .refcount_incremented_func = references_changed,
    .refcount_decremented_func = reference_dropped,
    .get_script_func = get_script,
    .get_language_func = get_language,
    .free_func = script_instance_free,
};
