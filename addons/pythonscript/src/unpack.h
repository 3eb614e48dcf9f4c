// A Python runtime that travels inside the game's pack, as it must on Android.
#pragma once

#include "engine.h"

typedef enum { RUNTIME_NOT_PACKED, RUNTIME_UNPACKED, RUNTIME_UNPACK_FAILED } UnpackResult;

// Unpacks it under user://, unless this version already lies there. On success, gives its folder.
UnpackResult unpack_runtime(String *uninitialized_folder);
