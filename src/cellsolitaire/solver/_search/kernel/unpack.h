/* Reading and checking what Python hands over, so that the search can trust it. Each function
   returns false, with an exception set, if something is wrong. Include Python.h first. */
#pragma once

#include "referee.h"

static bool require(bool condition, const char *fault) {
    if (!condition) {
        PyErr_SetString(PyExc_ValueError, fault);
    }
    return condition;
}

/* Where a table is to be copied, and its size. */
typedef struct {
    void *to;
    size_t size;
} Table;

/* The two arguments that "O&" takes in PyArg_ParseTuple. */
#define TABLE(member)                                                                              \
    copy_table, &(Table) { &(member), sizeof(member) }

static int copy_table(PyObject *object, void *result) {
    Table *table = result;
    Py_buffer view;
    if (PyObject_GetBuffer(object, &view, PyBUF_SIMPLE) < 0) {
        return false;
    }
    bool fits = require((size_t)view.len == table->size, "a table has the wrong size");
    if (fits) {
        memcpy(table->to, view.buf, table->size);
    }
    PyBuffer_Release(&view);
    return fits;
}

static bool check_problem(const Problem *p) {
    Cards misplaced = 0;
    for (int card = 0; card < CARDS; card++) {
        misplaced |= p->bases[card] & ~((only(SUITS) - 1) << SUITS * ((card / SUITS + 1) % RUNGS));
    }
    return require(p->columns >= 1 && p->columns <= MAX_COLUMNS && p->cells >= 0 &&
                       p->cells <= MAX_CELLS,
                   "too many piles, or too few") &&
           require(!memchr(p->limits, 0, sizeof p->limits),
                   "one card must always be able to move") &&
           require(!misplaced, "a base must be one rung up");
}

/* Take a Card from home, and lay it on a pile. */
static bool deal(PyObject *numbers, PyObject *object, int pile, Piles *piles) {
    PyObject *number = PyDict_GetItem(numbers, object);
    size_t card = number ? PyLong_AsSize_t(number) : CARDS;
    if (!require(card < CARDS && piles->home >> card & 1, "the start must place each card once")) {
        return false;
    }
    Step step = {(uint8_t)card, pile < FIRST_CELL ? piles->top[pile] : IN_CELL};
    shift(piles, step, (Move){HOME, (uint8_t)pile, 1});
    return true;
}

static bool unpack_piles(const Problem *problem, PyObject *numbers, PyObject *columns,
                         PyObject *cells, Piles *piles) {
    *piles = (Piles){.home = PACK,
                     .empty_columns = only(problem->columns) - 1,
                     .empty_cells = (only(problem->cells) - 1) << FIRST_CELL};
    memset(piles->top, ON_TABLE, sizeof piles->top);
    memset(piles->pile_of, HOME, sizeof piles->pile_of);
    memset(piles->under, AT_HOME, sizeof piles->under);
    bool is_good =
        require(PyTuple_Size(columns) == problem->columns && PyTuple_Size(cells) == problem->cells,
                "the start has the wrong piles");
    for (int pile = 0; is_good && pile < problem->columns; pile++) {
        PyObject *column = PyTuple_GetItem(columns, pile);
        is_good = require(PyTuple_Check(column), "a column must be a tuple");
        for (Py_ssize_t at = 0; is_good && at < PyTuple_Size(column); at++) {
            is_good = deal(numbers, PyTuple_GetItem(column, at), pile, piles);
        }
    }
    for (int cell = 0; is_good && cell < problem->cells; cell++) {
        PyObject *card = PyTuple_GetItem(cells, cell);
        is_good = card == Py_None || deal(numbers, card, FIRST_CELL + cell, piles);
    }
    return is_good &&
           require(!(piles->home >> SUITS & ~piles->home), "the cards at home must be the lowest");
}
