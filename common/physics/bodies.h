/* Small jobs on a world's bodies. kinema.h has kn_hold, kn_launch and kn_nearest. */
#ifndef KN_BODIES_H
#define KN_BODIES_H

#include <kinema.h>

/* A held body counts as infinitely heavy, so no impulse changes its velocity. */
static inline double kn_inverse_mass(const KnBody *body)
{
    return body->held ? 0 : 1 / body->mass;
}

/* Where the walls let a body's centre go. A side with no wall is at infinity. */
static inline KnBox kn_allowed_box(const KnWorld *w, int index)
{
    const KnContacts *contacts = &w->contacts;
    const double radius = contacts->centres ? 0 : w->body[index].radius;
    KnBox allowed = {{-HUGE_VAL, -HUGE_VAL}, {HUGE_VAL, HUGE_VAL}};
    if (contacts->walls & KN_MIN_X)
        allowed.min.x = contacts->box.min.x + radius;
    if (contacts->walls & KN_MIN_Y)
        allowed.min.y = contacts->box.min.y + radius;
    if (contacts->walls & KN_MAX_X)
        allowed.max.x = contacts->box.max.x - radius;
    if (contacts->walls & KN_MAX_Y)
        allowed.max.y = contacts->box.max.y - radius;
    return allowed;
}

/* Ends the program with a message if a demo has given this function a body that is not there. */
void kn_insist_on_body(const KnWorld *w, int index, const char *function);

/* Moves a body out of the walls, and says whether it was in one. */
bool kn_keep_inside(KnWorld *w, int index);

/* The farthest that any body of one world is from the same body in the other. */
double kn_distance_between(const KnWorld *a, const KnWorld *b);

static inline int kn_contact_rule(const KnWorld *w)
{
    return w->contacts.flip && w->contacts.rule == KN_EXACT ? KN_FLIP : w->contacts.rule;
}

/* Every rule but the exact one takes the whole step first, and then looks for overlaps. */
static inline bool kn_bounces_after_step(const KnWorld *w)
{
    return kn_contact_rule(w) != KN_EXACT;
}

#endif
