// Taking the GIL for a callback, and leaving it afterwards. lock.c tells how that is kept cheap.
#pragma once

#include "engine.h"

typedef struct {
    enum { ALREADY_INSIDE, MAIN_STEPPED_IN, ENSURED } way;
    PyObject *pending;
} Entry;

// Called on the main thread, once Python runs.
bool lock_start(void);

// The engine may call back while an exception unwinds, so that one is set aside.
Entry enter_python(void);
void leave_python(Entry entry);

// Like PyEval_SaveThread and PyEval_RestoreThread, for a call that most likely leads back to Python.
PyThreadState *step_out(void);
void step_in(PyThreadState *thread);
