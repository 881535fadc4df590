/* All that is known about the bodies of one table. */
#ifndef KN_INFER_STORY_H
#define KN_INFER_STORY_H

#include "infer/find_law.h"
#include "infer/symptom.h"

typedef struct BodyStory {
    int number;  /* in the table's columns, from 1 */
    Track track; /* as the table has it */
    Movement motion;
    Movement roll;       /* along the floor, once it has stopped bouncing; its track may be empty */
    int about;           /* the body that the motion is relative to, or NOBODY */
    int64_t broken_step; /* where it blows up, or -1 */
    bool is_still;
} BodyStory;

typedef struct Explanation {
    bool has_t;     /* constants are per unit of t, and not per step */
    bool has_no_dt; /* t is a clock's, so the constants in their source are likelier per step */
    int count;
    BodyStory *body;
    Symptoms symptoms; /* in order of step */
} Explanation;

#endif
