/* Which figure of this frame is which of the last? */
#ifndef KN_MATCHING_H
#define KN_MATCHING_H

#include "watch/tracks.h"

/* For each figure, the track that it continues, or -1 if it is new. Give the array to free(). */
int *kn_match_figures(const Tracker *tracker, const Figure *figures, int count);

#endif
