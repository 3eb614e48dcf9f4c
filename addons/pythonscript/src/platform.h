// What differs between operating systems.
#pragma once

#include "engine.h"

enum { MAX_PATH_LENGTH = 4096 };

// Keeps this library loaded, and lets C extension modules find libpython.
void platform_prepare_libraries(void);
// The folder that holds lib/, native/ and site/. Returns its length, or 0 on failure.
size_t platform_python_home(wchar_t home[MAX_PATH_LENGTH]);
