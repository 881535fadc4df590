#include "physics/wire.h"

Wire kn_make_wire(const KnWorld *w, int body, KnShape *shape)
{
    const KnVec start = shape(w, body, 0);
    const KnVec end = shape(w, body, 1);
    const double span = kn_length(kn_sub(end, start));
    /* The two points between are at odd places, where no wire comes back to its start by design. */
    const double reach = span + kn_length(kn_sub(shape(w, body, 0.382), start)) +
                         kn_length(kn_sub(shape(w, body, 0.707), start));
    const double size = reach == 0 ? 0 : reach + kn_length(start);
    const bool is_loop = span < 1e-9 * size;
    return (Wire){body, shape, size, is_loop, .is_almost_loop = !is_loop && span < 2e-3 * reach};
}

static double within_wire(const Wire *wire, double u)
{
    return wire->is_loop ? u - floor(u) : kn_clamp(u, 0, 1);
}

KnVec kn_wire_position(const KnWorld *w, const Wire *wire, double u)
{
    return wire->shape(w, wire->body, within_wire(wire, u));
}

/* d shape / du, from a short chord round u. At a cusp, such as the top of a cycloid, the true
 * derivative is zero and has no direction. A chord still has one, if it is made long enough. */
static KnVec derivative(const KnWorld *w, const Wire *wire, double u)
{
    KnVec chord = {0, 0};
    double span = 1;
    double reach = 1e-5;
    for (int tries = 0; tries < 5 && !(kn_length(chord) > 1e-9 * wire->size); tries++) {
        const double low = wire->is_loop ? u - reach : fmax(u - reach, 0);
        const double high = wire->is_loop ? u + reach : fmin(u + reach, 1);
        chord = kn_sub(kn_wire_position(w, wire, high), kn_wire_position(w, wire, low));
        span = high - low;
        reach *= 10;
    }
    return kn_scale(chord, 1 / span);
}

/* That of the circle through three close points: 2 sin(the turn) / the chord across all three. */
static double curvature(const KnWorld *w, const Wire *wire, double u)
{
    const double apart = 1e-4;
    if (!wire->is_loop)
        u = kn_clamp(u, apart, 1 - apart);
    const KnVec middle = kn_wire_position(w, wire, u);
    const KnVec before = kn_sub(middle, kn_wire_position(w, wire, u - apart));
    const KnVec after = kn_sub(kn_wire_position(w, wire, u + apart), middle);
    const double chord = kn_length(kn_add(before, after));
    return chord > 0 ? 2 * kn_cross(kn_unit(before), kn_unit(after)) / chord : 0;
}

/* Newton's method: go along the tangent by as much as `pos` lies ahead, and look again. */
WirePoint kn_walk_wire(const KnWorld *w, const Wire *wire, double u, KnVec pos)
{
    const double longest_stride = 1.0 / 128;
    WirePoint point = {0};
    for (int i = 0; i < 64; i++) {
        const KnVec slope = derivative(w, wire, u);
        point = (WirePoint){u, kn_wire_position(w, wire, u), .tangent = kn_unit(slope)};
        const double ahead = kn_dot(kn_sub(pos, point.pos), point.tangent);
        if (!(fabs(ahead) > 1e-13 * wire->size))
            break;
        const double stride = kn_clamp(ahead / kn_length(slope), -longest_stride, longest_stride);
        u = within_wire(wire, u + stride);
        if (u == point.u) /* it is past an end */
            break;
    }
    point.curvature = curvature(w, wire, point.u);
    return point;
}

/* The best of many points along the wire, and then of closer and closer points round that one. */
double kn_search_wire(const KnWorld *w, const Wire *wire, KnVec pos)
{
    double best = 0.5;
    double least = HUGE_VAL;
    double spacing = 1.0 / 1024;
    for (int round = 0; round < 12; round++) {
        const double centre = best;
        const int to_each_side = round == 0 ? 512 : 4;
        for (int i = -to_each_side; i <= to_each_side; i++) {
            const double u = within_wire(wire, centre + i * spacing);
            const double distance = kn_length(kn_sub(kn_wire_position(w, wire, u), pos));
            if (distance < least) {
                least = distance;
                best = u;
            }
        }
        spacing /= 4;
    }
    return best;
}
