#include "physics/barrier.h"

#include "base/count.h"
#include "base/fingerprint.h"

void kn_list_barriers(const KnContacts *contacts, const KnConstraints *parts, BarrierList *list)
{
    const struct {
        int side;
        KnVec from, along;
    } walls[] = {{KN_MIN_X, {contacts->box.min.x, 0}, {0, -1}},
                 {KN_MAX_X, {contacts->box.max.x, 0}, {0, 1}},
                 {KN_MIN_Y, {0, contacts->box.min.y}, {1, 0}},
                 {KN_MAX_Y, {0, contacts->box.max.y}, {-1, 0}}};
    list->count = 0;
    for (int k = 0; k < KN_COUNT(walls); k++) {
        const double mu = contacts->friction;
        const Barrier wall = {walls[k].from, walls[k].along, 0, mu, mu, .is_wall = true};
        if (contacts->walls & walls[k].side)
            KN_APPEND(*list, wall);
    }
    for (size_t k = 0; k < parts->segment_count; k++) {
        const KnSegment *s = &parts->segment[k];
        const KnVec span = kn_sub(s->to, s->from);
        const Barrier segment = {s->from,     kn_unit(span),      kn_length(span),
                                 s->friction, s->static_friction, .is_wall = false};
        KN_APPEND(*list, segment);
    }
}

uint64_t kn_fingerprint_barriers(const BarrierList *list)
{
    uint64_t print = 0;
    for (int k = 0; k < list->count; k++) {
        const Barrier *b = &list->item[k];
        const double numbers[] = {b->from.x, b->from.y,   b->along.x,        b->along.y,
                                  b->length, b->friction, b->static_friction};
        print = kn_fingerprint(print, numbers, KN_COUNT(numbers));
    }
    return print;
}
