#include "physics/workspace.h"

#include <stdlib.h>
#include <string.h>

Workspace *kn_workspace_new(int body_count)
{
    const size_t count = (size_t)body_count;
    Workspace *work = kn_allocate(1, sizeof *work);
    *work = (Workspace){
        .free_acceleration = kn_allocate(count, sizeof(KnVec)),
        .acceleration = kn_allocate(count, sizeof(KnVec)),
        .stage_acceleration = kn_allocate(count, sizeof(KnVec)),
        .velocity = kn_allocate(count, sizeof(KnVec)),
        .saved_body = kn_allocate(count, sizeof(KnBody)),
        .rk4 = kn_allocate(count, sizeof(Rk4Sums)),
        .resting = kn_contact_set_new(body_count, &work->effort),
        .touching = kn_contact_set_new(body_count, &work->effort),
        .effort = {HUGE_VAL},
    };
    return work;
}

void kn_workspace_free(Workspace *work)
{
    if (!work)
        return;
    free(work->free_acceleration);
    free(work->acceleration);
    free(work->stage_acceleration);
    free(work->velocity);
    free(work->saved_body);
    free(work->rk4);
    kn_contact_set_free(&work->resting);
    kn_contact_set_free(&work->touching);
    kn_mechanism_free(work->mechanism);
    kn_pile_solver_free(work->pile_solver);
    free(work);
}

void kn_save_bodies(Workspace *work, const KnWorld *w)
{
    memcpy(work->saved_body, w->body, (size_t)w->count * sizeof(KnBody));
    work->saved_t = w->t;
}

void kn_restore_bodies(const Workspace *work, KnWorld *w)
{
    memcpy(w->body, work->saved_body, (size_t)w->count * sizeof(KnBody));
    w->t = work->saved_t;
}
