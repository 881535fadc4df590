/* Circles sorted into square cells, to find quickly which are near one another. */
#ifndef KN_GRID_H
#define KN_GRID_H

#include <kinema.h>

typedef struct Circle {
    KnVec centre;
    double radius;
    int body;
} Circle;

/* The plane has no end, so its cells share a table of slots. The cell in column x and row y has the
 * slot x + columns * y, wrapped round. Cells that share a slot only cost a few more tests. */
typedef struct Grid {
    double cells_per_unit;
    int64_t columns, slots;
    int count;
    Circle *circle; /* in the order of their slots */
    int *start;     /* for each slot, the place of its first circle; and then `count` */
    int *found;     /* the bodies that the last search found */
} Grid;

Grid kn_grid_new(const Circle *circles, int count);
void kn_grid_free(Grid *grid);

/* Each of these fills in `found`, and returns how many there are. */

/* The circles that overlap the one at this place and are smaller. Of two that are the same size,
 * the earlier counts as smaller, so each pair is found once. */
int kn_grid_find_smaller(Grid *grid, int place);

/* The circles whose centres are in the box, and perhaps others. */
int kn_grid_find_in_box(Grid *grid, KnBox box);

#endif
