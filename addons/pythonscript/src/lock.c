// Dropping and taking the GIL costs as much as a whole callback. So while Python has one thread,
// that thread only parks the GIL when it returns to the engine: it keeps it, and says so.
//
// An engine thread that comes for a parked GIL drops it on the main thread's behalf, so it never
// waits for the main thread. From then on the GIL is shared in the ordinary way.
#include "lock.h"

#if PY_MINOR_VERSION != 14 || defined(Py_GIL_DISABLED) || defined(Py_DEBUG)
#error "Check that one thread may still call PyEval_ReleaseThread for another, and update this line."
#endif

// Of the stable ABI, but in no header. It takes the GIL, and leaves the thread state as it is.
PyAPI_FUNC(void) PyEval_AcquireLock(void);

enum { NOT_PARKED, PARKED, SHARED };
static int state;
static PyThread_type_lock handing_over;
static PyThreadState *main_thread;
// Only the main thread touches this.
static enum { INSIDE, OUT_AND_PARKED, OUT_AND_DROPPED } main_place;

bool lock_start(void) {
    main_thread = PyThreadState_Get();
    return (handing_over = PyThread_allocate_lock()) != NULL;
}

static inline bool change_state(int from, int to) {
    return __atomic_compare_exchange_n(&state, &from, to, false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE);
}

// Python lists its threads with the newest first, and lists one of its own before starting it.
static inline bool main_is_alone(void) { return !__atomic_load_n(&main_thread->prev, __ATOMIC_RELAXED); }

static inline void main_step_out(void) {
    bool is_parked = main_is_alone() && change_state(NOT_PARKED, PARKED);
    main_place = is_parked ? OUT_AND_PARKED : OUT_AND_DROPPED;
    if (!is_parked) PyEval_SaveThread();
}

__attribute__((noinline)) static void main_take_back(void) {
    if (main_place == OUT_AND_PARKED) {
        PyThread_acquire_lock(handing_over, WAIT_LOCK);
        PyThread_release_lock(handing_over);
        // Python still takes this thread for attached, and only dropping the GIL corrects that.
        PyEval_AcquireLock();
        PyEval_SaveThread();
    }
    PyEval_RestoreThread(main_thread);
}

static inline void main_step_in(void) {
    if (unlikely(main_place != OUT_AND_PARKED || !change_state(PARKED, NOT_PARKED))) main_take_back();
    // A native library's thread has come without asking. It must not have to wait again.
    else if (unlikely(!main_is_alone())) __atomic_store_n(&state, SHARED, __ATOMIC_RELEASE);
    main_place = INSIDE;
}

static void start_sharing(void) {
    if (__atomic_load_n(&state, __ATOMIC_ACQUIRE) == SHARED) return;
    PyThread_acquire_lock(handing_over, WAIT_LOCK);
    if (__atomic_exchange_n(&state, SHARED, __ATOMIC_ACQ_REL) == PARKED) PyEval_ReleaseThread(main_thread);
    PyThread_release_lock(handing_over);
}

Entry enter_python(void) {
    PyThreadState *attached = PyThreadState_GetUnchecked();
    PyThreadState *thread = likely(attached) ? attached : PyGILState_GetThisThreadState();
    if (thread == main_thread && main_place != INSIDE) {
        main_step_in();
        return (Entry){MAIN_STEPPED_IN};
    }
    if (attached) return (Entry){ALREADY_INSIDE, PyErr_GetRaisedException()};
    if (thread != main_thread) start_sharing();
    PyGILState_Ensure();
    return (Entry){ENSURED};
}

void leave_python(Entry entry) {
    if (entry.way == MAIN_STEPPED_IN) main_step_out();
    else if (entry.way == ENSURED) PyGILState_Release(PyGILState_UNLOCKED);
    else if (entry.pending) PyErr_SetRaisedException(entry.pending);
}

PyThreadState *step_out(void) {
    if (PyThreadState_GetUnchecked() != main_thread) return PyEval_SaveThread();
    // It is out already if the engine has called a native library's callback, such as one of ctypes.
    if (unlikely(main_place != INSIDE)) return NULL;
    main_step_out();
    return main_thread;
}

void step_in(PyThreadState *thread) {
    if (thread == main_thread) main_step_in();
    else if (thread) PyEval_RestoreThread(thread);
}
