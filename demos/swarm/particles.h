/* A million particles fill 56 MB, so a step goes over them as few times as it can. */
#ifndef SWARM_PARTICLES_H
#define SWARM_PARTICLES_H

#include <kinema.h>

/* The bodies as they will be after flying straight for `ahead` seconds. A solver works that
 * out as it reads them. */
typedef struct {
    const KnBody *bodies;
    double ahead;
} Particles;

static inline KnVec place_of(Particles particles, int i)
{
    return kn_add_scaled(particles.bodies[i].pos, particles.bodies[i].vel, particles.ahead);
}

/* A pass over the particles is cut into jobs of this many. */
enum { PARTICLES_PER_JOB = 8192, MOST_JOBS = KN_MAX_CROWD / PARTICLES_PER_JOB + 1 };

static inline int jobs_for(int count)
{
    return (count + PARTICLES_PER_JOB - 1) / PARTICLES_PER_JOB;
}

/* The particle after a job's last. */
static inline int end_of_job(int job, int count)
{
    return job + 1 < jobs_for(count) ? (job + 1) * PARTICLES_PER_JOB : count;
}

/* Calls `move` for every particle, on all cores. Returns the centre of their new places. */
typedef void Move(const KnWorld *w, KnBody *particle, KnVec pull);
KnVec move_particles(KnWorld *w, const KnVec *pulls, Move *move);

#endif
