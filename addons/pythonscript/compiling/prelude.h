// Comes before the modules' C.
#include <Python.h>

#include <CPy.h>

// One compiled module would create and run another by itself. Going through Python's import first
// gives each its res:// path and loader, and lets the project's own import hooks see it.
static inline bool import_as_usual(PyObject *name) {
    PyObject *module = PyImport_Import(name);
    Py_XDECREF(module);
    return module != NULL;
}
#define CPyImport_ImportNative(name, ...) \
    (import_as_usual(name) ? CPyImport_ImportNative(name, __VA_ARGS__) : NULL)
