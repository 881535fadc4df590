/* A run goes on after all its bodies have come to rest. But then only the readouts change, or a
 * trail fades, and that needs far fewer pictures than motion does. */
#ifndef KN_STILLNESS_H
#define KN_STILLNESS_H

#include "base/memory.h"
#include "draw/canvas.h"

/* Zero is ready for use. Its times are real seconds. */
typedef struct Stillness {
    double last_motion;
    KnVec bodies[KN_MAX_BODIES]; /* where they were when they last moved */
    KN_LIST(Disc) marks;         /* a picture's discs and corners, without its text */
    double marked;               /* when that picture was drawn */
} Stillness;

/* For whatever the user does, which must show at once, and may set something going. */
void kn_end_stillness(Stillness *stillness, double now);

/* Call this after each frame's steps. */
bool kn_can_skip_picture(Stillness *stillness, const KnWorld *w, double now);

/* Call this for each picture that is drawn. */
void kn_note_picture(Stillness *stillness, const KnCanvas *c, double now);

#endif
