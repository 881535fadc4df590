/* Exact motion for equal elastic discs, of diameter 1 and mass 1, in a square box. */
#ifndef GAS_ADVANCE_H
#define GAS_ADVANCE_H

#include <kinema.h>

/* Of collisions between discs; the walls are not counted. */
typedef struct {
    int64_t collisions;
    double impulse;
} GasTally;

/* Working memory for one world. It carries nothing from one call to the next. */
void *gas_new_solver(const KnWorld *w);
void gas_free_solver(void *solver);

typedef struct {
    double side;
    double kinetic; /* the discs' energy, which says how finely to slice the time */
    int strips;     /* to cut the box into; 0 picks the fastest, and all give the same result */
} GasBox;

void gas_advance(void *solver, KnBody *discs, GasBox box, double seconds, GasTally *tally);

#endif
