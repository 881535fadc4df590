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

/* Moves the world's discs on by dt. Their `kinetic` energy says how finely to slice the time. */
void gas_advance(KnWorld *w, double kinetic, GasTally *tally);

/* The same, with the box cut into about this many strips. Any number gives the same result. */
void gas_advance_in_strips(KnWorld *w, double kinetic, GasTally *tally, int strips);

#endif
