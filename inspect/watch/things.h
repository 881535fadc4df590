/* From the tracks of all the figures to the paths of the few things that a person would see move.
 */
#ifndef KN_THINGS_H
#define KN_THINGS_H

#include "watch/tracks.h"

/* Fills in the recording's things and axes. The camera is taken out of every place first. A figure
 * that moved in fewer than `least_moves` frames is scenery. */
void kn_find_things(Tracker *tracker, const Transform *camera, int least_moves,
                    Recording *recording);

#endif
