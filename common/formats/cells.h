/* One line of a table, cut into cells. */
#ifndef KN_CELLS_H
#define KN_CELLS_H

#include <stdbool.h>

#include "formats/lines.h"

enum { MAX_CELLS = 512 };

#define BRACKETS "()[]{}<>"

typedef struct Cells {
    int count;  /* all of them */
    int filled; /* up to the last that is not empty */
    char *cell[MAX_CELLS];
    char store[3 * MAX_LINE_UNITS + MAX_CELLS + 1]; /* the text that `cell` points into */
    char plain[3 * MAX_LINE_UNITS + 1];             /* the line without its brackets */
} Cells;

/* A space as the separator means any run of blanks. */
void kn_cells_split(Cells *cells, const char *line, char separator);

/* The same, as if the line had no brackets or quotes. */
void kn_cells_split_bracketed(Cells *cells, const char *line, char separator);

/* False for text. Every spelling of NaN or infinity counts as a number here, and gives NaN. */
bool kn_cell_number(const char *text, double *value);

/* What a program prints where it has no number to give, such as "NA", "None" or "****". */
bool kn_cell_is_missing(const char *text);

#endif
