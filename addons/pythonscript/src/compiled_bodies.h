// A script's function whose body an export has compiled.
#pragma once

#include "engine.h"

extern PyMethodDef compiled_body_functions[];
