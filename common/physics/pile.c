#include "physics/pile.h"

#include <stdlib.h>
#include <string.h>

void kn_pile_begin(Pile *pile, const KnWorld *w)
{
    pile->status = (PileStatus){.is_in_use = true, .since = w->t};
    for (int i = 0; i < w->count; i++)
        kn_pile_add_record(pile, w);
}

void kn_pile_add_record(Pile *pile, const KnWorld *w)
{
    KN_APPEND(pile->records, (BodyRecord){.born = w->t});
    for (size_t byte = 0; byte < w->demo->body_state_size; byte++)
        KN_APPEND(pile->body_states, 0);
    kn_pile_disturb(pile);
}

void kn_pile_disturb(Pile *pile)
{
    pile->status.still_steps = 0;
    pile->courses.count = 0;
}

void kn_pile_copy(Pile *to, const Pile *from)
{
    if (!from->status.is_in_use) {
        kn_pile_free(to);
        return;
    }
    to->status = from->status;
    KN_COPY_LIST(to->records, from->records);
    KN_COPY_LIST(to->body_states, from->body_states);
    KN_COPY_LIST(to->links, from->links);
    KN_COPY_LIST(to->rods, from->rods);
    KN_COPY_LIST(to->bead_kicks, from->bead_kicks);
    KN_COPY_LIST(to->courses, from->courses);
    KN_COPY_LIST(to->pairs, from->pairs);
    KN_COPY_LIST(to->touches, from->touches);
}

void kn_pile_free(Pile *pile)
{
    free(pile->records.item);
    free(pile->body_states.item);
    free(pile->links.item);
    free(pile->rods.item);
    free(pile->bead_kicks.item);
    free(pile->courses.item);
    free(pile->pairs.item);
    free(pile->touches.item);
    *pile = (Pile){0};
}

size_t kn_pile_size(const Pile *pile)
{
    return (size_t)pile->records.count * (sizeof(BodyRecord) + sizeof(Course)) +
           (size_t)pile->body_states.count + (size_t)pile->links.count * sizeof(KnLink) +
           (size_t)pile->pairs.count * sizeof(Pair) + (size_t)pile->touches.count * sizeof(Pair);
}

bool kn_pile_has_load(const Pile *pile)
{
    for (int k = 0; k < pile->pairs.count; k++)
        if (kn_length(pile->pairs.item[k].force) > 0)
            return true;
    return false;
}

/* ---- Closing up ------------------------------------------------------------------------- */

enum { GONE = -1 };

/* Fills in each body's new index. */
static void close_up_bodies(Pile *pile, KnWorld *w, int *new_index)
{
    const size_t state_size = w->demo->body_state_size;
    char *states = pile->body_states.item;
    int kept = 0;
    for (int i = 0; i < w->count; i++) {
        new_index[i] = pile->records.item[i].removed ? GONE : kept;
        if (new_index[i] == GONE)
            continue;
        w->body[kept] = w->body[i];
        pile->records.item[kept] = pile->records.item[i];
        if (state_size > 0)
            memmove(states + (size_t)kept * state_size, states + (size_t)i * state_size,
                    state_size);
        kept++;
    }
    w->count = pile->records.count = kept;
    pile->body_states.count = kept * (int)state_size;
}

/* Gives a body its new index, and says whether it is still there. */
static bool renumber(int *body, const int *new_index)
{
    *body = new_index[*body];
    return *body != GONE;
}

static void close_up_links(LinkList *links, const int *new_index)
{
    int kept = 0;
    for (int k = 0; k < links->count; k++) {
        KnLink link = links->item[k];
        if (!link.removed && renumber(&link.body, new_index) && renumber(&link.other, new_index))
            links->item[kept++] = link;
    }
    links->count = kept;
}

static void close_up_contacts(Pile *pile, const int *new_index)
{
    int kept = 0;
    for (int k = 0; k < pile->pairs.count; k++) {
        Pair pair = pile->pairs.item[k];
        if (renumber(&pair.body, new_index) && renumber(&pair.other, new_index))
            pile->pairs.item[kept++] = pair;
    }
    pile->pairs.count = kept;

    kept = 0;
    for (int k = 0; k < pile->touches.count; k++) {
        Pair touch = pile->touches.item[k];
        if (renumber(&touch.body, new_index))
            pile->touches.item[kept++] = touch;
    }
    pile->touches.count = kept;
}

void kn_pile_close_up(Pile *pile, KnWorld *w)
{
    if (pile->status.removed_bodies == 0 && pile->status.removed_links == 0)
        return;
    int *new_index = kn_allocate((size_t)w->count, sizeof *new_index);
    close_up_bodies(pile, w, new_index);
    close_up_links(&pile->links, new_index);
    close_up_contacts(pile, new_index);
    if (!renumber(&w->pointer.body, new_index))
        w->pointer.body = kn_nearest(w, w->pointer.pos);
    free(new_index);
    pile->status.removed_bodies = pile->status.removed_links = pile->status.repeated_removals = 0;
    kn_pile_disturb(pile);
}
