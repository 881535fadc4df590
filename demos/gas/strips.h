/* The box cut into level strips, each with a list of the discs that it has to know of. */
#ifndef GAS_STRIPS_H
#define GAS_STRIPS_H

#include "grid.h"

enum { MOST_STRIPS = 32, MOST_MOVERS = 16 };

typedef struct {
    int strips;
    int seam, margin; /* in rows of cells, to either side of a border; see advance.c */
} Cut;

/* Zero is ready for use, once it has a cut. */
typedef struct {
    Cut cut;
    /* Each mover is a job that takes a share of the discs, and has lists of its own. */
    Entries lists[MOST_STRIPS][MOST_MOVERS];
} Strips;

/* The first of the box's rows that is a strip's own. */
static inline int strip_start(Cut cut, int rows, int strip)
{
    return rows * strip / cut.strips;
}

/* Lists each strip's discs, in the order of their ids. If they are still at the start of the slice,
 * they are moved straight to its end on the way. */
void strips_list(Strips *strips, Slice slice, KnBody *bodies, int count, bool are_at_start);
void strips_free(Strips *strips);

#endif
