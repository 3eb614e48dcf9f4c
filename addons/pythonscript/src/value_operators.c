// Arithmetic and comparison, through the engine's own evaluators.
#include "convert.h"

#define OP(name) GDEXTENSION_VARIANT_OP_##name

typedef struct {
    GDExtensionPtrOperatorEvaluator evaluate;
    int result;
} Operator;

static Operator operators[OP(MODULE) + 1][T(VARIANT_MAX)][T(VARIANT_MAX)];

// `table` is bytes, four per operator: its number, and the left, right and result types.
PyObject *define_operators(PyObject *module, PyObject *table) {
    char *rows;
    Py_ssize_t size;
    if (PyBytes_AsStringAndSize(table, &rows, &size) < 0) return NULL;
    for (const uint8_t *row = (uint8_t *)rows; size >= 4; row += 4, size -= 4) {
        operators[row[0]][row[1]][row[2]] =
            (Operator){gd.variant_get_ptr_operator_evaluator(row[0], row[1], row[2]), row[3]};
    }
    Py_RETURN_NONE;
}

// The engine's typed evaluators do not check, and the processor would stop the game.
static bool check_integer_division(int left_type, const int32_t *left, int right_type, const void *right) {
    for (int index = 0; index < types[left_type].length; index++) {
        int32_t divisor =
            right_type == T(INT) ? (int32_t)*(const int64_t *)right : ((const int32_t *)right)[index];
        if (divisor == 0) return PyErr_Format(PyExc_ZeroDivisionError, "integer vector division by zero");
        if (divisor == -1 && left[index] == INT32_MIN)
            return PyErr_Format(PyExc_OverflowError, "integer vector overflow");
    }
    return true;
}

static inline PyObject *evaluate(const Operator *operator, const void *left, const void *right) {
    if (is_plain_type(operator->result)) {
        Value *value = plain_value_alloc(operator->result);
        if (value) operator->evaluate(left, right, value->data);
        return (PyObject *)value;
    }
    Slot result;
    operator->evaluate(left, right, empty_result(&result));
    return take_native(operator->result, result.bytes);
}

// Lists, dicts and str take the type of the other side.
static inline int operand_type(PyObject *operand, PyObject *other) {
    if (likely(is_value(operand))) return ((Value *)operand)->type;
    if (PyFloat_CheckExact(operand)) return T(FLOAT);
    int other_type = ((Value *)other)->type;
    if (is_container(other_type) || !is_number(operand)) return other_type;
    return PyIndex_Check(operand) ? T(INT) : T(FLOAT);
}

static PyObject *not_implemented_if_mismatch(void) {
    if (!PyErr_ExceptionMatches(PyExc_TypeError)) return NULL;
    PyErr_Clear();
    Py_RETURN_NOTIMPLEMENTED;
}

static PyObject *convert_and_evaluate(int op, PyObject *left, int left_type, PyObject *right,
                                      int right_type) {
    Slot left_slot, right_slot;
    void *left_native = to_native(left, left_type, &left_slot);
    if (!left_native) return not_implemented_if_mismatch();
    void *right_native = to_native(right, right_type, &right_slot);
    PyObject *result = NULL;
    if (!right_native) {
        result = not_implemented_if_mismatch();
    } else {
        bool divides_integers = (op == OP(DIVIDE) || op == OP(MODULE)) &&
                                types[left_type].element == T(INT) && right_type != T(FLOAT);
        if (!divides_integers || check_integer_division(left_type, left_native, right_type, right_native)) {
            result = evaluate(&operators[op][left_type][right_type], left_native, right_native);
        }
        slot_release(&right_slot);
    }
    slot_release(&left_slot);
    return result;
}

static inline const void *native_in_place(PyObject *operand) {
    if (likely(is_value(operand))) return ((Value *)operand)->views ? NULL : ((Value *)operand)->data;
    return PyFloat_CheckExact(operand) ? &((PyFloatObject *)operand)->ob_fval : NULL;
}

__attribute__((noinline)) static PyObject *binary(int op, PyObject *left, PyObject *right) {
    int left_type = operand_type(left, right), right_type = operand_type(right, left);
    const Operator *operator = &operators[op][left_type][right_type];
    if (unlikely(!operator->evaluate)) Py_RETURN_NOTIMPLEMENTED;
    const void *left_native = native_in_place(left), *right_native = native_in_place(right);
    bool may_trap = (op == OP(DIVIDE) || op == OP(MODULE)) && types[left_type].element == T(INT);
    if (likely(left_native && right_native && !may_trap))
        return evaluate(operator, left_native, right_native);
    return convert_and_evaluate(op, left, left_type, right, right_type);
}

static PyObject *unary(int op, PyObject *self) {
    Value *value = (Value *)self;
    const Operator *operator = &operators[op][value->type][T(NIL)];
    if (operator->evaluate) return evaluate(operator, value->data, NULL);
    return PyErr_Format(PyExc_TypeError, "bad operand type for a sign: '%s'", types[value->type].name);
}

static PyObject *add(PyObject *left, PyObject *right) { return binary(OP(ADD), left, right); }
static PyObject *subtract(PyObject *left, PyObject *right) { return binary(OP(SUBTRACT), left, right); }
static PyObject *multiply(PyObject *left, PyObject *right) { return binary(OP(MULTIPLY), left, right); }
static PyObject *divide(PyObject *left, PyObject *right) { return binary(OP(DIVIDE), left, right); }
static PyObject *modulo(PyObject *left, PyObject *right) { return binary(OP(MODULE), left, right); }
static PyObject *negate(PyObject *self) { return unary(OP(NEGATE), self); }
static PyObject *positive(PyObject *self) { return unary(OP(POSITIVE), self); }

static PyObject *compare(PyObject *self, PyObject *other, int comparison) {
    static const int ops[] = {
        [Py_LT] = OP(LESS),      [Py_LE] = OP(LESS_EQUAL), [Py_EQ] = OP(EQUAL),
        [Py_NE] = OP(NOT_EQUAL), [Py_GT] = OP(GREATER),    [Py_GE] = OP(GREATER_EQUAL),
    };
    return binary(ops[comparison], self, other);
}

// The commonest sums in a game skip the table. Single precision gives the engine's own results.
static inline PyObject *of_vectors(int op, int type, int length, PyObject *left, PyObject *right) {
    PyTypeObject *wanted = op == OP(MULTIPLY) ? &PyFloat_Type : value_types[type];
    if (unlikely(!Py_IS_TYPE(left, value_types[type]) || !Py_IS_TYPE(right, wanted)))
        return binary(op, left, right);
    Value *result = plain_value_alloc(type);
    if (unlikely(!result)) return NULL;
    for (int index = 0; index < length; index++) {
        float a = ((float *)((Value *)left)->data)[index];
        float b = op == OP(MULTIPLY) ? PyFloat_AS_DOUBLE(right) : ((float *)((Value *)right)->data)[index];
        ((float *)result->data)[index] = op == OP(ADD) ? a + b : op == OP(SUBTRACT) ? a - b : a * b;
    }
    return (PyObject *)result;
}

static PyObject *add2(PyObject *left, PyObject *right) {
    return of_vectors(OP(ADD), T(VECTOR2), 2, left, right);
}
static PyObject *add3(PyObject *left, PyObject *right) {
    return of_vectors(OP(ADD), T(VECTOR3), 3, left, right);
}
static PyObject *subtract2(PyObject *left, PyObject *right) {
    return of_vectors(OP(SUBTRACT), T(VECTOR2), 2, left, right);
}
static PyObject *subtract3(PyObject *left, PyObject *right) {
    return of_vectors(OP(SUBTRACT), T(VECTOR3), 3, left, right);
}
static PyObject *multiply2(PyObject *left, PyObject *right) {
    return of_vectors(OP(MULTIPLY), T(VECTOR2), 2, left, right);
}
static PyObject *multiply3(PyObject *left, PyObject *right) {
    return of_vectors(OP(MULTIPLY), T(VECTOR3), 3, left, right);
}

#define FOR_TYPE(function) (type == T(VECTOR2) ? function##2 : type == T(VECTOR3) ? function##3 : function)

PyType_Slot *add_operator_slots(PyType_Slot *slot, int type) {
    *slot++ = (PyType_Slot){Py_tp_richcompare, compare};
    *slot++ = (PyType_Slot){Py_nb_add, FOR_TYPE(add)};
    *slot++ = (PyType_Slot){Py_nb_remainder, modulo};
    if (types[type].destroy) return slot;
    *slot++ = (PyType_Slot){Py_nb_subtract, FOR_TYPE(subtract)};
    *slot++ = (PyType_Slot){Py_nb_multiply, FOR_TYPE(multiply)};
    *slot++ = (PyType_Slot){Py_nb_true_divide, divide};
    *slot++ = (PyType_Slot){Py_nb_negative, negate};
    *slot++ = (PyType_Slot){Py_nb_positive, positive};
    return slot;
}
