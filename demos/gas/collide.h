/* All the collisions of the discs in one grid, within one slice of time. */
#ifndef GAS_COLLIDE_H
#define GAS_COLLIDE_H

#include "grid.h"
#include "queue.h"

/* A collision of two discs that has happened. */
typedef struct {
    double t, impulse;
    int slot; /* the lower of the two */
} Impact;

typedef LIST(Impact) Impacts;

/* Zero is ready for use. */
typedef struct {
    Grid grid;
    Queue queue;
    LIST(unsigned) turns; /* for each slot: how often its disc has changed course */
    LIST(int) turned;     /* the slots for which that is not 0 */
    Impacts impacts;      /* in order of time */
    double strayed;       /* how far outside its cell any disc gets, along either axis */
    double longest_move;  /* of any disc in this slice, along either axis */
} Solver;

/* Fill the grid first. Its discs are left where they truly end up. */
void collide_all(Solver *s);

#endif
