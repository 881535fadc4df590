#include "physics/parts.h"

#include <stdarg.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"

void kn_set_fault(Fault *fault, const char *format, ...)
{
    if (*fault->text)
        return;
    va_list args;
    va_start(args, format);
    kn_append_list(fault->text, sizeof fault->text, format, args);
    va_end(args);
}

static bool is_finite(KnVec v)
{
    return isfinite(v.x) && isfinite(v.y);
}

static bool is_there(KnConstraints *all, const char *part, int body)
{
    const int count = all->world->count;
    if (body >= 0 && body < count)
        return true;
    kn_set_fault(&all->fault,
                 "a %s is on body %d, which is not there; the bodies are 0 to %d (see .bodies)",
                 part, body, count - 1);
    return false;
}

static void add_rod(KnConstraints *all, Rod rod)
{
    if (!(rod.length > 0 && isfinite(rod.length))) {
        kn_set_fault(&all->fault, "the rod on body %d has a length of %g; it needs one above 0",
                     rod.body, rod.length);
    } else if (rod.body == rod.other) {
        kn_set_fault(&all->fault, "a rod joins body %d to itself", rod.body);
    } else if (!is_finite(rod.point)) {
        kn_set_fault(&all->fault, "the rod on body %d ends at a point that is not a number",
                     rod.body);
    } else if (all->rod_count == KN_MAX_RODS) {
        kn_set_fault(&all->fault, "there are more rods than the limit of %d", KN_MAX_RODS);
    } else {
        all->rod = kn_grow(all->rod, &all->rod_capacity, all->rod_count + 1, sizeof rod);
        all->rod[all->rod_count++] = rod;
    }
}

void kn_rod(KnConstraints *all, int body, int other, double length)
{
    if (is_there(all, "rod", body) && is_there(all, "rod", other))
        add_rod(all, (Rod){body, other, .length = length});
}

void kn_rod_to_point(KnConstraints *all, int body, KnVec point, double length)
{
    if (is_there(all, "rod", body))
        add_rod(all, (Rod){body, KN_WALL, point, length});
}

static bool has_wire(const KnConstraints *all, int body)
{
    for (size_t k = 0; k < all->wire_count; k++)
        if (all->wire[k].body == body)
            return true;
    return false;
}

void kn_wire(KnConstraints *all, int body, KnShape *shape)
{
    if (all->world->demo->bodies > KN_MAX_BODIES)
        kn_set_fault(&all->fault, "a demo with wires can have only %d bodies", KN_MAX_BODIES);
    if (!is_there(all, "wire", body))
        return;
    const Wire wire = shape ? kn_make_wire(all->world, body, shape) : (Wire){0};
    if (wire.size == 0) {
        kn_set_fault(&all->fault, "the wire of body %d has no length; its shape must change with u",
                     body);
    } else if (!isfinite(wire.size)) {
        kn_set_fault(&all->fault, "the wire of body %d has a point that is not a number", body);
    } else if (wire.is_almost_loop) {
        kn_set_fault(&all->fault,
                     "the ends of the wire of body %d just miss each other; for a loop, use KN_PI",
                     body);
    } else if (has_wire(all, body)) {
        kn_set_fault(&all->fault, "body %d is on two wires; it can be on only one", body);
    } else {
        all->wire = kn_grow(all->wire, &all->wire_capacity, all->wire_count + 1, sizeof wire);
        all->wire[all->wire_count++] = wire;
    }
}

static bool is_friction(double mu)
{
    return mu >= 0 && isfinite(mu);
}

void kn_segment(KnConstraints *all, KnSegment segment)
{
    const KnVec from = segment.from;
    if (!is_finite(from) || !is_finite(segment.to)) {
        kn_set_fault(&all->fault, "a segment ends at a point that is not a number");
    } else if (kn_length(kn_sub(segment.to, from)) == 0) {
        kn_set_fault(&all->fault, "the segment at (%g, %g) has no length", from.x, from.y);
    } else if (!is_friction(segment.friction) || !is_friction(segment.static_friction)) {
        kn_set_fault(&all->fault, "the segment from (%g, %g) needs a friction of 0 or more", from.x,
                     from.y);
    } else if (all->segment_count == KN_MAX_SEGMENTS) {
        kn_set_fault(&all->fault, "there are more segments than the limit of %d", KN_MAX_SEGMENTS);
    } else {
        segment.static_friction = fmax(segment.static_friction, segment.friction);
        all->segment =
            kn_grow(all->segment, &all->segment_capacity, all->segment_count + 1, sizeof segment);
        all->segment[all->segment_count++] = segment;
    }
}

bool kn_gather_parts(const KnWorld *w, KnConstraints *all)
{
    all->world = w;
    all->rod_count = all->wire_count = all->segment_count = 0;
    *all->fault.text = '\0';
    for (int i = 0; i < w->count; i++)
        if (!(w->body[i].mass > 0))
            kn_set_fault(&all->fault, "body %d has a mass of %g; it needs one above 0", i,
                         w->body[i].mass);
    if (!is_friction(w->contacts.friction))
        kn_set_fault(&all->fault, "contacts.friction must be 0 or more");
    if (w->contacts.substeps < 0 || w->contacts.substeps > KN_MAX_SUBSTEPS)
        kn_set_fault(&all->fault, "contacts.substeps must be 0 to %d", KN_MAX_SUBSTEPS);
    if (w->demo->constraints)
        w->demo->constraints(w, all);
    return !*all->fault.text;
}

void kn_parts_free(KnConstraints *all)
{
    free(all->rod);
    free(all->wire);
    free(all->segment);
}
