/* A table while it is being read. Rows under a header and rows with labels both end up here. */
#ifndef KN_TABLE_BUILDER_H
#define KN_TABLE_BUILDER_H

#include "formats/columns.h"
#include "formats/table.h"

/* The start of a line, for a message. Its number is 0 if there is no such line. */
typedef struct Quote {
    long number;
    Name text;
} Quote;

Quote kn_quote(long number, const char *line);

typedef struct Builder {
    Table *table;
    Wanted wanted;
    double scale[MAX_COLUMNS]; /* for each place in the table */
    Name step_name;            /* as they wrote it */
    Quote first_row;
    Quote left_out;      /* a line of dots between two rows */
    Quote dots;          /* the same, until the next row comes */
    Quote stars;         /* the first line of asterisks after the latest row */
    int star_lines;      /* how many of those there are, with no other text before them */
    long lines_past_row; /* stray lines since the latest row */
} Builder;

/* Gives the table a place for their column and returns that, or notes it as ignored and gives -1.
 */
int kn_add_column(Builder *builder, const TheirColumn *their);
void kn_drop_column(Table *table, int place);

/* `values` has one for each place. A failure names the line. */
bool kn_add_row(Builder *builder, const double *values, long number, const char *line,
                Error *error);

/* Counts a line that is no row. False if it shows that the rows cannot be trusted. */
bool kn_skip_line(Builder *builder, long number, const char *line, Error *error);

/* Notes the first cell that is not a finite number. */
void kn_note_word(Table *table, long number, const char *word);
void kn_note_assumption(Table *table, const char *format, ...) KN_PRINTF(2, 3);

/* Adds the file, the line's number and its text to the reason in `error`. It returns false. */
bool kn_blame_line(const Builder *builder, Quote line, Error *error);

/* After the last line: checks the table as a whole, and sorts its rows. */
bool kn_finish_table(Builder *builder, Error *error);

#endif
