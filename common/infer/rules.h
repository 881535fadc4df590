/* Telling how a wall works, by playing every rule with every method. How fast a body leaves, for
 * each speed at which it came, depends on both. */
#ifndef KN_INFER_RULES_H
#define KN_INFER_RULES_H

#include "infer/account.h"
#include "infer/fit.h"

/* Gives every candidate the walls that the account's playback shows, and drops those
 * that cannot play them. It sets the account's rules, and the spread of the walls' numbers. */
void kn_add_walls(Candidates *candidates, Account *account, const Excerpt *flights);

#endif
