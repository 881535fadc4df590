/* An explanation as one line of JSON, for scripts and marking. */
#ifndef EXPLAIN_JSON_H
#define EXPLAIN_JSON_H

#include <stdio.h>

#include "infer/explanation.h"

/* `file` must be fit to print. */
void print_json(FILE *out, const char *file, const Explanation *explanation);

#endif
