/* From a table to an explanation in words. The command and the site both use this. */
#ifndef EXPLAIN_REPORT_H
#define EXPLAIN_REPORT_H

#include <stdio.h>

#include "infer/explanation.h"

/* Fails if the table is too long, or has nothing to explain. */
bool explain_within_limits(const Table *table, Explanation *explanation, Error *error);

/* Its name and its length. */
void print_table_heading(FILE *out, const Table *table);

/* What was skipped, ignored or assumed. */
void print_table_notes(FILE *out, const Table *table);

/* Each body, and then each fault. cures.h says what `launcher` is. */
void print_in_words(FILE *out, const Explanation *explanation, const char *launcher);

#endif
