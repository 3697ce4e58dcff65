/* The one function that Python sees. The kernel is one translation unit, with all else
   static: so it exports nothing that could clash, and the compiler can inline across files. */

/* The stable ABI must be asked for before pyconfig.h, which tells MSVC what to link. But a
   free-threaded Python has none. On Windows the compiler's command line says that a Python is
   free-threaded, and elsewhere pyconfig.h does. */
#ifndef Py_GIL_DISABLED
#define Py_LIMITED_API 0x030B0000
#endif
#include <pyconfig.h>
#ifdef Py_GIL_DISABLED
#undef Py_LIMITED_API
#endif
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "search.h"
#include "tidy.h"
#include "unpack.h"

/* One call from Python. The objects are borrowed from its arguments. */
typedef struct {
    Problem problem;
    Piles start;
    Search search;
    PyObject *is_late, *known_moves, *make_move;
} Call;

static bool read_arguments(PyObject *args, Call *call) {
    Problem *p = &call->problem;
    Search *search = &call->search;
    unsigned long long enters_space;
    PyObject *numbers, *columns, *cells;
    int budget, beam_width;
    if (!PyArg_ParseTuple(
            args, "(iippOO&O&KO&O&O&O&pp)OOO&piiiOOO:search", &p->columns, &p->cells, &p->take_back,
            &p->has_autoplay, &numbers, TABLE(p->bases), TABLE(p->takes), &enters_space,
            TABLE(p->limits), TABLE(p->limits_by_room), TABLE(p->autoplay_needs),
            TABLE(p->search_autoplay_needs), &p->autoplay_is_unsafe, &p->parking_can_wait, &columns,
            &cells, TABLE(search->estimator.weights), &search->store.merges_runs, &beam_width,
            &search->most_strokes, &budget, &call->is_late, &call->known_moves, &call->make_move)) {
        return false;
    }
    p->enters_space = enters_space;
    bool is_in_range = budget > 0 && beam_width >= 0 &&
                       !(beam_width && search->store.merges_runs) && search->most_strokes >= 0 &&
                       search->most_strokes <= MOST_STROKES;
    if (!require(is_in_range, "the budget, the width or the strokes are out of range") ||
        !check_problem(p) || !unpack_piles(p, numbers, columns, cells, &call->start)) {
        return false;
    }
    search->start = first_state(p, call->start.under, &search->context);
    search->budget = (size_t)budget;
    search->beam_width = (uint32_t)beam_width;
    return true;
}

/* 1 if time is up, 0 if not, and -1 with an exception set, such as KeyboardInterrupt. */
static int must_stop(PyObject *is_late) {
    PyObject *answer = PyErr_CheckSignals() < 0 ? NULL : PyObject_CallNoArgs(is_late);
    int result = answer ? PyObject_IsTrue(answer) : -1;
    Py_XDECREF(answer);
    return result;
}

/* Making a Move is slow, so each is kept in a list that has a place for every possible one. */
static PyObject *move_object(const Call *call, Move move) {
    Py_ssize_t place = (move.count * PILES + move.source) * PILES + move.target;
    PyObject *object = PySequence_GetItem(call->known_moves, place);
    if (object == Py_None) {
        Py_DECREF(object);
        object =
            PyObject_CallFunction(call->make_move, "iii", move.source, move.target, move.count);
        if (object && PySequence_SetItem(call->known_moves, place, object) < 0) {
            Py_CLEAR(object);
        }
    }
    return object;
}

static PyObject *tuple_of(const Call *call, const Move *moves, ptrdiff_t count) {
    PyObject *tuple = PyTuple_New(count);
    for (ptrdiff_t at = 0; tuple && at < count; at++) {
        PyObject *move = move_object(call, moves[at]);
        if (!move || PyTuple_SetItem(tuple, at, move) < 0) {
            Py_CLEAR(tuple);
        }
    }
    return tuple;
}

/* The player's moves of the win that was found. */
static PyObject *checked_win(Call *call) {
    Line line = retrace_win(&call->search);
    tidy(&call->problem, &call->start, &line);
    Move *moves = line.steps ? calloc(line.size + 1, sizeof *moves) : NULL;
    ptrdiff_t count = moves ? winning_moves(&call->problem, call->start, &line, moves) : -1;
    PyObject *result =
        count >= 0 ? tuple_of(call, moves, count)
        : !moves   ? PyErr_NoMemory()
                   : PyErr_Format(PyExc_AssertionError, "the search gave a line that does not win");
    free(line.steps);
    free(moves);
    return result;
}

static PyObject *run(Call *call) {
    Search *search = &call->search;
    Outcome outcome = SEARCHING;
    while (outcome == SEARCHING) {
        PyThreadState *thread = PyEval_SaveThread();
        outcome = search_some(search);
        PyEval_RestoreThread(thread);
        int stop = outcome == SEARCHING ? must_stop(call->is_late) : 0;
        if (stop < 0) {
            return NULL;
        }
        outcome = stop ? GAVE_UP : outcome;
    }
    if (outcome == OUT_OF_MEMORY) {
        return PyErr_NoMemory();
    }
    outcome = search->has_win ? WON : outcome;
    PyObject *moves = outcome == WON ? checked_win(call) : PyTuple_New(0);
    int at_least = search->beam_width ? proved_bound(search) : 0;
    return Py_BuildValue("inNi", (int)outcome, (Py_ssize_t)search->store.size, moves, at_least);
}

static PyObject *search(PyObject *module, PyObject *args) {
    (void)module;
    /* It is too large for the smallest stack that a thread may be given. */
    Call *call = calloc(1, sizeof *call);
    if (!call) {
        return PyErr_NoMemory();
    }
    PyObject *result = read_arguments(args, call) ? run(call) : NULL;
    free_store(&call->search.store);
    free(call->search.beam);
    free(call);
    return result;
}

static PyMethodDef methods[] = {
    {"search", search, METH_VARARGS, "Search one position. See binding.py."},
    {NULL, NULL, 0, NULL},
};

/* The kernel keeps no state, so it needs no GIL and suits any interpreter. The stable ABI of
   3.11 has no names for these slots, and each Python refuses those that came after it. */
static PyModuleDef_Slot slots[] = {
    {4, (void *)1}, /* Py_mod_gil: Py_MOD_GIL_NOT_USED, from 3.13 */
    {3, (void *)2}, /* Py_mod_multiple_interpreters: ..._PER_INTERPRETER_GIL_SUPPORTED, from 3.12 */
    {0, NULL},
};

#define DEFINITION(first_slot)                                                                     \
    {PyModuleDef_HEAD_INIT, .m_name = "_kernel", .m_methods = methods,                             \
     .m_slots = slots + (first_slot)}

static PyModuleDef definitions[] = {DEFINITION(0), DEFINITION(1), DEFINITION(2)};

PyMODINIT_FUNC PyInit__kernel(void) {
    int slots_unknown = (Py_Version < 0x030D0000) + (Py_Version < 0x030C0000);
    return PyModuleDef_Init(&definitions[slots_unknown]);
}
