/* Scenery that more than one demo wants. */
#include "base/number.h"
#include "base/random.h"
#include "draw/lettering.h"

void kn_walls(KnCanvas *c, const KnWorld *w, KnColor beyond, KnColor edge)
{
    const int walls = w->contacts.walls;
    const double r = w->contacts.centres ? w->body[0].radius : 0;
    const KnBox box = kn_box_inset(w->contacts.box, -r, -r);
    const double spare = kn_points(c, 8);
    const KnBox view = kn_box_inset(kn_visible(c), -spare, -spare);
    const KnBox inside = {
        {walls & KN_MIN_X ? box.min.x : view.min.x, walls & KN_MIN_Y ? box.min.y : view.min.y},
        {walls & KN_MAX_X ? box.max.x : view.max.x, walls & KN_MAX_Y ? box.max.y : view.max.y}};

    /* In the order of the sides: KN_MIN_X, KN_MAX_X, KN_MIN_Y, KN_MAX_Y. */
    const KnBox slabs[] = {{view.min, {inside.min.x, view.max.y}},
                           {{inside.max.x, view.min.y}, view.max},
                           {view.min, {view.max.x, inside.min.y}},
                           {{view.min.x, inside.max.y}, view.max}};
    const KnVec faces[][2] = {{inside.min, {inside.min.x, inside.max.y}},
                              {{inside.max.x, inside.min.y}, inside.max},
                              {inside.min, {inside.max.x, inside.min.y}},
                              {{inside.min.x, inside.max.y}, inside.max}};
    for (int side = 0; side < 4; side++)
        if (walls & 1 << side)
            kn_box(c, slabs[side], beyond);
    for (int side = 0; side < 4; side++)
        if (walls & 1 << side)
            kn_path(c, faces[side], 2, 2.5, edge);
}

/* Narrow strips are slow to paint. So they reach only to the lowest point of the ridge, and the
 * rest is one wide box. */
static void fill_under(KnCanvas *c, const KnVec *ridge, int count, Rgba color)
{
    double low = -HUGE_VAL; /* in pixels, which count downward */
    for (int i = 0; i < count; i++)
        low = fmax(low, kn_to_pixel(&c->camera, ridge[i]).y);
    for (int i = 0; i + 1 < count; i++) {
        const KnVec a = kn_to_pixel(&c->camera, ridge[i]);
        const KnVec b = kn_to_pixel(&c->camera, ridge[i + 1]);
        kn_canvas_quad(c, a, b, color, kn_vec(a.x, low), kn_vec(b.x, low), color);
    }
    const double left = kn_to_pixel(&c->camera, ridge[0]).x;
    const double right = kn_to_pixel(&c->camera, ridge[count - 1]).x;
    if (low < c->height)
        kn_canvas_quad(c, kn_vec(left, low), kn_vec(right, low), color, kn_vec(left, c->height),
                       kn_vec(right, c->height), color);
}

void kn_hills(KnCanvas *c, KnHills hills)
{
    enum { PIECES = 160 };
    const KnBox view = kn_visible(c);
    const double slide = (1 - hills.parallax) * c->camera.centre.x;
    KnVec ridge[PIECES + 1];
    for (int i = 0; i <= PIECES; i++) {
        const double x = view.min.x + kn_box_size(view).x * i / PIECES;
        const double u = (x - slide) / hills.length;
        const double shape = kn_noise(hills.seed, u) + 0.3 * kn_noise(hills.seed + 1, 2.7 * u);
        ridge[i] = kn_vec(x, hills.y + hills.height * shape);
    }
    fill_under(c, ridge, PIECES + 1, kn_rgba(hills.color));
    kn_path(c, ridge, PIECES + 1, 2, hills.color); /* its smooth edge */
}

void kn_stars(KnCanvas *c, KnColor color)
{
    const KnBox view = kn_visible(c);
    const double side = fmax(kn_box_size(view).x, kn_box_size(view).y);
    uint64_t seed = 7;
    for (int i = 0; i < 260; i++) {
        const double x = kn_next_random(&seed) - 0.5;
        const double y = kn_next_random(&seed) - 0.5;
        const double brightness = pow(kn_next_random(&seed), 3);
        kn_circle(c, kn_add_scaled(kn_box_centre(view), kn_vec(x, y), side),
                  kn_points(c, 0.7 + 0.7 * brightness), kn_fade(color, 0.3 + 0.6 * brightness));
    }
}

void kn_signpost(KnCanvas *c, KnVec pos, KnColor color)
{
    const KnBox view = kn_visible(c);
    const double distance = kn_length(kn_sub(pos, kn_box_nearest(view, pos)));
    if (!(distance > 0))
        return;
    const KnBox within_margin = kn_box_inset(view, kn_points(c, 56), kn_points(c, 56));
    const KnVec from = kn_box_nearest(within_margin, pos);
    const KnVec way = kn_unit(kn_sub(pos, from));
    kn_arrow(c, from, kn_add_scaled(from, way, kn_points(c, 44)), color);
    KnStyle style = {color, 13, .align = KN_CENTRE};
    if (fabs(way.x) > 0.5)
        style.align = way.x > 0 ? KN_RIGHT : KN_LEFT;
    const char *unit = c->length_unit.text;
    const KnVec at = kn_add_scaled(from, way, kn_points(c, -12));
    if (*unit && (distance < 1 || distance >= 1e6))
        kn_text(c, at, style, "%.3g %s away", distance, unit);
    else
        kn_text(c, at, style, "%.*f %s%saway", distance < 100 ? 1 : 0, distance, unit,
                *unit ? " " : "");
}

void kn_aim_guide(KnCanvas *c, const KnWorld *w, int index, KnAimGuide guide)
{
    const KnVec from = w->body[index].pos;
    const KnPath path = kn_predict(w, index, guide.seconds);
    kn_dashes(c, path.point, path.count, guide.width > 0 ? guide.width : 1.5, guide.color);
    kn_arrow(c, from, kn_add(from, guide.velocity), guide.color);
}

void kn_impulses(KnCanvas *c, KnImpact impact, double t, KnColor color)
{
    const double size = kn_length(impact.impulse);
    if (size == 0 || t - impact.t > 1)
        return;
    color = kn_fade(color, 3 * (1 - (t - impact.t)));
    const double length = kn_points(c, 50 + 15 * log10(1 + size));
    for (int side = -1; side <= 1; side += 2) {
        const KnVec way = kn_scale(kn_unit(impact.impulse), side);
        kn_arrow(c, impact.point, kn_add_scaled(impact.point, way, length), color);
        kn_text(c, kn_add_scaled(impact.point, way, length + kn_points(c, 13)),
                (KnStyle){color, .size = 15}, "%s", side > 0 ? "+J" : "−J");
    }
}

void kn_label(KnCanvas *c, KnVec centre, double radius, KnColor color, double number)
{
    const Digits digits = kn_compact_digits(number);
    const double points = radius / kn_points(c, 1);
    const double size =
        fmin(0.8 * points, 1.7 * points * 20 * c->unit / kn_text_width(c, 20, digits.text));
    if (size >= 5)
        kn_text(c, centre, (KnStyle){color, .size = size}, "%s", digits.text);
}
