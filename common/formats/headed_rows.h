/* Rows of bare values under a header. A title may happen to name a column, so a line counts as the
 * header only once a row of numbers turns up that fits it. That row also settles the separator. */
#ifndef KN_HEADED_ROWS_H
#define KN_HEADED_ROWS_H

#include "formats/table_header.h"

enum { REMEMBERED_HEADERS = 4 * MAX_READINGS };

/* How the rows are written. */
typedef struct RowStyle {
    char separator;
    bool has_brackets; /* round the row or parts of it, as in "0.1, (2, 3)" */
    bool has_index;    /* a first value that the header does not name, as pandas and R print */
} RowStyle;

typedef struct HeadedRows {
    Builder *builder;
    Cells cells;
    Header candidate[REMEMBERED_HEADERS];
    long candidate_count;

    const Header *header; /* once settled */
    RowStyle style;
    int place[2 * MAX_CELLS]; /* in the table, for each cell of the header, or -1 */
    int index_place;          /* the same for the index */
    double latest_index;
    long broken_lines; /* mostly numbers, yet not rows */
    Error first_break;
} HeadedRows;

void kn_headed_close(HeadedRows *rows);

/* Remembers the present line, if it could be a header. */
void kn_consider_header(HeadedRows *rows, const Lines *lines);

/* Sets `header`, if the present line is a row under one of those. */
void kn_settle_header(HeadedRows *rows, const char *line);

/* Gives the table the header's columns. */
bool kn_adopt_header(HeadedRows *rows, Error *error);
bool kn_read_headed_line(HeadedRows *rows, const Lines *lines, Error *error);

/* The remembered line that looks most like a header, or NULL. */
const Header *kn_likeliest_header(const HeadedRows *rows);

/* Says why this line is no row under that header. It returns false. */
bool kn_blame_misfit(HeadedRows *rows, const Header *header, long number, const char *line,
                     Error *error);

#endif
