/* One fixed step of a world. */
#ifndef KN_STEP_H
#define KN_STEP_H

#include "physics/parts.h"

/* After anything but STEPPED, the world is left half-way and is of no use. IMPOSSIBLE is
 * for a fault in the rods, wires, segments or links, which kn_step_fault then gives. */
typedef enum StepResult { STEPPED, BLEW_UP, TOO_MUCH_WORK, IMPOSSIBLE } StepResult;

/* How many sub-steps and impacts one step may take. A ball that is trapped between a wall and a
 * ball 1e13 times its mass needs 1e7. */
enum { STEP_BUDGET = 30000000 };

/* Where the true motion has no closed form, it takes this many small steps for each one. */
enum { FINER_STEPS = 16 };

StepResult kn_step(KnWorld *w);

/* The same, but its sub-steps and impacts are taken out of *budget. */
StepResult kn_step_within(KnWorld *w, int64_t *budget);

/* Its text is empty unless the last step was IMPOSSIBLE. */
Fault kn_step_fault(KnWorld *w);

#endif
