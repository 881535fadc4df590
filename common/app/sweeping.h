/* Waiting for the table of a sweep, and writing it. */
#ifndef KN_SWEEPING_H
#define KN_SWEEPING_H

#include "sim/timeline.h"

/* Brings the table to a step of the followed run, and shows progress. After Ctrl-C it goes on only
 * for a moment, and says whether that was enough. */
bool kn_complete_sweep(Timeline *timeline, int64_t step);

/* The same, and then it writes the rows and names the failed runs. Returns the exit status. */
int kn_write_sweep(Timeline *timeline, int64_t step, FILE *out);

#endif
