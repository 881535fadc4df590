/* A triangle is painted row by row. In each row it covers a span of pixels between two of its
 * edges, and its colour changes at a steady rate along that span. */
#include "render/band.h"

typedef struct Edge {
    double x, y;  /* of its upper end */
    double slope; /* dx / dy */
} Edge;

/* How the colour changes across a triangle. The lanes are red, green, blue and alpha. */
typedef struct Shading {
    KnVec corner;
    Lanes at_corner, per_x, per_y;
    Pixels hue;       /* that of the corner */
    bool has_one_hue; /* the other two have it too */
    bool is_plain;    /* and the same alpha */
} Shading;

static Edge edge_between(const Vertex *upper, const Vertex *lower)
{
    return (Edge){upper->x, upper->y,
                  ((double)lower->x - upper->x) / ((double)lower->y - upper->y)};
}

static inline int crossing(Edge edge, int y, int width)
{
    return pixel_after(edge.x + (y + 0.5 - edge.y) * edge.slope, 0, width);
}

static Lanes channels_of(Rgba color)
{
    return (Lanes){color.r, color.g, color.b, color.a};
}

/* The plane through the three corners' colours, by Cramer's rule. `area` is ab x ac. */
static Shading shading_of(const Vertex *a, const Vertex *b, const Vertex *c, double area)
{
    Shading s = {{a->x, a->y}, channels_of(a->color), .hue = four_of(a->color)};
    s.has_one_hue = s.hue[0] == four_of(b->color)[0] && s.hue[0] == four_of(c->color)[0];
    s.is_plain = s.has_one_hue && a->color.a == b->color.a && a->color.a == c->color.a;
    const Lanes to_b = channels_of(b->color) - s.at_corner;
    const Lanes to_c = channels_of(c->color) - s.at_corner;
    s.per_x = (to_b * (c->y - a->y) - to_c * (b->y - a->y)) / (float)area;
    s.per_y = (to_c * (b->x - a->x) - to_b * (c->x - a->x)) / (float)area;
    return s;
}

static inline Pixels pixels_of(Lanes red, Lanes green, Lanes blue)
{
    return (Pixels)rounded_within(red, 255) * bits_of((Rgba){.r = 1}) |
           (Pixels)rounded_within(green, 255) * bits_of((Rgba){.g = 1}) |
           (Pixels)rounded_within(blue, 255) * bits_of((Rgba){.b = 1}) | bits_of((Rgba){.a = 255});
}

/* The colour on row y, straight above or below the corner. */
static inline Lanes level_on_row(const Shading *s, int y)
{
    return s->at_corner + s->per_y * (float)(y + 0.5 - s->corner.y);
}

/* Along a smoothed edge, only alpha changes. */
static inline void fade_span(const Shading *s, Lanes level, Rgba *row, int from, int to)
{
    for (int x = from; x < to; x += LANES) {
        const Lanes alpha = level[3] + s->per_x[3] * (centres_from(x) - (float)s->corner.x);
        blend_four(row + x, s->hue, share_of(alpha) & lanes_before(x, to));
    }
}

static void shade_span(const Shading *s, Lanes level, Rgba *row, int from, int to)
{
    if (!in_any_lane(s->per_x != 0)) { /* as in a sky */
        const Pixels paint =
            pixels_of(every_lane(level[0]), every_lane(level[1]), every_lane(level[2]));
        paint_span(row, from, to, paint, share_of(every_lane(level[3])));
        return;
    }
    for (int x = from; x < to; x += LANES) {
        const Lanes dx = centres_from(x) - (float)s->corner.x;
        const Pixels paint = pixels_of(level[0] + s->per_x[0] * dx, level[1] + s->per_x[1] * dx,
                                       level[2] + s->per_x[2] * dx);
        blend_four(row + x, paint, share_of(level[3] + s->per_x[3] * dx) & lanes_before(x, to));
    }
}

static inline void paint_rows(Band band, const Shading *s, Edge left, Edge right)
{
    const Mask share = share_of(every_lane(s->at_corner[3]));
    for (int y = band.top; y < band.bottom; y++) {
        const int from = crossing(left, y, band.width);
        const int to = crossing(right, y, band.width);
        if (from >= to)
            continue;
        if (s->is_plain)
            paint_span(row_of(&band, y), from, to, s->hue, share);
        else if (s->has_one_hue)
            fade_span(s, level_on_row(s, y), row_of(&band, y), from, to);
        else
            shade_span(s, level_on_row(s, y), row_of(&band, y), from, to);
    }
}

static void put_upper_first(const Vertex **a, const Vertex **b)
{
    if ((*b)->y < (*a)->y) {
        const Vertex *upper = *b;
        *b = *a;
        *a = upper;
    }
}

void kn_paint_triangle(const Band *band, const Vertex corners[3])
{
    const Vertex *top = &corners[0];
    const Vertex *middle = &corners[1];
    const Vertex *bottom = &corners[2];
    put_upper_first(&top, &middle);
    put_upper_first(&middle, &bottom);
    put_upper_first(&top, &middle);
    const double area = kn_cross(kn_sub(kn_vec(middle->x, middle->y), kn_vec(top->x, top->y)),
                                 kn_sub(kn_vec(bottom->x, bottom->y), kn_vec(top->x, top->y)));
    if (area == 0 || !isfinite(area))
        return;
    const Shading shading = shading_of(top, middle, bottom, area);

    /* One side is a single edge. The other is two edges, which meet at the middle corner. */
    const Edge whole = edge_between(top, bottom);
    const Vertex *const ends[] = {top, middle, bottom};
    for (int half = 0; half < 2; half++) {
        Band rows = *band;
        rows.top = row_after(ends[half]->y, band->top, band->bottom);
        rows.bottom = row_after(ends[half + 1]->y, band->top, band->bottom);
        if (rows.top == rows.bottom)
            continue;
        const Edge part = edge_between(ends[half], ends[half + 1]);
        paint_rows(rows, &shading, area > 0 ? whole : part, area > 0 ? part : whole);
    }
}
