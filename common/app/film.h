/* A run as an animation that plays at its `speed`. */
#ifndef KN_FILM_H
#define KN_FILM_H

#include "app/painter.h"
#include "render/gif.h"

/* Zero is a film with no frames yet. */
typedef struct Film {
    Gif *gif;
    Image waiting;      /* a frame, until the next one settles how long it lasts */
    double clock, pace; /* real seconds at the present step, and from it to the next */
    double shot_at;     /* the clock at the waiting frame */
    double written;     /* centiseconds */
    bool failed;
    Problem problem;
} Film;

/* Call at step 0 and after each step. False once it has failed. */
bool kn_film_step(Film *film, Painter *painter, Lab *lab, FILE *file);

/* Films a timeline from its start to the present, for a run that could be rewound as it went. */
void kn_film_replay(Film *film, Painter *painter, Lab *lab, FILE *file);

bool kn_film_finish(Film *film, Problem *problem);

#endif
