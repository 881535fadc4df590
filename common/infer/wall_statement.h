/* The part of a statement that is about walls. */
#ifndef KN_INFER_WALL_STATEMENT_H
#define KN_INFER_WALL_STATEMENT_H

#include "infer/stated.h"
#include "infer/story.h"

void kn_state_walls(Statement *statement, const BodyStory *story);

/* The wall with this kn_wall_id. Its `at` is NaN if its place cannot be stated. */
WallStatement kn_stated_wall(const BodyStory *story, int id);

#endif
