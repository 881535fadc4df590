/* Which bodies of a pile may touch, and the order in which to solve them. */
#ifndef KN_PILE_NEIGHBOURS_H
#define KN_PILE_NEIGHBOURS_H

#include "physics/pile_solver.h"

/* Whether the pile's pairs and touches will still be complete after this many seconds. `motion` is
 * NULL unless the solver is loaded. */
bool kn_neighbours_hold(const PileSolver *s, const Motion *motion, double seconds);

/* Lists them again. One that was listed before keeps its force. They are looked at again in
 * `seconds`. The result is false if so many bodies overlap that they cannot be listed. */
bool kn_list_neighbours(PileSolver *s, double seconds);

#endif
