#include "text.h"

#include "value.h"

enum { NAME_SLOTS = 1024, MAX_CACHED_TEXTS = 4096 };
enum { NAME_FROM_STRING = 2, STRING_FROM_NAME = 2 }; // constructor numbers

// Equal names share one pointer. Each slot holds its name, so that pointer is never reused.
static struct {
    StringName name;
    PyObject *text;
} texts_by_name[NAME_SLOTS];
static PyObject *names_by_text;

PyObject *string_to_python(const String *string) {
    GDExtensionInt length = gd.string_to_utf32_chars(string, NULL, 0);
    if (!length) return Py_GetConstant(Py_CONSTANT_EMPTY_STR);
    return PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, gd.string_operator_index_const(string, 0), length);
}

bool string_from_python(PyObject *text, String *uninitialized) {
    Py_ssize_t length = PyUnicode_GET_LENGTH(text);
    if (PyUnicode_KIND(text) == PyUnicode_1BYTE_KIND) {
        gd.string_new_with_latin1_chars_and_len(uninitialized, PyUnicode_DATA(text), length);
        return true;
    }
    Py_UCS4 *wide = PyUnicode_AsUCS4Copy(text);
    if (!wide) return false;
    gd.string_new_with_utf32_chars_and_len(uninitialized, wide, length);
    PyMem_Free(wide);
    return true;
}

PyObject *name_to_python(const StringName *name) {
    size_t index = ((uintptr_t)name->opaque * 0x9E3779B97F4A7C15u >> 40) % NAME_SLOTS;
    __typeof__(texts_by_name[0]) *slot = &texts_by_name[index];
    if (likely(slot->name.opaque == name->opaque && slot->text)) return Py_NewRef(slot->text);

    String string;
    gd.variant_get_ptr_constructor(T(STRING), STRING_FROM_NAME)(&string, (const void *[]){name});
    PyObject *text = string_to_python(&string);
    native_destroy(T(STRING), &string);
    if (!text) return NULL;
    PyUnicode_InternInPlace(&text);
    native_destroy(T(STRING_NAME), &slot->name);
    native_copy(T(STRING_NAME), &slot->name, name);
    Py_XSETREF(slot->text, Py_NewRef(text));
    return text;
}

bool name_init(PyObject *text, StringName *uninitialized) {
    String string;
    if (!string_from_python(text, &string)) return false;
    gd.variant_get_ptr_constructor(T(STRING_NAME), NAME_FROM_STRING)(uninitialized,
                                                                     (const void *[]){&string});
    native_destroy(T(STRING), &string);
    return true;
}

PyObject *name_from_python(PyObject *text) {
    if (unlikely(!names_by_text) && !(names_by_text = PyDict_New())) return NULL;
    PyObject *cached;
    if (PyDict_GetItemRef(names_by_text, text, &cached) != 0) return cached;

    StringName name;
    if (!name_init(text, &name)) return NULL;
    PyObject *value = value_take(T(STRING_NAME), &name);
    if (PyDict_GET_SIZE(names_by_text) >= MAX_CACHED_TEXTS) PyDict_Clear(names_by_text);
    if (value && PyDict_SetItem(names_by_text, text, value) < 0) Py_CLEAR(value);
    return value;
}

// Runs after the interpreter has gone, so it touches only the engine's side.
void clear_name_caches(void) {
    for (int index = 0; index < NAME_SLOTS; index++)
        native_destroy(T(STRING_NAME), &texts_by_name[index].name);
    memset(texts_by_name, 0, sizeof texts_by_name);
    names_by_text = NULL;
}

void forget_cached_names(void) {
    if (names_by_text) PyDict_Clear(names_by_text);
}
