// The extension's entry point: starts and stops the interpreter.
#include "callable.h"
#include "extension_class.h"
#include "platform.h"
#include "runtime.h"
#include "script_instance.h"
#include "text.h"
#include "value.h"

static PyThreadState *main_thread;

static void print_failure(const char *text) { gd.print_error(text, "pythonscript", "entry.c", 0, true); }

// Isolated: no environment variable, user folder or other Python on the machine has a say.
static PyStatus start_interpreter(wchar_t *home, size_t home_length) {
    PyPreConfig preconfig;
    PyPreConfig_InitIsolatedConfig(&preconfig);
    preconfig.utf8_mode = 1;
#ifdef __SANITIZE_ADDRESS__
    preconfig.allocator = PYMEM_ALLOCATOR_MALLOC; // Python's own pools would hide misuse
#endif
    PyStatus status = Py_PreInitialize(&preconfig);
    if (PyStatus_Exception(status)) return status;

    PyConfig config;
    PyConfig_InitIsolatedConfig(&config);
    config.site_import = 0;
    config.write_bytecode = 0;
    config.module_search_paths_set = 1;
    status = PyConfig_SetString(&config, &config.home, home);
    // Otherwise Python searches PATH for itself, and reads the pyvenv.cfg that it finds there.
    if (!PyStatus_Exception(status)) status = PyConfig_SetString(&config, &config.executable, home);
    static const wchar_t folders[][8] = {L"/lib", L"/native", L"/site"};
    for (size_t index = 0; index < Py_ARRAY_LENGTH(folders) && !PyStatus_Exception(status); index++) {
        memcpy(home + home_length, folders[index], sizeof folders[index]);
        status = PyWideStringList_Append(&config.module_search_paths, home);
        // Gives frozen modules such as `os` their __file__, which libraries rely on.
        if (!index && !PyStatus_Exception(status))
            status = PyConfig_SetString(&config, &config.stdlib_dir, home);
    }
    PyImport_AppendInittab("_godot", create_core_module);
    if (!PyStatus_Exception(status)) status = Py_InitializeFromConfig(&config);
    PyConfig_Clear(&config);
    return status;
}

static bool run_boot_step(const char *step) {
    PyObject *boot = PyImport_ImportModule("godot._boot");
    PyObject *done = boot ? PyObject_CallMethod(boot, step, NULL) : NULL;
    report_exception();
    Py_XDECREF(boot);
    Py_XDECREF(done);
    return done != NULL;
}

static void start_editor(void) {
    Entry entry = enter_python();
    run_boot_step("start_editor");
    leave_python(entry);
}

static void initialize(void *unused, GDExtensionInitializationLevel level) {
    if (level == GDEXTENSION_INITIALIZATION_EDITOR && python_running) return start_editor();
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    engine_load_types();
    platform_prepare_libraries();
    wchar_t home[MAX_PATH_LENGTH];
    size_t home_length = platform_python_home(home);
    if (!home_length)
        return print_failure("Python could not start: its folder was not found, or could not be unpacked.");
    PyStatus status = start_interpreter(home, home_length);
    if (PyStatus_Exception(status)) {
        print_failure("Python could not start. Is the python folder beside the pythonscript library?");
        if (status.err_msg) print_failure(status.err_msg);
        return;
    }
    if (!lock_start()) return print_failure("Python could not start: there is no memory for a lock.");
    python_running = true;
    if (!run_boot_step("start")) print_failure("Python started, but the godot package did not.");
    main_thread = step_out();
}

// Whatever Python holds of the engine goes now, while the servers and our classes still exist.
static void deinitialize(void *unused, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE || !python_running) return;
    step_in(main_thread);
    run_boot_step("stop_scripts");
    Py_CLEAR(hooks.settle_loans);
    release_all_callables();
    detach_all_script_instances();
    run_boot_step("stop_language");
    forget_cached_names();
    empty_all_values();
    release_all_references();
    Py_CLEAR(hooks.report);
    Py_FinalizeEx();
    python_running = false;
    unregister_extension_classes();
    clear_name_caches();
}

#ifdef _WIN32
__declspec(dllexport)
#else
__attribute__((visibility("default")))
#endif
GDExtensionBool pythonscript_init(GDExtensionInterfaceGetProcAddress lookup,
                                  GDExtensionClassLibraryPtr library,
                                  GDExtensionInitialization *initialization) {
    if (engine_load(lookup, library)) return false; // the engine is older than 4.6
    *initialization =
        (GDExtensionInitialization){GDEXTENSION_INITIALIZATION_SCENE, NULL, initialize, deinitialize};
    return true;
}
