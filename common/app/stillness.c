#include "app/stillness.h"

#include <stdlib.h>

#include "sim/world.h"

/* Real seconds: between the pictures of a still run, and until a run counts as still. */
static const double interval = 0.33;
static const double settling_time = 1;

/* A damped motion never quite ends. In one interval, the eye misses a step of this size. */
static const double unseen_share_of_view = 1e-4;
static const float unseen_pixels = 0.125F;
enum { UNSEEN_SHADES = 8 };

void kn_end_stillness(Stillness *stillness, double now)
{
    stillness->last_motion = now;
}

/* A few of a crowd are enough, since the picture shows the rest. */
static bool have_bodies_moved(Stillness *stillness, const KnWorld *w)
{
    const double unseen = unseen_share_of_view * kn_box_size(kn_read_private(w)->view).y;
    bool have_moved = false;
    for (int i = 0; i < w->count && i < KN_MAX_BODIES; i++)
        if (kn_length(kn_sub(w->body[i].pos, stillness->bodies[i])) > unseen) {
            stillness->bodies[i] = w->body[i].pos;
            have_moved = true;
        }
    return have_moved;
}

bool kn_can_skip_picture(Stillness *stillness, const KnWorld *w, double now)
{
    if (have_bodies_moved(stillness, w))
        kn_end_stillness(stillness, now);
    return now - stillness->last_motion > settling_time && now - stillness->marked < interval;
}

/* ---- Scenery may move while the bodies rest --------------------------------------------- */

static bool look_alike(Disc a, Disc b)
{
    return fabsf(a.x - b.x) < unseen_pixels && fabsf(a.y - b.y) < unseen_pixels &&
           fabsf(a.radius - b.radius) < unseen_pixels &&
           abs(a.color.r - b.color.r) < UNSEEN_SHADES &&
           abs(a.color.g - b.color.g) < UNSEEN_SHADES &&
           abs(a.color.b - b.color.b) < UNSEEN_SHADES && abs(a.color.a - b.color.a) < UNSEEN_SHADES;
}

static Disc mark_of(const KnCanvas *c, ShapeKind kind, size_t i)
{
    if (kind == DISCS)
        return c->discs[i];
    return (Disc){c->vertices[i].x, c->vertices[i].y, .color = c->vertices[i].color};
}

/* Takes the marks of a new picture, and says whether they look like the old. A glow has none to
 * tell by. */
static bool replace_marks(Stillness *stillness, const KnCanvas *c)
{
    const int old_count = stillness->marks.count;
    bool is_alike = true;
    stillness->marks.count = 0;
    for (const Shape *shape = c->shapes; shape < c->shapes + c->shape_count; shape++) {
        is_alike = is_alike && shape->kind != LIGHT;
        for (size_t k = 0; k < shape->count && (shape->kind == DISCS || shape->kind == TRIANGLES);
             k++) {
            const Disc mark = mark_of(c, shape->kind, shape->first + k);
            const int place = stillness->marks.count;
            is_alike =
                is_alike && place < old_count && look_alike(mark, stillness->marks.item[place]);
            KN_APPEND(stillness->marks, mark);
        }
    }
    return is_alike && stillness->marks.count == old_count;
}

/* This takes time, which is not spent while bodies are moving. */
void kn_note_picture(Stillness *stillness, const KnCanvas *c, double now)
{
    if (now - fmax(stillness->last_motion, stillness->marked) < interval)
        return;
    stillness->marked = now;
    if (!replace_marks(stillness, c))
        kn_end_stillness(stillness, now);
}
