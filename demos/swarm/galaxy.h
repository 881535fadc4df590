/* The stars of a spiral galaxy, round the origin. */
#ifndef SWARM_GALAXY_H
#define SWARM_GALAXY_H

#include <kinema.h>

enum { GALAXY_EDGE = 5 }; /* its radius */

/* One at random. The whole galaxy pulls with strength / r. */
KnBody galaxy_star(KnWorld *w, double strength);

#endif
