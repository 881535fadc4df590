/* A table with no header. Its rows have labels, as in "x=1 y=2", or are bare, as in "(1, 2)". */
#ifndef KN_FREE_ROWS_H
#define KN_FREE_ROWS_H

#include "formats/patterns.h"
#include "formats/table_builder.h"

/* At least one pattern must have been chosen. */
bool kn_read_free_rows(Builder *builder, const KeptLines *kept, Patterns *patterns, Error *error);

#endif
