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

/* Where a table is to be copied, and its size. */
typedef struct {
    void *to;
    size_t size;
} Table;

#define TABLE(member)                                                                              \
    copy_table, &(Table) { &(member), sizeof(member) }

static int copy_table(PyObject *object, void *result) {
    Table *table = result;
    Py_buffer view;
    if (PyObject_GetBuffer(object, &view, PyBUF_SIMPLE) < 0) {
        return 0;
    }
    bool fits = (size_t)view.len == table->size;
    if (fits) {
        memcpy(table->to, view.buf, table->size);
    } else {
        PyErr_SetString(PyExc_ValueError, "a table has the wrong size");
    }
    PyBuffer_Release(&view);
    return fits;
}

/* Fill in the rest and return `is_late`, borrowed; or NULL, with an exception set. */
static PyObject *read_arguments(PyObject *args, Problem *p, Piles *piles, Search *search) {
    unsigned long long enters_space;
    const char *start;
    Py_ssize_t size;
    int budget, beam_width;
    PyObject *is_late;
    if (!PyArg_ParseTuple(
            args, "(iipO&O&KO&O&O&pp)y#O&piiiO:search", &p->columns, &p->cells, &p->take_back,
            TABLE(p->bases), TABLE(p->takes), &enters_space, TABLE(p->limits),
            TABLE(p->autoplay_needs), TABLE(p->search_autoplay_needs), &p->autoplay_is_unsafe,
            &p->parking_can_wait, &start, &size, TABLE(search->estimator.weights),
            &search->store.merges_runs, &beam_width, &search->most_strokes, &budget, &is_late)) {
        return NULL;
    }
    p->enters_space = enters_space;
    const char *fault = NULL;
    if (budget < 1 || beam_width < 0 || (beam_width && search->store.merges_runs) ||
        search->most_strokes < 0 || search->most_strokes > MOST_STROKES) {
        fault = "the budget, the width or the strokes are out of range";
    }
    if (fault || (fault = check_problem(p)) ||
        (fault = unpack_piles(p, (const uint8_t *)start, (size_t)size, piles))) {
        PyErr_SetString(PyExc_ValueError, fault);
        return NULL;
    }
    search->start = first_state(p, piles->under, &search->context);
    search->budget = (size_t)budget;
    search->beam_width = (uint32_t)beam_width;
    return is_late;
}

/* 1 if time is up, 0 if not, and -1 with an exception set, such as KeyboardInterrupt. */
static int must_stop(void *is_late) {
    PyObject *answer = PyErr_CheckSignals() < 0 ? NULL : PyObject_CallNoArgs(is_late);
    int result = answer ? PyObject_IsTrue(answer) : -1;
    Py_XDECREF(answer);
    return result;
}

/* The win that was found, as four bytes for each of the player's moves. */
static PyObject *checked_win(Search *search, const Piles *piles, PyObject *is_late) {
    const Problem *problem = search->context.problem;
    Line line = {0};
    retrace_win(search, &line);
    Move *moves = line.is_out_of_memory ? NULL : calloc(line.size + 1, sizeof *moves);
    PyObject *result = NULL;
    if (!moves) {
        PyErr_NoMemory();
    } else if (tidy(problem, piles, &line, (Clock){must_stop, is_late})) {
        ptrdiff_t count = winning_moves(problem, *piles, line.steps, line.size, moves);
        if (count < 0) {
            PyErr_SetString(PyExc_AssertionError, "the search gave a line that does not win");
        } else {
            result = PyBytes_FromStringAndSize((char *)moves, count * (Py_ssize_t)sizeof *moves);
        }
    }
    free(line.steps);
    free(moves);
    return result;
}

static PyObject *run(Search *search, const Piles *piles, PyObject *is_late) {
    Outcome outcome = SEARCHING;
    while (outcome == SEARCHING) {
        PyThreadState *thread = PyEval_SaveThread();
        outcome = search_some(search);
        PyEval_RestoreThread(thread);
        int stop = outcome == SEARCHING ? must_stop(is_late) : 0;
        if (stop < 0) {
            return NULL;
        }
        outcome = stop ? GAVE_UP : outcome;
    }
    if (outcome == OUT_OF_MEMORY) {
        return PyErr_NoMemory();
    }
    PyObject *moves = outcome == WON ? checked_win(search, piles, is_late) : PyBytes_FromString("");
    int at_least = search->beam_width ? proved_bound(search) : 0;
    return Py_BuildValue("inNi", (int)outcome, (Py_ssize_t)search->store.size, moves, at_least);
}

static PyObject *search(PyObject *module, PyObject *args) {
    (void)module;
    Problem problem;
    Piles piles;
    /* It is too large for the smallest stack that a thread may be given. */
    Search *work = calloc(1, sizeof *work);
    if (!work) {
        return PyErr_NoMemory();
    }
    PyObject *is_late = read_arguments(args, &problem, &piles, work);
    PyObject *result = is_late ? run(work, &piles, is_late) : NULL;
    free_store(&work->store);
    free(work);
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
