/* The walls of a track, before anything is known about their rules. */
#ifndef KN_INFER_ROUGH_WALLS_H
#define KN_INFER_ROUGH_WALLS_H

#include "infer/turns.h"

/* Finds the walls as kn_find_walls does, fits them with ANY_RULE, and drops those that are none. */
void kn_add_rough_walls(Model *model, const Playback *playback, const Excerpt *flights,
                        Sighting sighting[MAX_WALLS]);

/* Fits those numbers of one wall that its rule lets the table show. */
Quality kn_fit_wall(Model *model, int wall, const Sighting *sighting);

#endif
