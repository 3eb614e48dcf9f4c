#include "engine.h"

Engine gd;

// Sizes are those of a 64-bit, single-precision engine; the generator refuses any other.
TypeInfo types[TYPE_COUNT] = {
    [T(NIL)] = {"None", 0},
    [T(BOOL)] = {"bool", 1},
    [T(INT)] = {"int", 8},
    [T(FLOAT)] = {"float", 8},
    [T(STRING)] = {"String", 8},
    [T(VECTOR2)] = {"Vector2", 8, T(FLOAT), 2},
    [T(VECTOR2I)] = {"Vector2i", 8, T(INT), 2},
    [T(RECT2)] = {"Rect2", 16},
    [T(RECT2I)] = {"Rect2i", 16},
    [T(VECTOR3)] = {"Vector3", 12, T(FLOAT), 3},
    [T(VECTOR3I)] = {"Vector3i", 12, T(INT), 3},
    [T(TRANSFORM2D)] = {"Transform2D", 24, T(VECTOR2), 3},
    [T(VECTOR4)] = {"Vector4", 16, T(FLOAT), 4},
    [T(VECTOR4I)] = {"Vector4i", 16, T(INT), 4},
    [T(PLANE)] = {"Plane", 16},
    [T(QUATERNION)] = {"Quaternion", 16, T(FLOAT), 4},
    [T(AABB)] = {"AABB", 24},
    [T(BASIS)] = {"Basis", 36, T(VECTOR3), 3},
    [T(TRANSFORM3D)] = {"Transform3D", 48},
    [T(PROJECTION)] = {"Projection", 64, T(VECTOR4), 4},
    [T(COLOR)] = {"Color", 16, T(FLOAT), 4},
    [T(STRING_NAME)] = {"StringName", 8},
    [T(NODE_PATH)] = {"NodePath", 8},
    [T(RID)] = {"RID", 8},
    [T(OBJECT)] = {"Object", 8},
    [T(CALLABLE)] = {"Callable", 16},
    [T(SIGNAL)] = {"Signal", 16},
    [T(DICTIONARY)] = {"Dictionary", 8},
    [T(ARRAY)] = {"Array", 8, TYPE_VARIANT},
    [T(PACKED_BYTE_ARRAY)] = {"PackedByteArray", 16, T(INT), 0, "B", 1, 1},
    [T(PACKED_INT32_ARRAY)] = {"PackedInt32Array", 16, T(INT), 0, "i", 4, 1},
    [T(PACKED_INT64_ARRAY)] = {"PackedInt64Array", 16, T(INT), 0, "q", 8, 1},
    [T(PACKED_FLOAT32_ARRAY)] = {"PackedFloat32Array", 16, T(FLOAT), 0, "f", 4, 1},
    [T(PACKED_FLOAT64_ARRAY)] = {"PackedFloat64Array", 16, T(FLOAT), 0, "d", 8, 1},
    [T(PACKED_STRING_ARRAY)] = {"PackedStringArray", 16, T(STRING)},
    [T(PACKED_VECTOR2_ARRAY)] = {"PackedVector2Array", 16, T(VECTOR2), 0, "f", 4, 2},
    [T(PACKED_VECTOR3_ARRAY)] = {"PackedVector3Array", 16, T(VECTOR3), 0, "f", 4, 3},
    [T(PACKED_COLOR_ARRAY)] = {"PackedColorArray", 16, T(COLOR), 0, "f", 4, 4},
    [T(PACKED_VECTOR4_ARRAY)] = {"PackedVector4Array", 16, T(VECTOR4), 0, "f", 4, 4},
    [TYPE_VARIANT] = {"Variant", sizeof(Variant)},
    [TYPE_POINTER] = {"pointer", sizeof(void *)},
};

// A method's hash stands for its signature, and the engine keeps old ones working.
static const int64_t SIZE_HASH = 3173160232, RESIZE_HASH = 848867239;

const char *engine_load(GDExtensionInterfaceGetProcAddress lookup, GDExtensionClassLibraryPtr library) {
    gd.library = library;
#define X(type, name) \
    if (!(gd.name = (GDExtensionInterface##type)lookup(#name))) return #name;
    ENGINE_FUNCTIONS(X)
#undef X
#define PACKED(type, name) \
    types[T(type)].writable_item = (void *)lookup("packed_" name "_array_operator_index")
    PACKED(PACKED_BYTE_ARRAY, "byte");
    PACKED(PACKED_INT32_ARRAY, "int32");
    PACKED(PACKED_INT64_ARRAY, "int64");
    PACKED(PACKED_FLOAT32_ARRAY, "float32");
    PACKED(PACKED_FLOAT64_ARRAY, "float64");
    PACKED(PACKED_VECTOR2_ARRAY, "vector2");
    PACKED(PACKED_VECTOR3_ARRAY, "vector3");
    PACKED(PACKED_COLOR_ARRAY, "color");
    PACKED(PACKED_VECTOR4_ARRAY, "vector4");
    return NULL;
}

GDExtensionPtrBuiltInMethod builtin_method(int type, const char *name, int64_t hash) {
    StringName method;
    gd.string_name_new_with_latin1_chars(&method, name, false);
    GDExtensionPtrBuiltInMethod found = gd.variant_get_ptr_builtin_method(type, &method, hash);
    gd.variant_get_ptr_destructor(T(STRING_NAME))(&method);
    return found;
}

void engine_load_types(void) {
    for (int type = T(BOOL); type < T(VARIANT_MAX); type++) {
        TypeInfo *info = &types[type];
        info->to_variant = gd.get_variant_from_type_constructor(type);
        if (type == T(OBJECT)) continue;
        info->inside_variant = gd.variant_get_ptr_internal_getter(type);
        info->construct = gd.variant_get_ptr_constructor(type, 0);
        info->copy = gd.variant_get_ptr_constructor(type, 1);
        if (is_text(type) || type >= T(CALLABLE)) info->destroy = gd.variant_get_ptr_destructor(type);
        if (info->element) {
            info->get_item = gd.variant_get_ptr_indexed_getter(type);
            info->set_item = gd.variant_get_ptr_indexed_setter(type);
        }
        if (is_container(type)) info->count = builtin_method(type, "size", SIZE_HASH);
        if (type >= T(ARRAY)) info->resize = builtin_method(type, "resize", RESIZE_HASH);
    }
    types[TYPE_VARIANT].destroy = gd.variant_destroy;
}

GDExtensionMethodBindPtr engine_method(const char *class_name, const char *name, int64_t hash) {
    StringName owner, method;
    gd.string_name_new_with_latin1_chars(&owner, class_name, false);
    gd.string_name_new_with_latin1_chars(&method, name, false);
    GDExtensionMethodBindPtr bind = gd.classdb_get_method_bind(&owner, &method, hash);
    native_destroy(T(STRING_NAME), &owner);
    native_destroy(T(STRING_NAME), &method);
    return bind;
}

int64_t native_count(int type, const void *container) {
    int64_t count = types[type].length;
    if (types[type].count) types[type].count((void *)container, NULL, &count, 0);
    return count;
}

bool native_resize(int type, void *array, int64_t count) {
    int64_t error = 0;
    types[type].resize(array, (const void *[]){&count}, &error, 1);
    return error == 0;
}

void native_copy(int type, void *uninitialized, const void *source) {
    if (type == TYPE_VARIANT) gd.variant_new_copy(uninitialized, source);
    else if (types[type].destroy) types[type].copy(uninitialized, &source);
    else memcpy(uninitialized, source, types[type].size);
}

void native_destroy(int type, void *native) {
    if (types[type].destroy) types[type].destroy(native);
}

void native_to_variant(int type, const void *native, Variant *uninitialized) {
    if (type == TYPE_VARIANT) gd.variant_new_copy(uninitialized, native);
    else types[type].to_variant(uninitialized, (void *)native);
}
