/* The collision that `--classic` uses, as many textbooks teach it. While the balls' bounding boxes
 * overlap, it applies the formula for one dimension to vx. It has two faults: it ignores where the
 * balls touch, and it ignores whether they are already moving apart. */
#include "newton.h"

bool uses_textbook_rule(const KnWorld *w)
{
    return w->count == 2 && kn_choice(w, KN_CLASSIC) && kn_choice(w, CONTACTS) == KN_FLIP;
}

void textbook_collision(KnWorld *w)
{
    if (!uses_textbook_rule(w))
        return;
    KnBody *a = &w->body[0];
    KnBody *b = &w->body[1];
    const KnVec offset = kn_sub(b->pos, a->pos);
    const bool boxes_overlap = fmax(fabs(offset.x), fabs(offset.y)) < a->radius + b->radius;
    if (!boxes_overlap || a->held || b->held)
        return;

    const double impulse =
        (1 + w->set[RESTITUTION]) * (b->vel.x - a->vel.x) / (1 / a->mass + 1 / b->mass);
    a->vel.x += impulse / a->mass;
    b->vel.x -= impulse / b->mass;

    State *state = kn_state(w);
    state->last_collision = (KnImpact){.body = 0,
                                       .other = 1,
                                       .point = kn_add_scaled(a->pos, offset, 0.5),
                                       .impulse = {impulse, 0},
                                       .t = w->t};
    w->impacts++;
}
