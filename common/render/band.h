/* A band is a few rows of a picture that the processor is painting. Each function here paints the
 * part of one shape that lies in the band, four pixels at a time. */
#ifndef KN_BAND_H
#define KN_BAND_H

#include <string.h>

#include "draw/canvas.h"
#include "platform/lanes.h"

typedef struct Band {
    Rgba *origin;     /* the top left pixel of the whole picture */
    ptrdiff_t stride; /* from one row to the next; a row has LANES spare pixels at its end */
    int width;
    int top, bottom; /* its first row, and the one after its last */
} Band;

void kn_paint_background(const Band *band, Rgba color);
void kn_paint_triangle(const Band *band, const Vertex corners[3]);
void kn_paint_disc(const Band *band, Disc disc);

/* A glyph is six vertices. The first is its top left corner, and the last its bottom right. */
void kn_paint_glyph(const Band *band, const Vertex corners[6], const Atlas *atlas);
void kn_paint_light(const Band *band, const KnCanvas *c);

/* ---- Which pixels does a shape cover? --------------------------------------------------- */

/* The first row whose centre lies below an edge, kept from `low` to `high`. Two shapes that share
 * an edge get the same answer, so no pixel is missed or painted twice. NaN gives `low`. */
static inline int row_after(double edge, int low, int high)
{
    const double place = edge + 0.5;
    const double above_low = place > low ? place : low;
    return (int)(above_low < high ? above_low : high);
}

/* The same across a row. If a pixel's centre lies right on the edge, OpenGL gives that pixel to the
 * shape on the right. The small shift does the same here. */
static inline int pixel_after(double edge, int low, int high)
{
    return row_after(edge - 1.0 / 512, low, high);
}

static inline Rgba *row_of(const Band *band, int y)
{
    return band->origin + y * band->stride;
}

/* The centres of the four pixels from x on. */
static inline Lanes centres_from(int x)
{
    return (float)x + (Lanes){0.5F, 1.5F, 2.5F, 3.5F};
}

/* Which of the four pixels from x on come before `end`. */
static inline Mask lanes_before(int x, int end)
{
    return (Mask){0, 1, 2, 3} < end - x;
}

/* ---- Blending --------------------------------------------------------------------------- */

/* Four pixels, as the bytes of four Rgba; and the same bits as eight halves of 16. */
typedef uint32_t Pixels __attribute__((vector_size(LANES * sizeof(Rgba))));
typedef uint16_t Halves __attribute__((vector_size(LANES * sizeof(Rgba))));

enum { WHOLE_SHARE = 256, EVERY_SECOND_BYTE = 0x00ff00ff };

static inline uint32_t bits_of(Rgba color)
{
    uint32_t bits;
    memcpy(&bits, &color, sizeof bits);
    return bits;
}

static inline Pixels four_of(Rgba color)
{
    color.a = 255;
    return (Pixels){0} + bits_of(color);
}

static inline Pixels load_four(const Rgba *from)
{
    Pixels pixels;
    memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

static inline void store_four(Rgba *to, Pixels pixels)
{
    memcpy(to, &pixels, sizeof pixels);
}

/* Rounds each lane to a whole number from 0 to `most`. */
static inline Mask rounded_within(Lanes value, float most)
{
    return __builtin_convertvector(smaller(larger(value, every_lane(0)), every_lane(most)) + 0.5F,
                                   Mask);
}

/* From an alpha of 0 to 255, to a share of 0 to WHOLE_SHARE. */
static inline Mask share_of(Lanes alpha)
{
    return rounded_within(alpha * (WHOLE_SHARE / 255.0F), WHOLE_SHARE);
}

/* (paint * share + under * (256 - share)) / 256, for every second byte. Each then has 16 bits to
 * itself, which is room for the products. */
static inline Pixels mix_half(Pixels paint, Pixels under, Halves share)
{
    const Halves sum = (Halves)(paint & EVERY_SECOND_BYTE) * share +
                       (Halves)(under & EVERY_SECOND_BYTE) * (WHOLE_SHARE - share);
    return (Pixels)((sum + WHOLE_SHARE / 2) >> 8);
}

/* Lays paint over four pixels, as glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA) would. */
static inline void blend_four(Rgba *pixels, Pixels paint, Mask share)
{
    const Halves both = (Halves)(share | share << 16);
    const Pixels under = load_four(pixels);
    store_four(pixels, mix_half(paint, under, both) | mix_half(paint >> 8, under >> 8, both) << 8);
}

/* Most of a picture is opaque, and that needs no arithmetic at all. */
static inline void fill_span(Rgba *row, int from, int to, Pixels paint)
{
    int x = from;
    for (; x + LANES < to; x += LANES)
        store_four(row + x, paint);
    const Pixels is_inside = (Pixels)lanes_before(x, to);
    store_four(row + x, (paint & is_inside) | (load_four(row + x) & ~is_inside));
}

/* One colour and one share along a row. */
static inline void paint_span(Rgba *row, int from, int to, Pixels paint, Mask share)
{
    if (share[0] == WHOLE_SHARE)
        fill_span(row, from, to, paint);
    else
        for (int x = from; x < to; x += LANES)
            blend_four(row + x, paint, share & lanes_before(x, to));
}

#endif
