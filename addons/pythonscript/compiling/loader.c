// The library's entry point: the module `_compiled`, through which a loader creates and runs the
// project's modules. It follows mypyc's own code, and the generated MODULES(X), in one file.

#define ROW(name, c_name) {name, CPyInitOnly_##c_name, CPyExec_##c_name},
static const struct Row {
    const char *name;
    PyObject *(*create)(void);
    int (*execute)(PyObject *);
} rows[] = {MODULES(ROW){NULL}};

static const struct Row *find_row(PyObject *name) {
    for (const struct Row *row = rows; row->name; row++)
        if (PyUnicode_Check(name) && PyUnicode_EqualToUTF8(name, row->name)) return row;
    return NULL;
}

static PyObject *create(PyObject *self, PyObject *name) {
    const struct Row *row = find_row(name);
    // mypyc keeps a pointer to the new module, but no reference for it.
    return Py_XNewRef(row ? row->create() : Py_None);
}

static PyObject *execute(PyObject *self, PyObject *module) {
    PyObject *name = PyModule_GetNameObject(module);
    if (!name) return NULL;
    const struct Row *row = find_row(name);
    Py_DECREF(name);
    if (row && row->execute(module) < 0) return NULL;
    return PyBool_FromLong(row != NULL);
}

static PyMethodDef functions[] = {
    {"create", create, METH_O, "The module of that name, not yet run, or None if it is not here."},
    {"execute", execute, METH_O, "Runs a module from create(). Returns False for any other."},
    {NULL},
};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "_compiled", NULL, -1, functions};

PyMODINIT_FUNC PyInit__compiled(void) {
    // Compiled imports look mypyc's own module up, and read its __file__.
    PyObject *group = PyInit__project__mypyc();
    if (!group) return NULL;
    bool failed = PyModule_AddStringConstant(group, "__file__", "") < 0 ||
                  PyDict_SetItemString(PyImport_GetModuleDict(), "_project__mypyc", group) < 0;
    return failed ? NULL : PyModule_Create(&definition);
}
