/* A run goes on after all its bodies have come to rest. But then only the readouts change, or a
 * trail fades, and that needs far fewer pictures than motion does. To list a picture's shapes is
 * quick, and to paint them is not. So the new shapes are compared with those on the screen,
 * and are painted only if they differ. */
#ifndef KN_STILLNESS_H
#define KN_STILLNESS_H

#include "base/memory.h"
#include "draw/canvas.h"

/* Zero is ready for use. */
typedef struct Stillness {
    KnVec bodies[KN_MAX_BODIES]; /* where they were when they last moved */
    bool is_still;               /* in this frame no body has moved, and the user did nothing */
    KN_LIST(Vertex) marks;       /* of the picture on the screen, if it was still */
    double shown;                /* when that was, in real seconds */
    double next_look;            /* until then, it is taken to have stayed the same */
} Stillness;

/* Call this after each frame's steps. */
void kn_watch_bodies(Stillness *stillness, const KnWorld *w, bool is_disturbed);

/* Call this for each picture that is shown. */
void kn_note_picture(Stillness *stillness, const KnCanvas *c, double now);

/* Whether this frame may be skipped, as long as its picture looks the same. */
bool kn_may_skip_frame(const Stillness *stillness, double now);
bool kn_looks_the_same(Stillness *stillness, const KnCanvas *c, double now);

#endif
