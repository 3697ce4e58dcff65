/* A winning line, less each step that it wins without: the twin of _tidy.py. */
#ifndef TIDY_H
#define TIDY_H

#include "state.h"

/* `spare` has as much room as `line`. */
void tidy(const Problem *problem, const State *start, Line *line, Step *spare);

#endif
