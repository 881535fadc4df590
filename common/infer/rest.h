/* Finding where a body lies still although its law would move it: on a floor, or before a throw. */
#ifndef KN_INFER_REST_H
#define KN_INFER_REST_H

#include "infer/model.h"

/* Marks those of the first `count` rows. Returns false if the body slides gently to a
 * stop against the force, as friction makes it do. Then that force was no constant one. */
bool kn_mark_rests(const Model *model, const Track *track, int count, bool *is_resting);

#endif
