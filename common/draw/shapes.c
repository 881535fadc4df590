/* Filled shapes. To look smooth, each edge gets a strip one pixel wide that fades out. Every driver
 * draws such a strip alike, which is not true of OpenGL's own multisampling. */
#include "draw/shapes.h"

#include <stdlib.h>

#include "base/count.h"
#include "draw/fan.h"

void kn_circle(KnCanvas *c, KnVec centre, double radius, KnColor color)
{
    const KnVec pixel = kn_to_pixel(&c->camera, centre);
    double r = radius * c->camera.scale.x;
    if (!(r > 0) || !kn_canvas_shows(c, pixel, r + 1))
        return;
    /* A speck is drawn a little larger and fainter, so that it does not twinkle as it moves. */
    if (r < 1) {
        color = kn_fade(color, fmax(r * r, 0.3));
        r = 1;
    }
    *kn_canvas_discs(c, 1) = (Disc){(float)pixel.x, (float)pixel.y, (float)r, kn_rgba(color)};
}

static KnVec edge_normal(KnVec from, KnVec to)
{
    const KnVec along = kn_unit(kn_sub(to, from));
    return kn_vec(along.y, -along.x);
}

/* From a corner to where both its edges are half a pixel farther out. */
static KnVec feather(const KnVec *p, int count, int i, double outward)
{
    const KnVec before = edge_normal(p[(i + count - 1) % count], p[i]);
    const KnVec after = edge_normal(p[i], p[(i + 1) % count]);
    return kn_scale(kn_add(before, after), 0.5 * outward / fmax(1 + kn_dot(before, after), 0.25));
}

static void fill_pixels(KnCanvas *c, const KnVec *p, int count, KnColor color)
{
    double area = 0;
    for (int i = 1; i + 1 < count; i++)
        area += kn_cross(kn_sub(p[i], p[0]), kn_sub(p[i + 1], p[0]));
    if (!(fabs(area) > 0 && fabs(area) < 1e18))
        return;
    const double outward = area > 0 ? 1 : -1;
    const Rgba solid = kn_rgba(color);
    const Rgba clear = kn_rgba(kn_fade(color, 0));
    const KnVec hub = kn_sub(p[0], feather(p, count, 0, outward));
    for (int i = 0; i < count; i++) {
        const int j = (i + 1) % count;
        const KnVec fi = feather(p, count, i, outward);
        const KnVec fj = feather(p, count, j, outward);
        const KnVec a = kn_sub(p[i], fi);
        const KnVec b = kn_sub(p[j], fj);
        kn_canvas_quad(c, a, b, solid, hub, hub, solid);
        kn_canvas_quad(c, a, b, solid, kn_add(p[i], fi), kn_add(p[j], fj), clear);
    }
}

void kn_polygon(KnCanvas *c, const KnVec *corners, int count, KnColor color)
{
    if (count < 3)
        return;
    KnVec *pixels = kn_allocate((size_t)count, sizeof *pixels);
    for (int i = 0; i < count; i++)
        pixels[i] = kn_to_pixel(&c->camera, corners[i]);
    fill_pixels(c, pixels, count, color);
    free(pixels);
}

void kn_ellipse(KnCanvas *c, KnVec centre, KnVec radii, KnColor color)
{
    const double reach = fmax(radii.x, radii.y) * c->camera.scale.x;
    if (!(reach > 0) || !kn_canvas_shows(c, kn_to_pixel(&c->camera, centre), reach + 1))
        return;
    KnVec corners[MAX_SEGMENTS];
    const int count = kn_fan_segments(reach);
    for (int i = 0; i < count; i++) {
        const KnVec u = kn_polar(1, 2 * KN_PI * i / count);
        corners[i] = kn_add(centre, kn_vec(radii.x * u.x, radii.y * u.y));
    }
    kn_polygon(c, corners, count, color);
}

/* In pixels, and cut to just beyond the picture, so that a box may be as large as it likes. */
static KnBox pixel_box(const KnCanvas *c, KnBox box, double margin)
{
    const KnVec a = kn_to_pixel(&c->camera, box.min);
    const KnVec b = kn_to_pixel(&c->camera, box.max);
    return (KnBox){
        {fmax(fmin(a.x, b.x), -margin), fmax(fmin(a.y, b.y), -margin)},
        {fmin(fmax(a.x, b.x), c->width + margin), fmin(fmax(a.y, b.y), c->height + margin)}};
}

void kn_box(KnCanvas *c, KnBox box, KnColor color)
{
    const KnBox p = pixel_box(c, box, 2);
    const KnVec corners[] = {p.min, {p.max.x, p.min.y}, p.max, {p.min.x, p.max.y}};
    if (!kn_box_is_empty(p))
        fill_pixels(c, corners, 4, color);
}

void kn_gradient(KnCanvas *c, KnBox box, KnColor at_min_y, KnColor at_max_y)
{
    const KnBox p = pixel_box(c, box, 2);
    if (kn_box_is_empty(p))
        return;
    const double from = kn_to_pixel(&c->camera, box.min).y;
    const double span = kn_to_pixel(&c->camera, box.max).y - from;
    kn_canvas_quad(c, p.min, kn_vec(p.max.x, p.min.y),
                   kn_rgba(kn_mix(at_min_y, at_max_y, (p.min.y - from) / span)),
                   kn_vec(p.min.x, p.max.y), p.max,
                   kn_rgba(kn_mix(at_min_y, at_max_y, (p.max.y - from) / span)));
}

void kn_patch(KnCanvas *c, const KnVec corners[4], const KnColor colors[4])
{
    static const int order[] = {0, 1, 2, 0, 2, 3}; /* two triangles */
    Vertex vertex[4];
    for (int k = 0; k < 4; k++) {
        const KnVec pixel = kn_to_pixel(&c->camera, corners[k]);
        if (!kn_canvas_shows(c, pixel, 1e7))
            return;
        vertex[k] = (Vertex){.x = (float)pixel.x, .y = (float)pixel.y, .color = kn_rgba(colors[k])};
    }
    Vertex *triangles = kn_canvas_vertices(c, TRIANGLES, KN_COUNT(order));
    for (int k = 0; k < KN_COUNT(order); k++)
        triangles[k] = vertex[order[k]];
}

void kn_rounded_box(KnCanvas *c, KnBox box, double radius, KnColor color)
{
    enum { PER_CORNER = 7 };
    const KnBox p = pixel_box(c, box, 2 * radius * c->unit);
    if (kn_box_is_empty(p))
        return;
    const KnVec size = kn_box_size(p);
    const double r = fmin(radius * c->unit, 0.49 * fmin(size.x, size.y));
    const KnBox inner = kn_box_inset(p, r, r);
    const KnVec centres[] = {
        inner.max, {inner.min.x, inner.max.y}, inner.min, {inner.max.x, inner.min.y}};
    KnVec corners[4 * PER_CORNER];
    for (int k = 0; k < 4; k++)
        for (int i = 0; i < PER_CORNER; i++)
            corners[k * PER_CORNER + i] =
                kn_add(centres[k], kn_polar(r, KN_PI / 2 * (k + i / (PER_CORNER - 1.0))));
    fill_pixels(c, corners, KN_COUNT(corners), color);
}
