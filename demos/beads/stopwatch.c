/* The readouts of demos/beads.c: how long each bead takes to reach the bottom. */
#include "beads.h"

static void finish(KnWorld *w, int bead, double t)
{
    Race *race = kn_state(w);
    if (isnan(race->time[bead]))
        race->time[bead] = t - race->started;
}

/* In the first race, a bead hits the end of its wire. */
void time_at_end(KnWorld *w, KnImpact hit)
{
    if (kn_choice(w, RACE) == BRACHISTOCHRONE && hit.point.x > -w->set[RADIUS])
        finish(w, hit.body, hit.t);
}

/* In the second, it has passed x = 0 during this step, at a speed that hardly changes there. */
void time_at_bottom(KnWorld *w)
{
    const Race *race = kn_read_state(w);
    for (int bead = 0; bead < w->count && kn_choice(w, RACE) == TAUTOCHRONE; bead++) {
        const KnBody body = w->body[bead];
        if (body.pos.x * race->from[bead].x < 0)
            finish(w, bead, w->t - body.pos.x / body.vel.x);
    }
}

void measure(const KnWorld *w, double *readout)
{
    const Race *race = kn_read_state(w);
    for (int bead = 0; bead < w->count; bead++)
        readout[bead] = race->time[bead];
}
