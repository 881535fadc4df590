/* The rods, wires and segments that a demo's `constraints` hook names. */
#ifndef KN_PARTS_H
#define KN_PARTS_H

#include "physics/wire.h"

typedef struct Rod {
    int body, other; /* other is a body, or KN_WALL for the fixed point */
    KnVec point;
    double length;
} Rod;

static inline KnVec kn_far_end(const KnWorld *w, Rod rod)
{
    return rod.other == KN_WALL ? rod.point : w->body[rod.other].pos;
}

/* Why a set-up is impossible. The text is empty if it is not. */
typedef struct Fault {
    char text[128];
} Fault;

/* Notes a fault, unless there already is one. */
void kn_set_fault(Fault *fault, const char *format, ...) KN_PRINTF(2, 3);

struct KnConstraints {
    const KnWorld *world;
    Rod *rod;
    Wire *wire;
    KnSegment *segment;
    size_t rod_count, wire_count, segment_count;
    size_t rod_capacity, wire_capacity, segment_capacity;
    Fault fault; /* the first; a part that has one is left out */
};

/* Empties the lists, and has the demo's hook fill them. False if there is a fault. */
bool kn_gather_parts(const KnWorld *w, KnConstraints *all);
void kn_parts_free(KnConstraints *all);

#endif
