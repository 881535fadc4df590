/* What the files of the demo `planets` share. Start reading at demos/planets.c. */
#ifndef PLANETS_H
#define PLANETS_H

#include <kinema.h>

/* The setting, and its choices. */
enum { SYSTEM };
enum { SOLAR, EARTH_MOON, FIGURE_EIGHT };

enum { MOST_GLOBES = 6, SPACE = 0x070b18, PROBE = 0x7dffb0 };

#define G 6.6743e-11      /* N m^2 / kg^2 */
#define AU 1.495978707e11 /* m, from the Earth to the Sun */

/* A sun, a planet or a moon. */
typedef struct {
    const char *name;
    double mass, radius; /* kg, m */
    double axis;         /* m: half the long axis of its orbit round the first globe */
    double eccentricity; /* of that orbit; 0 is a circle */
    double perihelion;   /* degrees: the direction of its nearest point, where it starts */
    double points;       /* how large it is drawn */
    KnColor color;
} Globe;

typedef struct {
    int count;
    int home;    /* the globe on which the probe waits */
    double view; /* m, from the middle of the picture to its top */
    double pace; /* a good `speed` */
    Globe globe[MOST_GLOBES];
} System;

/* The probe is the last body, after the globes. */
typedef struct {
    bool is_launched;
} Probe;

/* planets.c */
KnVec launch_velocity(const KnWorld *w);

/* systems.c */
const System *system_of(const double *set);
void place_globes(KnWorld *w);

/* scenery.c */
KnBox camera(const KnWorld *w);
void scenery(const KnWorld *w, KnCanvas *c);
void draw(const KnWorld *w, KnCanvas *c);

#endif
