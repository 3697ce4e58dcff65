/* The one function that Python sees. */
#define Py_LIMITED_API 0x030B0000
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <stdlib.h>

#include "search.h"
#include "unpack.h"

static int as_bytes(PyObject *object, void *result) {
    char *bytes;
    Py_ssize_t size;
    if (PyBytes_AsStringAndSize(object, &bytes, &size) < 0) {
        return 0;
    }
    *(Bytes *)result = (Bytes){(const uint8_t *)bytes, (size_t)size};
    return 1;
}

/* Fill in the search and return `is_late`, borrowed; or NULL, with an exception set. */
static PyObject *read_arguments(PyObject *args, Search *search) {
    Tables t;
    Bytes weights, start;
    long long budget;
    PyObject *is_late;
    if (!PyArg_ParseTuple(args, "(iiO&O&O&O&O&O&)O&O&LO:search", &t.columns, &t.cells, as_bytes,
                          &t.height, as_bytes, &t.bases, as_bytes, &t.enters_space, as_bytes,
                          &t.safe_at, as_bytes, &t.limits, as_bytes, &t.rests_on, as_bytes,
                          &weights, as_bytes, &start, &budget, &is_late)) {
        return NULL;
    }
    const char *fault = budget < 1 || budget > INT32_MAX ? "the budget is out of range" : NULL;
    if (fault || (fault = unpack_tables(&t, &search->problem)) ||
        (fault = unpack_weights(weights, &search->problem)) ||
        (fault = unpack_start(&search->problem, start, &search->start))) {
        PyErr_SetString(PyExc_ValueError, fault);
        return NULL;
    }
    search->budget = (uint32_t)budget;
    return is_late;
}

/* 1 if time is up, 0 if not, and -1 with an exception set, such as KeyboardInterrupt. */
static int must_stop(PyObject *is_late) {
    PyObject *answer = PyErr_CheckSignals() < 0 ? NULL : PyObject_CallNoArgs(is_late);
    int result = answer ? PyObject_IsTrue(answer) : -1;
    Py_XDECREF(answer);
    return result;
}

static PyObject *run(Search *search, PyObject *is_late) {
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
    Line line = outcome == WON ? winning_line(search) : (Line){NULL, 0};
    if (outcome == OUT_OF_MEMORY || (outcome == WON && !line.steps)) {
        return PyErr_NoMemory();
    }
    PyObject *result = Py_BuildValue("iIy#", (int)outcome, (unsigned)search->store.size,
                                     line.steps ? (const char *)line.steps : "",
                                     (Py_ssize_t)(line.size * sizeof(Step)));
    free(line.steps);
    return result;
}

static PyObject *search(PyObject *module, PyObject *args) {
    (void)module;
    Search work = {.budget = 0};
    PyObject *is_late = read_arguments(args, &work);
    PyObject *result = is_late ? run(&work, is_late) : NULL;
    store_free(&work.store);
    return result;
}

static PyMethodDef methods[] = {
    {"search", search, METH_VARARGS, "The compiled twin of cellsolitaire.solver._search.search."},
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef definition = {
    PyModuleDef_HEAD_INIT,
    .m_name = "cellsolitaire.solver._kernel",
    .m_methods = methods,
};

PyMODINIT_FUNC PyInit__kernel(void) { return PyModuleDef_Init(&definition); }
