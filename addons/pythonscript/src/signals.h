#pragma once

#include "engine.h"

extern PyTypeObject SignalType; // node.ready
extern PyMethodDef signal_methods[];
