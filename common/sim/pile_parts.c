/* Adding and removing the bodies and links of a pile. kinema.h describes them. */
#include <stdlib.h>

#include "physics/bodies.h"
#include "sim/demo.h"
#include "sim/world.h"

static void insist_on_pile(const KnWorld *w, const char *function)
{
    if (kn_is_pile(w->demo))
        return;
    kn_print_error("a mistake in kn_demo: it uses %s, so it needs .bodies above %d and no .step; a "
                   "`count` hook can still start it with fewer",
                   function, KN_MAX_BODIES);
    exit(EXIT_TROUBLE);
}

/* A loop that waits for the count to fall would never end. */
static void insist_on_progress(Pile *pile, const char *function)
{
    if (++pile->status.repeated_removals < 10000000)
        return;
    kn_print_error("%s is being called for the same one over and over. It goes only when the hook "
                   "returns, so go through them with a plain for loop",
                   function);
    exit(EXIT_TROUBLE);
}

/* ---- Bodies ----------------------------------------------------------------------------- */

/* A pile that is full notes a fault, which ends the run. The hook still gets a real index. */
int kn_add_body(KnWorld *w, KnBody body)
{
    insist_on_pile(w, "kn_add_body");
    Pile *pile = kn_pile(w);
    if (w->count - pile->status.removed_bodies >= w->demo->bodies ||
        w->count == kn_room_for_bodies(w->demo)) {
        kn_set_fault(&pile->status.fault,
                     "kn_add_body found no room: .bodies is %d. A pile starts full, unless its "
                     "`count` hook asks for fewer",
                     w->demo->bodies);
        return w->count - 1;
    }
    if (!isfinite(body.pos.x + body.pos.y + body.vel.x + body.vel.y + body.radius)) {
        kn_set_fault(&pile->status.fault,
                     "kn_add_body was given a position, velocity or radius that is not a number");
        body = (KnBody){0}; /* or else the step would be blamed for blowing up */
    }
    if (body.mass == 0)
        body.mass = 1;
    w->body[w->count++] = body;
    kn_pile_add_record(pile, w);
    return w->count - 1;
}

void kn_remove_body(KnWorld *w, int index)
{
    insist_on_pile(w, "kn_remove_body");
    kn_insist_on_body(w, index, "kn_remove_body");
    Pile *pile = kn_pile(w);
    if (pile->records.item[index].removed)
        insist_on_progress(pile, "kn_remove_body");
    else
        pile->status.removed_bodies++;
    pile->records.item[index].removed = true;
    if (index == w->pointer.body) /* the pointer passes to the nearest, which may be an anchor */
        kn_private(w)->is_grabbing = false;
}

double kn_age(const KnWorld *w, int index)
{
    kn_insist_on_body(w, index, "kn_age");
    return kn_is_pile(w->demo) ? w->t - kn_read_pile(w)->records.item[index].born : w->t;
}

static void *find_body_state(const KnWorld *w, int index)
{
    insist_on_pile(w, "kn_body_state");
    kn_insist_on_body(w, index, "kn_body_state");
    if (w->demo->body_state_size == 0) {
        kn_print_error("a mistake in kn_demo: it uses kn_body_state, so it needs .body_state_size");
        exit(EXIT_TROUBLE);
    }
    return kn_read_pile(w)->body_states.item + (size_t)index * w->demo->body_state_size;
}

void *kn_body_state(KnWorld *w, int index)
{
    return find_body_state(w, index);
}

const void *kn_read_body_state(const KnWorld *w, int index)
{
    return find_body_state(w, index);
}

/* Any two that overlap are in the list of neighbours. Exact impacts leave no overlap. */
double kn_deepest_overlap(const KnWorld *w)
{
    const Pile *pile = kn_read_pile(w);
    double deepest = 0;
    for (int k = 0; pile->status.is_in_use && k < pile->pairs.count; k++) {
        const KnBody *a = &w->body[pile->pairs.item[k].body];
        const KnBody *b = &w->body[pile->pairs.item[k].other];
        deepest = fmax(deepest, a->radius + b->radius - kn_length(kn_sub(a->pos, b->pos)));
    }
    return deepest;
}

/* ---- Links ------------------------------------------------------------------------------ */

int kn_add_link(KnWorld *w, KnLink link)
{
    insist_on_pile(w, "kn_add_link");
    kn_insist_on_body(w, link.body, "kn_add_link");
    kn_insist_on_body(w, link.other, "kn_add_link");
    Pile *pile = kn_pile(w);
    Fault *fault = &pile->status.fault;
    if (pile->links.count - pile->status.removed_links >= KN_MAX_LINKS) {
        kn_set_fault(fault, "there are more links than the limit of %d", KN_MAX_LINKS);
        return pile->links.count - 1;
    }
    if (link.length == 0)
        link.length = kn_length(kn_sub(w->body[link.body].pos, w->body[link.other].pos));
    if (link.body == link.other)
        kn_set_fault(fault, "a link joins body %d to itself", link.body);
    else if (!(link.length > 0 && isfinite(link.length)))
        kn_set_fault(fault,
                     "the link between bodies %d and %d has a length of %g; it needs one above 0",
                     link.body, link.other, link.length);
    link.removed = false;
    link.tension = 0;
    KN_APPEND(pile->links, link);
    kn_pile_disturb(pile);
    return pile->links.count - 1;
}

int kn_link_count(const KnWorld *w)
{
    return kn_is_pile(w->demo) ? kn_read_pile(w)->links.count : 0;
}

static KnLink *find_link(const KnWorld *w, int index, const char *function)
{
    if (index >= 0 && index < kn_link_count(w))
        return &kn_read_pile(w)->links.item[index];
    kn_print_error("%s was given link %d, which is not there; kn_link_count is %d", function, index,
                   kn_link_count(w));
    exit(EXIT_TROUBLE);
}

KnLink kn_link(const KnWorld *w, int index)
{
    return *find_link(w, index, "kn_link");
}

void kn_remove_link(KnWorld *w, int index)
{
    KnLink *link = find_link(w, index, "kn_remove_link");
    if (link->removed)
        insist_on_progress(kn_pile(w), "kn_remove_link");
    else
        kn_pile(w)->status.removed_links++;
    link->removed = true;
}
