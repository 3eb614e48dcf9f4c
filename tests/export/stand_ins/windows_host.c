// Stands in for the Windows template. It loads the addon as the engine does, and answers just
// enough of the engine's interface for the addon to start and stop its Python.
#include <stdio.h>
#include <string.h>
#include <windows.h>

#include "gdextension_interface.h"

static wchar_t library_path[4096];

// Some of the interface's functions return further functions.
static void *nothing(void) { return nothing; }
static GDExtensionBool never(void) { return 0; }
static void print_error(const char *text) { printf("ERROR: %s\n", text); }

static GDExtensionInt give_library_path(const void *string, wchar_t *text, GDExtensionInt room) {
    wcsncpy(text, library_path, room);
    return wcslen(library_path);
}

static GDExtensionInterfaceFunctionPtr look_up(const char *name) {
    if (!strcmp(name, "string_to_wide_chars")) return (void *)give_library_path;
    if (!strcmp(name, "variant_booleanize")) return (void *)never;
    if (!strcmp(name, "print_error") || !strcmp(name, "print_script_error")) return (void *)print_error;
    return (void *)nothing;
}

int main(void) {
    GetModuleFileNameW(NULL, library_path, ARRAYSIZE(library_path) - 32);
    wcscpy(wcsrchr(library_path, L'\\') + 1, L"libpythonscript.dll");
    HMODULE library = LoadLibraryExW(library_path, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    if (!library) return printf("ERROR: loading failed with code %lu\n", GetLastError());
    GDExtensionInitializationFunction entry = (void *)GetProcAddress(library, "pythonscript_init");
    GDExtensionInitialization hooks;
    if (!entry || !entry(look_up, library, &hooks)) return puts("ERROR: no entry point"), 1;
    hooks.initialize(hooks.userdata, GDEXTENSION_INITIALIZATION_SCENE);
    hooks.deinitialize(hooks.userdata, GDEXTENSION_INITIALIZATION_SCENE);
    return 0;
}
