/* All the shapes but the triangle, which has band_triangle.c. */
#include "render/band.h"

#include <stdlib.h>

void kn_paint_background(const Band *band, Rgba color)
{
    for (int y = band->top; y < band->bottom; y++)
        fill_span(row_of(band, y), 0, band->width, four_of(color));
}

/* ---- Discs ------------------------------------------------------------------------------ */

/* The edge fades over one pixel, as in the other two ways to draw a disc. */
static inline void paint_rim(Rgba *row, Disc disc, float dy, int from, int to)
{
    for (int x = from; x < to; x += LANES) {
        const Lanes dx = centres_from(x) - disc.x;
        const Lanes cover =
            smaller(disc.radius + 0.5F - square_root(dx * dx + dy * dy), every_lane(1));
        blend_four(row + x, four_of(disc.color),
                   share_of(cover * (float)disc.color.a) & lanes_before(x, to));
    }
}

static float half_chord(float radius, float dy)
{
    return fabsf(dy) < radius ? sqrtf(radius * radius - dy * dy) : 0;
}

/* A distance is needed only near the edge. Between the two rims, a row is plain colour. */
static void paint_wide_row(Rgba *row, Disc disc, float dy, int width)
{
    const float outer = half_chord(disc.radius + 0.5F, dy);
    const float inner = half_chord(disc.radius - 0.5F, dy);
    const int from = pixel_after(disc.x - inner, 0, width);
    const int to = pixel_after(disc.x + inner, 0, width);
    paint_rim(row, disc, dy, pixel_after(disc.x - outer, 0, width), from);
    paint_span(row, from, to, four_of(disc.color), share_of(every_lane(disc.color.a)));
    paint_rim(row, disc, dy, to, pixel_after(disc.x + outer, 0, width));
}

void kn_paint_disc(const Band *band, Disc disc)
{
    enum { WIDE = 6 * LANES };
    const float reach = disc.radius + 0.5F;
    const int top = row_after(disc.y - reach, band->top, band->bottom);
    const int bottom = row_after(disc.y + reach, band->top, band->bottom);
    const int left = pixel_after(disc.x - reach, 0, band->width);
    const int right = pixel_after(disc.x + reach, 0, band->width);
    for (int y = top; y < bottom; y++) {
        const float dy = (float)y + 0.5F - disc.y;
        if (right - left < WIDE)
            paint_rim(row_of(band, y), disc, dy, left, right);
        else
            paint_wide_row(row_of(band, y), disc, dy, band->width);
    }
}

/* ---- Glyphs ----------------------------------------------------------------------------- */

/* The atlas between its pixels, by bilinear interpolation. Whole numbers are their centres. */
static float ink_at(const Atlas *atlas, float u, float v)
{
    const int x = (int)kn_clamp(u, 0, ATLAS_SIDE - 2);
    const int y = (int)kn_clamp(v, 0, ATLAS_SIDE - 2);
    const uint8_t *ink = atlas->pixels + (ptrdiff_t)y * ATLAS_SIDE + x;
    const float right = u - (float)x;
    const float down = v - (float)y;
    const float above = (1 - right) * (float)ink[0] + right * (float)ink[1];
    const float below = (1 - right) * (float)ink[ATLAS_SIDE] + right * (float)ink[ATLAS_SIDE + 1];
    return (1 - down) * above + down * below;
}

/* For the four pixels from the one that lies on (u, v). Only very large text is magnified, and
 * the rest has a pixel of the atlas for each of its own. */
static inline Lanes four_inks(const Atlas *atlas, float u, float v, float stride, int count)
{
    Lanes inks = {0};
    for (int k = 0; k < LANES && k < count; k++)
        if (stride == 1)
            inks[k] = atlas->pixels[(int)v * ATLAS_SIDE + (int)u + k];
        else
            inks[k] = ink_at(atlas, u + (float)k * stride, v);
    return inks;
}

void kn_paint_glyph(const Band *band, const Vertex corners[6], const Atlas *atlas)
{
    const Vertex first = corners[0];
    const Vertex last = corners[5];
    const float stride = (last.u - first.u) * ATLAS_SIDE / (last.x - first.x);
    const int bottom = row_after(last.y, band->top, band->bottom);
    const int left = pixel_after(first.x, 0, band->width);
    const int right = pixel_after(last.x, 0, band->width);
    for (int y = row_after(first.y, band->top, band->bottom); y < bottom; y++) {
        const float v = first.v * ATLAS_SIDE + ((float)y + 0.5F - first.y) * stride - 0.5F;
        for (int x = left; x < right; x += LANES) {
            const float u = first.u * ATLAS_SIDE + ((float)x + 0.5F - first.x) * stride - 0.5F;
            const Lanes inks = four_inks(atlas, u, v, stride, right - x);
            blend_four(row_of(band, y) + x, four_of(first.color),
                       share_of(inks * ((float)first.color.a / 255)));
        }
    }
}

/* ---- Light ------------------------------------------------------------------------------ */

/* These two are plain loops over bytes, which the compiler does many at a time. */
static void add_light(uint8_t *restrict under, const uint8_t *restrict light, size_t bytes)
{
    for (size_t i = 0; i < bytes; i++) {
        const uint8_t room = (uint8_t)(255 - under[i]);
        under[i] = (uint8_t)(under[i] + (light[i] < room ? light[i] : room));
    }
}

static void multiply_by_ink(uint8_t *restrict under, const uint8_t *restrict ink, size_t bytes)
{
    for (size_t i = 0; i < bytes; i++)
        under[i] = (uint8_t)((uint16_t)(under[i] * ink[i] + 127) / 255);
}

/* Light is added to what lies under it. Turned over it is ink, which multiplies. */
void kn_paint_light(const Band *band, const KnCanvas *c)
{
    const int zoom = c->light.zoom;
    const int width = (int)fmin(c->light.width * zoom, band->width - c->light.left);
    const size_t bytes = (size_t)width * sizeof(Rgba);
    Rgba *stretched = kn_allocate(bytes, 1);
    for (int y = band->top; y < band->bottom; y++) {
        const Rgba *light = c->light.pixels + (ptrdiff_t)(y / zoom) * c->light.width;
        if (zoom > 1) {
            for (int x = 0; x < width; x++)
                stretched[x] = light[x / zoom];
            light = stretched;
        }
        uint8_t *under = (uint8_t *)(row_of(band, y) + c->light.left);
        if (c->is_turned_over)
            multiply_by_ink(under, (const uint8_t *)light, bytes);
        else
            add_light(under, (const uint8_t *)light, bytes);
    }
    free(stretched);
}
