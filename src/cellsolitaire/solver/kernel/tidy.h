/* A winning line, less each step that it wins without: the twin of _tidy.py. */
#ifndef TIDY_H
#define TIDY_H

#include "layout.h"

/* `spare` has as much room as `line`. */
void tidy(const Problem *problem, const Layout *start, Line *line, Step *spare);

#endif
