/* A run as an animation that plays at its `speed`. */
#ifndef KN_ANIMATION_H
#define KN_ANIMATION_H

#include "app/painter.h"
#include "formats/gif.h"

/* Zero is an animation with no frames yet. */
typedef struct Animation {
    Gif *gif;
    Image waiting;        /* a frame, until the next one settles how long it lasts */
    double clock;         /* real seconds at the present step */
    double pace;          /* real seconds from it to the next */
    double waiting_since; /* the clock at the waiting frame */
    double written;       /* centiseconds */
    bool failed;
    Error error;
} Animation;

/* For pictures that come from no timeline: set `clock`, ask, and add. The animation frees the
 * frame. */
bool kn_animation_wants_frame(const Animation *animation);
void kn_animation_add(Animation *animation, Image frame, FILE *file);

/* Call at step 0 and after each step. False once it has failed. */
bool kn_animation_step(Animation *animation, Painter *painter, Timeline *timeline, FILE *file);

/* Animates a timeline from its start to the present. A window needs this: its run may be rewound,
 * so its frames cannot be written as it goes. */
void kn_animation_replay(Animation *animation, Painter *painter, Timeline *timeline, FILE *file);

bool kn_animation_finish(Animation *animation, Error *error);

#endif
