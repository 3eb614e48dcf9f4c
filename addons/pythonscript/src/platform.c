#include "platform.h"

// The engine unloads extensions before its last objects die, and those call our bindings.
#ifdef _WIN32
#include <windows.h>

void platform_prepare_libraries(void) {
    HMODULE self;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN, (LPCWSTR)&gd, &self);
}
#else
#include <dlfcn.h>

static void reopen(const void *symbol, int flags) {
    Dl_info library;
    if (dladdr(symbol, &library)) dlopen(library.dli_fname, RTLD_NOW | RTLD_NOLOAD | RTLD_NODELETE | flags);
}

void platform_prepare_libraries(void) {
    reopen(&gd, RTLD_LOCAL);
    // The engine loaded libpython with local symbols, so `import math` would not link.
    reopen((const void *)Py_InitializeFromConfig, RTLD_GLOBAL);
}
#endif

size_t platform_python_home(wchar_t home[MAX_PATH_LENGTH]) {
    static const wchar_t folder[] = L"python";
    String path;
    gd.get_library_path(gd.library, &path);
    GDExtensionInt length = gd.string_to_wide_chars(&path, home, MAX_PATH_LENGTH);
    native_destroy(T(STRING), &path);
    if (length > MAX_PATH_LENGTH - 32) return 0;
    while (length && home[length - 1] != L'/' && home[length - 1] != L'\\') length--;
    memcpy(home + length, folder, sizeof folder);
    return length + Py_ARRAY_LENGTH(folder) - 1;
}
