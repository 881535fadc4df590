#include "physics/workspace.h"

#include <stdlib.h>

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
        .resting = kn_contact_set_new(body_count),
        .touching = kn_contact_set_new(body_count),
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
    free(work);
}
