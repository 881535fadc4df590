#include "particles.h"

typedef struct {
    KnWorld *world;
    const KnVec *pulls;
    Move *move;
    KnVec sums[MOST_JOBS]; /* of the places; each job has its own, so threads change no bit */
} Moving;

static void move_some(void *data, int job)
{
    Moving *m = data;
    KnWorld *w = m->world;
    KnVec sum = {0, 0};
    for (int i = job * PARTICLES_PER_JOB, end = end_of_job(job, w->count); i < end; i++) {
        m->move(w, &w->body[i], m->pulls[i]);
        sum = kn_add(sum, w->body[i].pos);
    }
    m->sums[job] = sum;
}

KnVec move_particles(KnWorld *w, const KnVec *pulls, Move *move)
{
    const int jobs = jobs_for(w->count);
    Moving moving = {w, pulls, .move = move};
    kn_parallel(jobs, move_some, &moving);
    KnVec sum = {0, 0};
    for (int job = 0; job < jobs; job++)
        sum = kn_add(sum, moving.sums[job]);
    return kn_scale(sum, 1.0 / w->count);
}
