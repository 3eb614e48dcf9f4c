// No Python runs yet, so this works through the engine's own file classes.
// godot/_export/bundle.py writes the bundle, and describes its format.
#include "unpack.h"

// An app for Android holds a bundle for each of its processors.
#ifdef __aarch64__
#define BUNDLE "res://addons/pythonscript/runtime-arm64.bundle"
#else
#define BUNDLE "res://addons/pythonscript/runtime-x86_64.bundle"
#endif
#define FOLDER "user://.pythonscript"

enum { READ = 1, WRITE = 2, MAX_TEMPORARIES = 512 };

// Every Variant below lives here, until release_down_to() passes it.
static Variant temporaries[MAX_TEMPORARIES];
static int used;

static void release_down_to(int mark) {
    while (used > mark) gd.variant_destroy(&temporaries[--used]);
}

static Variant *wrap(int type, const void *native) {
    native_to_variant(type, native, &temporaries[used]);
    return &temporaries[used++];
}

static Variant *text(const char *latin1) {
    String string;
    gd.string_new_with_latin1_chars_and_len(&string, latin1, strlen(latin1));
    Variant *variant = wrap(T(STRING), &string);
    native_destroy(T(STRING), &string);
    return variant;
}

static Variant *number(int64_t value) { return wrap(T(INT), &value); }

static Variant *singleton(const char *class_name) {
    StringName name;
    gd.string_name_new_with_latin1_chars(&name, class_name, false);
    ObjectPtr object = gd.global_get_singleton(&name);
    native_destroy(T(STRING_NAME), &name);
    return wrap(T(OBJECT), &object);
}

// `values` are the receiver, the arguments and NULL. A failed call gives nil.
static Variant *invoke(const char *method, Variant **values) {
    int count = 0;
    while (values[count + 1]) count++;
    StringName name;
    GDExtensionCallError error;
    gd.string_name_new_with_latin1_chars(&name, method, false);
    gd.variant_call(values[0], &name, (const void **)values + 1, count, &temporaries[used], &error);
    native_destroy(T(STRING_NAME), &name);
    return &temporaries[used++];
}

#define CALL(method, ...) invoke(method, (Variant *[]){__VA_ARGS__, NULL})
#define CALL_STATIC(class, method, ...) \
    CALL("class_call_static", singleton("ClassDB"), text(class), text(method), __VA_ARGS__)
#define TRUTH(variant) gd.variant_booleanize(variant)

static void remove_tree(Variant *path) {
    int mark = used;
    if (used < MAX_TEMPORARIES / 2 && TRUTH(CALL_STATIC("DirAccess", "dir_exists_absolute", path))) {
        Variant *folder = CALL_STATIC("DirAccess", "open", path), *name;
        CALL("set_include_hidden", folder, number(true));
        CALL("list_dir_begin", folder);
        for (int each = used; TRUTH(name = CALL("get_next", folder)); release_down_to(each)) {
            remove_tree(CALL("path_join", path, name));
        }
    }
    CALL_STATIC("DirAccess", "remove_absolute", path);
    release_down_to(mark);
}

static bool write_file(Variant *path, Variant *content) {
    CALL_STATIC("DirAccess", "make_dir_recursive_absolute", CALL("get_base_dir", path));
    Variant *file = CALL_STATIC("FileAccess", "open", path, number(WRITE));
    if (!TRUTH(file)) return false;
    CALL("store_buffer", file, content);
    CALL("close", file);
    // A full disk may show only when the file is closed.
    Variant *written = CALL_STATIC("FileAccess", "get_size", path);
    return gd.variant_hash(written) == gd.variant_hash(CALL("size", content));
}

static bool write_files(Variant *bundle, Variant *folder) {
    Variant *name;
    for (int each = used; TRUTH(name = CALL("get_pascal_string", bundle)); release_down_to(each)) {
        Variant *content = CALL("get_buffer", bundle, CALL("get_32", bundle));
        if (!write_file(CALL("path_join", folder, name), content)) return false;
    }
    return true;
}

static UnpackResult unpack(String *result) {
    if (!TRUTH(CALL_STATIC("FileAccess", "file_exists", text(BUNDLE)))) return RUNTIME_NOT_PACKED;
    Variant *bundle = CALL_STATIC("FileAccess", "open", text(BUNDLE), number(READ));
    Variant *version = CALL("get_pascal_string", bundle);
    if (!TRUTH(version)) return RUNTIME_UNPACK_FAILED;
    Variant *folder = CALL("path_join", text(FOLDER), version);
    // The marker is the bundle's last file, so a start that was cut short leaves none.
    Variant *marker = CALL("path_join", folder, text("complete"));
    if (!TRUTH(CALL_STATIC("FileAccess", "file_exists", marker))) {
        remove_tree(text(FOLDER));
        if (!write_files(bundle, folder)) return RUNTIME_UNPACK_FAILED;
    }
    gd.string_new_with_latin1_chars_and_len(result, "", 0);
    gd.variant_stringify(CALL("globalize_path", singleton("ProjectSettings"), folder), result);
    return RUNTIME_UNPACKED;
}

UnpackResult unpack_runtime(String *uninitialized_folder) {
    UnpackResult result = unpack(uninitialized_folder);
    release_down_to(0);
    return result;
}
