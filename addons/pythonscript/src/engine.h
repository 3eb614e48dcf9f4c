// The engine's C interface, and what the core knows about each Variant type.
#pragma once

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdbool.h>

#include "gdextension_interface.h"

#define T(name) GDEXTENSION_VARIANT_TYPE_##name
#define likely(condition) __builtin_expect(!!(condition), 1)
#define unlikely(condition) __builtin_expect(!!(condition), 0)

// Signatures use the engine's type numbers, with NIL for "nothing", and these two.
enum { TYPE_VARIANT = T(VARIANT_MAX), TYPE_POINTER, TYPE_COUNT };

// The engine's C# binding relies on this layout too. Only numbers are read and written directly.
typedef struct {
    int32_t type;
    union {
        int64_t integer;
        double real;
        uint64_t opaque[2];
    };
} Variant;
typedef struct {
    void *opaque;
} String;
typedef struct {
    void *opaque;
} StringName;
typedef GDExtensionObjectPtr ObjectPtr;

#define ENGINE_FUNCTIONS(X) \
    X(ArrayOperatorIndex, array_operator_index) \
    X(CallableCustomCreate2, callable_custom_create2) \
    X(CallableCustomGetUserData, callable_custom_get_userdata) \
    X(ClassdbConstructObject2, classdb_construct_object2) \
    X(ClassdbGetMethodBind, classdb_get_method_bind) \
    X(ClassdbRegisterExtensionClass5, classdb_register_extension_class5) \
    X(ClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method) \
    X(ClassdbUnregisterExtensionClass, classdb_unregister_extension_class) \
    X(DictionaryOperatorIndex, dictionary_operator_index) \
    X(EditorAddPlugin, editor_add_plugin) \
    X(GetLibraryPath, get_library_path) \
    X(GetVariantFromTypeConstructor, get_variant_from_type_constructor) \
    X(GetVariantGetInternalPtrFunc, variant_get_ptr_internal_getter) \
    X(GlobalGetSingleton, global_get_singleton) \
    X(MemAlloc2, mem_alloc2) \
    X(MemFree2, mem_free2) \
    X(ObjectGetClassName, object_get_class_name) \
    X(ObjectGetInstanceBinding, object_get_instance_binding) \
    X(ObjectGetInstanceFromId, object_get_instance_from_id) \
    X(ObjectGetInstanceId, object_get_instance_id) \
    X(ObjectMethodBindCall, object_method_bind_call) \
    X(ObjectMethodBindPtrcall, object_method_bind_ptrcall) \
    X(ObjectSetInstance, object_set_instance) \
    X(ObjectSetScriptInstance, object_set_script_instance) \
    X(PlaceHolderScriptInstanceCreate, placeholder_script_instance_create) \
    X(PlaceHolderScriptInstanceUpdate, placeholder_script_instance_update) \
    X(PrintError, print_error) \
    X(PrintScriptError, print_script_error) \
    X(RefSetObject, ref_set_object) \
    X(ScriptInstanceCreate3, script_instance_create3) \
    X(StringNameNewWithLatin1Chars, string_name_new_with_latin1_chars) \
    X(StringNewWithLatin1CharsAndLen, string_new_with_latin1_chars_and_len) \
    X(StringNewWithUtf32CharsAndLen, string_new_with_utf32_chars_and_len) \
    X(StringOperatorIndexConst, string_operator_index_const) \
    X(StringToUtf32Chars, string_to_utf32_chars) \
    X(StringToWideChars, string_to_wide_chars) \
    X(VariantBooleanize, variant_booleanize) \
    X(VariantCall, variant_call) \
    X(VariantCanConvertStrict, variant_can_convert_strict) \
    X(VariantConstruct, variant_construct) \
    X(VariantDestroy, variant_destroy) \
    X(VariantEvaluate, variant_evaluate) \
    X(VariantGetConstantValue, variant_get_constant_value) \
    X(VariantGetKeyed, variant_get_keyed) \
    X(VariantGetNamed, variant_get_named) \
    X(VariantGetObjectInstanceId, variant_get_object_instance_id) \
    X(VariantGetPtrBuiltinMethod, variant_get_ptr_builtin_method) \
    X(VariantGetPtrConstructor, variant_get_ptr_constructor) \
    X(VariantGetPtrDestructor, variant_get_ptr_destructor) \
    X(VariantGetPtrGetter, variant_get_ptr_getter) \
    X(VariantGetPtrIndexedGetter, variant_get_ptr_indexed_getter) \
    X(VariantGetPtrIndexedSetter, variant_get_ptr_indexed_setter) \
    X(VariantGetPtrOperatorEvaluator, variant_get_ptr_operator_evaluator) \
    X(VariantGetPtrSetter, variant_get_ptr_setter) \
    X(VariantGetPtrUtilityFunction, variant_get_ptr_utility_function) \
    X(VariantHash, variant_hash) \
    X(VariantNewCopy, variant_new_copy) \
    X(VariantNewNil, variant_new_nil) \
    X(VariantSetKeyed, variant_set_keyed) \
    X(VariantSetNamed, variant_set_named) \
    X(VariantStringify, variant_stringify)

typedef struct {
#define X(type, name) GDExtensionInterface##type name;
    ENGINE_FUNCTIONS(X)
#undef X
    GDExtensionClassLibraryPtr library;
} Engine;

typedef struct {
    const char *name;
    uint8_t size;
    uint8_t element;    // what indexing gives, or NIL
    uint8_t length;     // fixed number of elements; 0 for arrays
    const char *format; // buffer format of a packed array's components
    uint8_t component_size, components;

    GDExtensionVariantFromTypeConstructorFunc to_variant;
    GDExtensionVariantGetInternalPtrFunc inside_variant;
    GDExtensionPtrConstructor construct, copy;
    GDExtensionPtrDestructor destroy; // NULL for plain data
    GDExtensionPtrIndexedGetter get_item;
    GDExtensionPtrIndexedSetter set_item;
    GDExtensionPtrBuiltInMethod count, resize;
    void *(*writable_item)(void *array, GDExtensionInt index);
} TypeInfo;

extern Engine gd;
extern TypeInfo types[TYPE_COUNT];

// Returns the name of a function that this engine lacks, or NULL.
const char *engine_load(GDExtensionInterfaceGetProcAddress lookup, GDExtensionClassLibraryPtr library);
void engine_load_types(void);

GDExtensionMethodBindPtr engine_method(const char *class_name, const char *name, int64_t hash);
GDExtensionPtrBuiltInMethod builtin_method(int type, const char *name, int64_t hash);
int64_t native_count(int type, const void *container);
bool native_resize(int type, void *array, int64_t count);
void native_copy(int type, void *uninitialized, const void *source);
void native_destroy(int type, void *native);
void native_to_variant(int type, const void *native, Variant *uninitialized);

static inline bool is_packed(int type) {
    return type >= T(PACKED_BYTE_ARRAY) && type <= T(PACKED_VECTOR4_ARRAY);
}
static inline bool is_container(int type) {
    return type == T(DICTIONARY) || type == T(ARRAY) || is_packed(type);
}
static inline bool is_text(int type) {
    return type == T(STRING) || type == T(STRING_NAME) || type == T(NODE_PATH);
}
