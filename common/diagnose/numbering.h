/* Which step each row of a table belongs to. */
#ifndef KN_NUMBERING_H
#define KN_NUMBERING_H

#include "formats/table.h"

enum { IN_ORDER = -1, MAX_NUMBERINGS = 6 };

typedef struct Numbering {
    int place; /* of the column that gives the step, which is step or t, or IN_ORDER */
    double dt;
    double first;  /* this is added to every step */
    double stride; /* from one row to the next, for IN_ORDER */
} Numbering;

/* A table may leave it open. This lists the ways to number its rows, the plainest first, and says
 * how many there are. `t_digit` is what the last printed digit of its t is worth. */
int kn_list_numberings(const Table *table, double dt, double t_digit,
                       Numbering list[MAX_NUMBERINGS]);

/* Gives the step of each row in turn. Start with a counter that is all zero. */
typedef struct RowCounter {
    size_t row;
    double step, stride;
} RowCounter;
double kn_next_row_step(const Table *table, const Numbering *numbering, RowCounter *counter);

#endif
