#include "loans.h"

#include "convert.h"
#include "runtime.h"

static bool is_scheduled;

static int settle_latest(void *unused) {
    is_scheduled = false;
    if (hooks.settle_loans) Py_XDECREF(PyObject_CallOneArg(hooks.settle_loans, Py_None));
    report_exception();
    return 0;
}

static Variant *first_item(PyObject *holder) {
    if (!Py_IS_TYPE(holder, value_types[T(ARRAY)]) || !native_count(T(ARRAY), ((Value *)holder)->data))
        return raise_expected("an Array with an item", holder);
    return gd.array_operator_index(((Value *)holder)->data, 0);
}

bool loan_hand_over(PyObject *loan, Wrapper *lender, Variant *initialized) {
    PyObject *holder = PyObject_GetAttrString(loan, "holder");
    Variant *lent = holder ? first_item(holder) : NULL;
    if (lent) {
        gd.variant_destroy(initialized);
        gd.variant_new_copy(initialized, lent);
        if (lender) lender->has_lent = true;
        if (!is_scheduled) is_scheduled = Py_AddPendingCall(settle_latest, NULL) == 0;
    }
    Py_XDECREF(holder);
    return lent != NULL;
}

void loans_settle(Wrapper *lender) {
    if (!hooks.settle_loans) return;
    PyObject *has_more = PyObject_CallOneArg(hooks.settle_loans, (PyObject *)lender);
    lender->has_lent = has_more == Py_True;
    Py_XDECREF(has_more);
    report_exception();
}

// is_shared(holder): whether anything else holds the Array or Dictionary that is its first item.
// The engine has no call for this. Both are a pointer to data that starts with its reference count.
static PyObject *is_shared(PyObject *module, PyObject *holder) {
    Variant *item = first_item(holder);
    if (!item) return NULL;
    int type = item->type;
    if (type != T(ARRAY) && type != T(DICTIONARY)) Py_RETURN_FALSE;
    return PyBool_FromLong(__atomic_load_n(*(uint32_t **)types[type].inside_variant(item), __ATOMIC_ACQUIRE) >
                           1);
}

// same_memory(left, right): packed arrays copy on write, so this says that neither has changed.
static PyObject *same_memory(PyObject *module, PyObject *args) {
    PyObject *left, *right;
    if (!PyArg_ParseTuple(args, "OO", &left, &right)) return NULL;
    bool are_packed = is_value(left) && is_packed(((Value *)left)->type) && Py_IS_TYPE(right, Py_TYPE(left));
    return PyBool_FromLong(are_packed &&
                           ((void **)((Value *)left)->data)[1] == ((void **)((Value *)right)->data)[1]);
}

PyMethodDef loan_functions[] = {
    {"is_shared", is_shared, METH_O},
    {"same_memory", same_memory, METH_VARARGS},
    {0},
};
