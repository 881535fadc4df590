#include "physics/impact.h"

#include "physics/bodies.h"
#include "physics/settle.h"

/* Newton's law of restitution: the speed u perpendicular to the surface is reversed, and
 * multiplied by e.
 *
 *     u' = -e u
 *
 * The speed parallel to the surface does not change. A wall does not move, so nothing more is
 * needed for one. Two bodies get equal and opposite impulses J, which keeps their total momentum.
 * Each one's speed changes by J / m, and the two changes must add up to u' - u:
 *
 *     J = -(1 + e) u / (1/m1 + 1/m2)
 */
KnVec kn_bounce(KnWorld *w, const Gap *gap)
{
    KnBody *body = &w->body[gap->body];
    const double e = w->contacts.restitution;
    const double u = kn_separation_speed(w, gap);

    if (gap->other == KN_WALL) {
        if (gap->normal.x != 0)
            body->vel.x *= -e;
        else
            body->vel.y *= -e;
        return kn_scale(gap->normal, -(1 + e) * u * body->mass);
    }

    KnBody *other = &w->body[gap->other];
    const double impulse = -(1 + e) * u / (kn_inverse_mass(body) + kn_inverse_mass(other));
    body->vel = kn_add_scaled(body->vel, gap->normal, impulse * kn_inverse_mass(body));
    other->vel = kn_add_scaled(other->vel, gap->normal, -impulse * kn_inverse_mass(other));
    return kn_scale(gap->normal, impulse);
}

void kn_report_impact(KnWorld *w, const Gap *gap, KnVec impulse, KnImpact *last)
{
    const KnBody *body = &w->body[gap->body];
    *last = (KnImpact){.body = gap->body,
                       .other = gap->other,
                       .point = kn_add_scaled(body->pos, gap->normal, -body->radius),
                       .impulse = impulse,
                       .t = w->t};
    w->impacts++;
    if (w->demo->impact)
        w->demo->impact(w, *last);
}

void kn_collide(KnWorld *w, const Gap *gap, bool jammed, Workspace *work, KnImpact *last)
{
    if (gap->other == KN_WALL)
        kn_put_on_wall(w, gap);
    const double closing_speed = -kn_separation_speed(w, gap);
    if (closing_speed <= kn_still_speed(w, gap, work->free_acceleration))
        return;

    const double e = w->contacts.restitution;
    const double rest_speed = kn_rest_speed(w, gap, work->free_acceleration);
    if (e >= 1 || (e * closing_speed > rest_speed && !jammed)) {
        kn_report_impact(w, gap, kn_bounce(w, gap), last);
        return;
    }

    const KnBody before = w->body[gap->body];
    kn_settle(w, gap, work);
    const KnVec impulse = kn_scale(kn_sub(w->body[gap->body].vel, before.vel), before.mass);
    /* A disc that slides on another settles again in every step. That is not worth a report. */
    if (gap->other == KN_WALL || closing_speed > rest_speed)
        kn_report_impact(w, gap, impulse, last);
}

/* The two cures for the textbook's rule. `clamp` puts the body on the wall. `mirror` puts it as far
 * outside as it went in, and leaves alone a body that is already on its way out. Two bodies bounce
 * only while they approach, and are not moved. */
static void put_back_and_bounce(KnWorld *w, const Gap *gap, KnImpact *last)
{
    KnBody *body = &w->body[gap->body];
    const bool is_wall = gap->other == KN_WALL;
    const bool is_clamped = is_wall && kn_contact_rule(w) == KN_CLAMP;
    if (!is_clamped && kn_separation_speed(w, gap) >= 0)
        return;
    KnVec impulse = kn_bounce(w, gap);
    const double speed = kn_separation_speed(w, gap);
    const bool stops = is_wall && fabs(speed) < w->contacts.stop_speed;
    if (stops) {
        body->vel = kn_add_scaled(body->vel, gap->normal, -speed);
        impulse = kn_add_scaled(impulse, gap->normal, -speed * body->mass);
    }
    if (is_clamped || stops)
        kn_put_on_wall(w, gap);
    else if (is_wall)
        body->pos = kn_add_scaled(body->pos, gap->normal, -2 * gap->width);
    kn_report_impact(w, gap, impulse, last);
}

/* `flip` never asks which way a body is going, and never moves it out of the overlap. So a body
 * that still overlaps after the next step is flipped back in, and it can stick or sink. */
void kn_flip_overlaps(KnWorld *w, KnImpact *last)
{
    const bool only_flips = kn_contact_rule(w) == KN_FLIP;
    for (Gap gap = {0}; kn_next_gap(w, &gap);) {
        if (only_flips && (gap.width < 0 || (gap.width == 0 && w->contacts.flip_on_touch)))
            kn_report_impact(w, &gap, kn_bounce(w, &gap), last);
        else if (gap.width < 0)
            put_back_and_bounce(w, &gap, last);
    }
}
