// A script's list, dict or packed array, while the engine has it. godot/_loans.py tells the story.
#pragma once

#include "object.h"

extern PyMethodDef loan_functions[];

// Gives the engine the loan's container itself, and has it settled when Python next runs.
bool loan_hand_over(PyObject *loan, Wrapper *lender, Variant *initialized);
void loans_settle(Wrapper *lender);
