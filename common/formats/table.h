/* Another program's numbers, as programs print them and spreadsheets save them. docs/tables.md
 * lists the forms. The reading starts in table_read.c. */
#ifndef KN_TABLE_H
#define KN_TABLE_H

#include <stdio.h>

#include "base/error.h"
#include "sim/row.h"

enum { MAX_TABLE_NUMBERS = 40000000 };

/* This number, which no program would print, marks a cell that was left empty. NaN is a cell that
 * says "nan", or is no number at all. */
#define EMPTY_CELL (-0x1.fedcbap1023)

typedef struct Table {
    char source[512];        /* the file's name, fit to print */
    int width;               /* columns that we know */
    int column[MAX_COLUMNS]; /* for each of those, its place in the list of names */
    double *cells;           /* row after row, in order of step or t if it has either */
    size_t rows, capacity;
    bool step_is_guess; /* that column has another name, such as "frame", or has none */

    char assumed[1024];            /* notes on how it was read, a line for each */
    char ignored[128];             /* the names of the first few other columns */
    int more_ignored;              /* how many there are besides */
    long stray_lines, first_stray; /* lines that are neither the header nor a row */
    long word_line;                /* the first that has text where a number belongs, or 0 */
    Name word;                     /* that text */

    /* Some cell has text such as "NA" or "(0.5)". Then a NaN does not show an overflow. */
    bool has_other_words;
} Table;

/* `names` lists the columns to look for, as in "step|t|x|y". It starts with step and t, and has at
 * most MAX_COLUMNS. `source` names the file in messages. */
bool kn_table_read(const char *names, FILE *file, const char *source, Table *table, Error *error);
void kn_table_free(Table *table);

/* Says what was skipped, ignored or assumed, a line for each. A clean table has no notes. */
void kn_print_table_notes(FILE *out, const Table *table);

/* Where one of our columns is in the table, or -1. */
int kn_table_find(const Table *table, int column);

/* The place of the column that says which step a row is: step, else t, else -1. */
int kn_table_key(const Table *table);

/* 0.01 for a column that was printed with two decimals. 0 for more than five. */
double kn_table_last_digit(const Table *table, int place);

static inline double kn_cell(const Table *table, size_t row, int place)
{
    return table->cells[row * (size_t)table->width + (size_t)place];
}

#endif
