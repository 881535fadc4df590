#include "app/stillness.h"

#include <stdlib.h>

#include "sim/world.h"

/* Real seconds: between the pictures of a still run, for the sake of its readouts; and between two
 * looks at it, which come often enough to catch a flash. */
static const double between_pictures = 0.5;
static const double between_looks = 0.04;

/* A damped motion never quite ends. The eye misses a step of this size. */
static const double unseen_share_of_view = 1e-4;
static const float unseen_pixels = 0.125F;
enum { UNSEEN_SHADES = 4 };

/* A few of a crowd are enough, since the picture shows the rest. */
void kn_watch_bodies(Stillness *stillness, const KnWorld *w, bool is_disturbed)
{
    const double unseen = unseen_share_of_view * kn_box_size(kn_read_private(w)->view).y;
    stillness->is_still = !is_disturbed;
    for (int i = 0; i < w->count && i < KN_MAX_BODIES; i++)
        if (kn_length(kn_sub(w->body[i].pos, stillness->bodies[i])) > unseen) {
            stillness->bodies[i] = w->body[i].pos;
            stillness->is_still = false;
        }
}

bool kn_may_skip_frame(const Stillness *stillness, double now)
{
    return stillness->is_still && stillness->marks.count > 0 &&
           now - stillness->shown < between_pictures;
}

/* ---- A picture's marks: its discs, and the corners of its triangles and glyphs ---------- */

/* The demo's own text counts, and that of the readouts does not. A glow has no marks. */
static size_t marks_in(const KnCanvas *c, Shape shape)
{
    if (shape.kind != GLYPHS || shape.first + shape.count <= c->world_vertex_count)
        return shape.kind == LIGHT ? 0 : shape.count;
    return shape.first < c->world_vertex_count ? c->world_vertex_count - shape.first : 0;
}

/* With u and v in pixels, or u for a disc's radius. */
static inline Vertex mark_of(const KnCanvas *c, ShapeKind kind, size_t i)
{
    if (kind == DISCS)
        return (Vertex){c->discs[i].x, c->discs[i].y, c->discs[i].radius, 0, c->discs[i].color};
    const Vertex v = c->vertices[i];
    return (Vertex){v.x, v.y, v.u * ATLAS_SIDE, v.v * ATLAS_SIDE, v.color};
}

void kn_note_picture(Stillness *stillness, const KnCanvas *c, double now)
{
    stillness->shown = now;
    stillness->marks.count = 0;
    for (size_t s = 0; s < c->shape_count && stillness->is_still; s++)
        for (size_t k = 0, count = marks_in(c, c->shapes[s]); k < count; k++)
            KN_APPEND(stillness->marks, mark_of(c, c->shapes[s].kind, c->shapes[s].first + k));
}

static inline bool look_alike(Vertex a, Vertex b)
{
    const float shift = fabsf(a.x - b.x) + fabsf(a.y - b.y) + fabsf(a.u - b.u) + fabsf(a.v - b.v);
    const int shades = abs(a.color.r - b.color.r) + abs(a.color.g - b.color.g) +
                       abs(a.color.b - b.color.b) + abs(a.color.a - b.color.a);
    return shift < unseen_pixels && shades <= UNSEEN_SHADES;
}

bool kn_looks_the_same(Stillness *stillness, const KnCanvas *c, double now)
{
    const Vertex *mark = stillness->marks.item;
    const Vertex *end = mark + stillness->marks.count;
    for (const Shape *shape = c->shapes; shape < c->shapes + c->shape_count; shape++) {
        const size_t count = marks_in(c, *shape);
        if (shape->kind == LIGHT || count > (size_t)(end - mark))
            return false;
        for (size_t k = 0; k < count; k++)
            if (!look_alike(*mark++, mark_of(c, shape->kind, shape->first + k)))
                return false;
    }
    if (mark == end)
        stillness->next_look = now + between_looks;
    return mark == end;
}
