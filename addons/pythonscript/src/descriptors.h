// Attributes of engine classes and built-in types.
#pragma once

#include "engine.h"

extern PyTypeObject PropertyType; // node.position
extern PyTypeObject MemberType;   // vector.x
extern PyTypeObject ConstantType; // Vector3.UP
