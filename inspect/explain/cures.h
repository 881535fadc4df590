/* For each fault: its name in JSON, why it happens, the C that cures it, and its lesson. */
#ifndef EXPLAIN_CURES_H
#define EXPLAIN_CURES_H

#include <stdio.h>

#include "infer/explanation.h"

const char *kind_of(FaultKind fault);

/* `launcher` is what goes before a demo's name to run it: "./run " or "kinema-". */
void print_findings(FILE *out, const Explanation *explanation, const char *launcher);

#endif
