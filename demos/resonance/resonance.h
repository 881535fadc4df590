/* What the files of the demo `resonance` share. Start reading at demos/resonance.c. */
#ifndef RESONANCE_H
#define RESONANCE_H

#include <kinema.h>

enum { OMEGA, MASS, STIFFNESS, DAMPING, FORCE };

enum { LAB = 0xeef3f6 };

typedef struct {
    double started;          /* the t at which the drive began */
    double cycles;           /* how many of its cycles are complete */
    KnVec sample;            /* x times (cos, sin) of the drive's angle, one step ago */
    KnVec sum;               /* the integral of that over this cycle, so far */
    double amplitude, phase; /* of the last whole cycle; NaN until there is one */
    double farthest;         /* the largest |x| so far, for the picture */
} State;

/* resonance.c */
double drive(const KnWorld *w);
double steady_amplitude(const KnWorld *w, double omega);

/* scenery.c */
void fit_cart(KnWorld *w);
KnBox camera(const KnWorld *w);
void scenery(const KnWorld *w, KnCanvas *c);
void draw(const KnWorld *w, KnCanvas *c);

#endif
