#include "diagnose/branches.h"

#include "base/box.h"
#include "base/count.h"
#include "physics/bodies.h"
#include "physics/gap.h"
#include "sim/demo.h"
#include "sim/step.h"
#include "sim/tracking.h"
#include "sim/world.h"

void kn_branches_open(Branches *branches, const Scene *scene, const double *set)
{
    *branches = (Branches){.scene = scene,
                           .budget = STEP_BUDGET,
                           .count = 1,
                           .world = {kn_world_new(scene->demo, set)}};
    branches->before = kn_world_clone(branches->world[0]);
}

void kn_branches_close(Branches *branches)
{
    for (int i = 0; i < branches->count; i++)
        kn_world_free(branches->world[i]);
    kn_world_free(branches->before);
}

/* A distance so small that it may be rounding error. */
static double rounding(const KnWorld *w)
{
    return 1e-9 * kn_box_size(kn_home_view(w->demo)).y;
}

/* Some gap is only just open or only just closed, and is moving. */
static bool is_tied(const KnWorld *w)
{
    const double near = rounding(w);
    for (Gap gap = {0}; kn_next_gap(w, &gap);)
        if (fabs(gap.width) < near && fabs(kn_separation_speed(w, &gap)) * w->set[KN_DT] > near)
            return true;
    return false;
}

/* A demo may collide its bodies by a textbook rule of its own, whose ties we cannot see coming. */
static bool may_hide_ties(const KnWorld *w)
{
    return kn_bounces_after_step(w) && w->count > 1 && !w->contacts.discs;
}

/* The view must move as in a real run, since it decides what counts as a drag. */
static bool step_and_track(KnWorld *w, int64_t budget)
{
    if (kn_step_within(w, &budget) != STEPPED)
        return false;
    kn_track_camera(w);
    return true;
}

/* A tiny change that pushes a tie to one side. Each number is 1, 0 or -1. */
typedef struct Nudge {
    KnVec walls_inward;
    double bodies_larger;
} Nudge;

/* The same step again, with the nudge in force just for that step. NULL if the step fails. */
static KnWorld *step_nudged(const Branches *branches, Nudge nudge)
{
    const KnWorld *before = branches->before;
    KnWorld *w = kn_world_clone(before);
    const double amount = 2 * rounding(w);
    w->contacts.box =
        kn_box_inset(w->contacts.box, nudge.walls_inward.x * amount, nudge.walls_inward.y * amount);
    for (int i = 0; i < w->count; i++)
        w->body[i].radius += nudge.bodies_larger * amount;
    if (!step_and_track(w, branches->budget)) {
        kn_world_free(w);
        return NULL;
    }
    w->contacts.box = before->contacts.box;
    for (int i = 0; i < w->count; i++)
        w->body[i].radius = before->body[i].radius;
    return w;
}

static bool is_new(const Branches *branches, const KnWorld *w)
{
    for (int k = 0; k < branches->count; k++) {
        const KnWorld *other = branches->world[k];
        double apart = kn_distance_between(w, other);
        for (int i = 0; i < w->count; i++)
            apart =
                fmax(apart, kn_length(kn_sub(w->body[i].vel, other->body[i].vel)) * w->set[KN_DT]);
        if (other->step == w->step && other->impacts == w->impacts && apart < 100 * rounding(w))
            return false;
    }
    return true;
}

/* Adds a branch, if this nudge leads somewhere that no branch is yet. */
static void try_nudge(Branches *branches, Nudge nudge)
{
    KnWorld *w = branches->count < MAX_BRANCHES ? step_nudged(branches, nudge) : NULL;
    if (w && is_new(branches, w)) {
        branches->forked[branches->count] = true;
        branches->world[branches->count++] = w;
    } else {
        kn_world_free(w);
    }
}

/* `after` is where an ordinary step took branches->before. */
static void fork_at_ties(Branches *branches, const KnWorld *after)
{
    static const Nudge nudges[] = {{{1, 1}, 0},  {{-1, -1}, 0}, {{1, -1}, 0},
                                   {{-1, 1}, 0}, {{0, 0}, 1},   {{0, 0}, -1}};
    if (is_tied(after) || (after->count > 1 && is_tied(branches->before))) {
        for (int i = 0; i < KN_COUNT(nudges); i++)
            try_nudge(branches, nudges[i]);
    } else if (may_hide_ties(after)) {
        /* The walls give way to the larger bodies, so that only the bodies' own ties are tried. */
        const double room = after->contacts.centres ? 0 : 1;
        try_nudge(branches, (Nudge){{-room, -room}, 1});
        try_nudge(branches, (Nudge){{room, room}, -1});
    }
}

static void drop_all_but(Branches *branches, const bool *wanted)
{
    int kept = 0;
    for (int i = 0; i < branches->count; i++) {
        if (!wanted[i]) {
            kn_world_free(branches->world[i]);
            continue;
        }
        branches->forked[kept] = branches->forked[i];
        branches->world[kept++] = branches->world[i];
    }
    branches->count = kept;
}

/* Under the textbook's rule, the two sides of a tie go their own ways for good. Under exact
 * contacts they differ for one row only, and our own run is the one that goes on. */
static bool forks_are_lasting(const Branches *branches)
{
    return kn_bounces_after_step(branches->world[0]);
}

void kn_branches_keep(Branches *branches, const bool *wanted)
{
    if (!forks_are_lasting(branches))
        return;
    drop_all_but(branches, wanted);
    for (int i = 0; i < branches->count; i++)
        branches->forked[i] = false;
}

bool kn_branches_step(Branches *branches)
{
    if (!forks_are_lasting(branches))
        drop_all_but(branches, (const bool[MAX_BRANCHES]){true});
    const int count = branches->count;
    const int64_t step = branches->world[0]->step;
    const Event *event = NULL;
    while ((event = kn_next_due_event(branches->scene, &branches->next_event, step)))
        for (int i = 0; i < count; i++)
            kn_apply_event(branches->world[i], event);

    bool survives[MAX_BRANCHES];
    for (int i = 0; i < MAX_BRANCHES; i++)
        survives[i] = true;
    for (int i = 0; i < count; i++) {
        KnWorld *w = branches->world[i];
        kn_world_copy(branches->before, w);
        survives[i] = step_and_track(w, branches->budget);
        if (survives[i])
            fork_at_ties(branches, w);
    }
    drop_all_but(branches, survives);
    return branches->count > 0;
}
