#include "platform.h"

#include "unpack.h"

// The engine unloads extensions before its last objects die, and those call our bindings.
#ifdef _WIN32
#include <windows.h>

void platform_prepare_libraries(void) {
    HMODULE self;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN, (LPCWSTR)&gd,
                       &self);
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

// An exported app keeps only code in Frameworks/, and a Python for each architecture in Resources/.
#if defined(__APPLE__) && defined(__aarch64__)
#define HOME_IN_APP L"Resources/macos-arm64/python"
#elif defined(__APPLE__)
#define HOME_IN_APP L"Resources/macos-x86_64/python"
#endif

#define LENGTH(literal) (Py_ARRAY_LENGTH(literal) - 1)
#define APPEND(home, length, literal) \
    (memcpy(home + length, literal, sizeof literal), length + LENGTH(literal))

size_t platform_python_home(wchar_t home[MAX_PATH_LENGTH]) {
    String path;
    UnpackResult unpacked = unpack_runtime(&path);
    if (unpacked == RUNTIME_UNPACK_FAILED) return 0;
    if (unpacked == RUNTIME_NOT_PACKED) gd.get_library_path(gd.library, &path);
    size_t length = gd.string_to_wide_chars(&path, home, MAX_PATH_LENGTH);
    native_destroy(T(STRING), &path);
    if (length > MAX_PATH_LENGTH - 64) return 0;
    if (unpacked == RUNTIME_UNPACKED) return APPEND(home, length, L"");

    while (length && home[length - 1] != L'/' && home[length - 1] != L'\\') length--;
#ifdef HOME_IN_APP
    static const wchar_t frameworks[] = L"Frameworks/";
    size_t contents = length - LENGTH(frameworks);
    if (length > LENGTH(frameworks) && !wmemcmp(home + contents, frameworks, LENGTH(frameworks))) {
        return APPEND(home, contents, HOME_IN_APP);
    }
#endif
    return APPEND(home, length, L"python");
}
