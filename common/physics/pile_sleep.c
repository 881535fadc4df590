#include "physics/pile_sleep.h"

#include "base/count.h"
#include "base/fingerprint.h"
#include "physics/bodies.h"

enum { STEPS_TO_SLEEP = 10 };

/* A body is still if its speed is a tiny part of what its forces would give it in one step. So one
 * that drifts with no force on it is never still, however slow it is. */
static bool is_still(const PileSolver *s)
{
    const double moment = 0.01 * s->w->set[KN_DT];
    for (int i = 0; i < s->w->count; i++) {
        const KnVec least = kn_scale(s->acceleration.item[i], moment);
        if (kn_dot(s->w->body[i].vel, s->w->body[i].vel) > kn_dot(least, least))
            return false;
    }
    return true;
}

void kn_pile_grow_drowsy(const PileSolver *s)
{
    PileStatus *status = &s->pile->status;
    status->still_steps = is_still(s) ? status->still_steps + 1 : 0;
    if (status->still_steps == STEPS_TO_SLEEP)
        for (int i = 0; i < s->w->count; i++)
            s->w->body[i].vel = kn_vec(0, 0);
}

/* Of everything that could set the pile in motion. A demo may change any of it, with no notice. */
static uint64_t fingerprint_pile(const PileSolver *s)
{
    const KnContacts *c = &s->w->contacts;
    const double rules[] = {c->discs, c->centres, c->friction, c->substeps,
                            (double)s->parts.wire_count};
    uint64_t print = kn_fingerprint(kn_fingerprint_barriers(&s->barriers), rules, KN_COUNT(rules));
    for (int i = 0; i < s->w->count; i++) {
        const KnBody *b = &s->w->body[i];
        const KnVec a = s->acceleration.item[i];
        const double numbers[] = {b->pos.x, b->pos.y, b->vel.x,  b->vel.y,
                                  a.x,      a.y,      b->radius, kn_inverse_mass(b)};
        print = kn_fingerprint(print, numbers, KN_COUNT(numbers));
    }
    for (size_t k = 0; k < s->parts.rod_count; k++) {
        const Rod *rod = &s->parts.rod[k];
        const double numbers[] = {rod->body, rod->other, rod->point.x, rod->point.y, rod->length};
        print = kn_fingerprint(print, numbers, KN_COUNT(numbers));
    }
    for (size_t k = 0; k < s->parts.wire_count; k++) {
        const Wire *wire = &s->parts.wire[k];
        const KnVec point = kn_wire_position(s->w, wire, s->wire_places[wire->body]);
        print = kn_fingerprint(print, (const double[]){point.x, point.y}, 2);
    }
    return print;
}

/* The fingerprint is taken in the first step of sleep, and any change to it ends the sleep. */
bool kn_pile_sleeps(const PileSolver *s)
{
    PileStatus *status = &s->pile->status;
    if (status->still_steps < STEPS_TO_SLEEP)
        return false;
    const uint64_t print = fingerprint_pile(s);
    if (status->still_steps == STEPS_TO_SLEEP) {
        status->sleeping_state = print;
        status->still_steps++;
    }
    if (print != status->sleeping_state)
        status->still_steps = 0;
    return status->still_steps > 0;
}
