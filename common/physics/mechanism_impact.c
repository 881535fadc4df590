#include "physics/mechanism_impact.h"

#include "physics/friction.h"
#include "physics/impact.h"
#include "physics/settle.h"

static bool is_hit(const Stepper *s, const Constraint *c)
{
    return kn_touches(s->w, c) && kn_separation_speed(s->w, &c->gap) < -kn_slowest_speed(s, c) &&
           kn_mobility(&s->m->joints, c, c->gap.normal) > 0;
}

Constraint *kn_find_impact(const Stepper *s)
{
    Constraint *hardest = NULL;
    double most = 0;
    for (int k = 0; k < s->m->contacts.count; k++) {
        Constraint *c = &s->m->contacts.item[k];
        const double closing = -kn_separation_speed(s->w, &c->gap);
        if (closing > most && is_hit(s, c)) {
            hardest = c;
            most = closing;
        }
    }
    return hardest;
}

/* Only the contacts that are closing take part. One that merely touches is hit a moment later, and
 * that is how a hit travels along a row of balls. */
static void bounce(const Stepper *s, KnImpact *last)
{
    ConstraintList *contacts = &s->m->contacts;
    for (int k = 0; k < contacts->count; k++)
        contacts->item[k].is_active = is_hit(s, &contacts->item[k]);
    kn_bounce_together(&s->m->joints, contacts, s->w, kn_take_velocities(s->m, s->w));
    kn_give_velocities(s->m, s->w);
    for (int k = 0; k < contacts->count; k++)
        if (contacts->item[k].push > 0)
            kn_report_impact(s->w, &contacts->item[k].gap, kn_whole_push(&contacts->item[k]), last);
}

bool kn_resolve_impact(const Stepper *s, Constraint *hit, bool jammed, KnImpact *last)
{
    const double e = s->w->contacts.restitution;
    const double closing = -kn_separation_speed(s->w, &hit->gap);
    const double rest_speed =
        kn_rest_speed(s->w, &hit->gap, s->work->acceleration) + 1e-3 * s->gain;
    if (!jammed && (e >= 1 || e * closing > rest_speed)) {
        bounce(s, last);
        return true;
    }
    for (int k = 0; k < s->m->contacts.count; k++)
        s->m->contacts.item[k].is_active = kn_touches(s->w, &s->m->contacts.item[k]);
    kn_share_dead_impact(s);
    if (hit->gap.other == KN_WALL || closing > rest_speed)
        kn_report_impact(s->w, &hit->gap, kn_whole_push(hit), last);
    return false;
}

void kn_flip_contacts(Stepper *s, KnImpact *last)
{
    kn_look_around(s, 0);
    for (int k = 0; k < s->m->contacts.count; k++) {
        const Constraint *c = &s->m->contacts.item[k];
        const double mobility = kn_mobility(&s->m->joints, c, c->gap.normal);
        if (!kn_overlaps(s->w, c) || mobility == 0)
            continue;
        const double change =
            -(1 + s->w->contacts.restitution) * kn_separation_speed(s->w, &c->gap);
        const KnVec impulse = kn_scale(c->gap.normal, change / mobility);
        kn_push(&s->m->joints, c, impulse, kn_take_velocities(s->m, s->w));
        kn_give_velocities(s->m, s->w);
        kn_report_impact(s->w, &c->gap, impulse, last);
    }
}
