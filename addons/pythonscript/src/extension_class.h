// Engine classes written in Python: the language, its script resource, loader and saver.
// Their instances live until shutdown.
#pragma once

#include "engine.h"

extern PyMethodDef extension_class_functions[];
void unregister_extension_classes(void);
