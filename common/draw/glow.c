/* A crowd as light. Adding points into an image here is many times faster than handing each to a
 * software OpenGL, and lets dense places change colour instead of just going white. */
#include <stdlib.h>

#include "draw/recolor.h"

enum { COARSE = 4, LEVELS = 2048 };

/* A grid of light, with a border of one cell all round. */
typedef struct Field {
    int width, height;
    float *light;
} Field;

static Field new_field(int width, int height)
{
    return (Field){width + 2, height + 2,
                   kn_allocate((size_t)(width + 2) * (size_t)(height + 2), sizeof(float))};
}

static float *at(const Field *field, int x, int y)
{
    return field->light + (ptrdiff_t)y * field->width + x;
}

/* A point's light is shared among the four cells round it, so that a point glides instead of
 * jumping. */
static void splat(const Field *field, KnVec pixel)
{
    const double x = pixel.x + 0.5;
    const double y = pixel.y + 0.5;
    if (!(x >= 0 && x < field->width - 1 && y >= 0 && y < field->height - 1))
        return;
    const float u = (float)(x - (int)x);
    const float v = (float)(y - (int)y);
    float *cell = at(field, (int)x, (int)y);
    cell[0] += (1 - u) * (1 - v);
    cell[1] += u * (1 - v);
    cell[field->width] += (1 - u) * v;
    cell[field->width + 1] += u * v;
}

static void blur_line(float *cell, int count, ptrdiff_t stride)
{
    float before = 0;
    for (int i = 0; i < count - 1; i++, cell += stride) {
        const float here = *cell;
        *cell = (before + 2 * here + cell[stride]) / 4;
        before = here;
    }
}

/* A coarser, blurred copy of the light. */
static Field halo_of(const Field *sharp, int passes)
{
    const Field halo = new_field(sharp->width / COARSE + 1, sharp->height / COARSE + 1);
    for (int y = 0; y < sharp->height; y++)
        for (int x = 0; x < sharp->width; x++)
            *at(&halo, 1 + x / COARSE, 1 + y / COARSE) += *at(sharp, x, y) / (COARSE * COARSE);
    for (int pass = 0; pass < passes; pass++) {
        for (int y = 0; y < halo.height; y++)
            blur_line(at(&halo, 0, y), halo.width, 1);
        for (int x = 0; x < halo.width; x++)
            blur_line(at(&halo, x, 0), halo.height, halo.width);
    }
    return halo;
}

/* The halo at one cell of the sharp field, by bilinear interpolation. */
static float smooth_at(const Field *halo, int x, int y)
{
    const int sx = x + COARSE / 2;
    const int sy = y + COARSE / 2;
    const float u = ((float)(sx % COARSE) + 0.5F) / COARSE;
    const float v = ((float)(sy % COARSE) + 0.5F) / COARSE;
    const float *cell = at(halo, sx / COARSE, sy / COARSE);
    return (1 - v) * ((1 - u) * cell[0] + u * cell[1]) +
           v * ((1 - u) * cell[halo->width] + u * cell[halo->width + 1]);
}

/* The colour for each amount of light. As in a photograph, faint light shows well and bright light
 * turns white only slowly. The index is the square root of the light. */
static void make_palette(const KnGlow *glow, Rgba *palette)
{
    for (int level = 0; level < LEVELS; level++) {
        const double light = pow(4.0 * level / LEVELS, 2);
        const KnColor hue = kn_mix(kn_mix(glow->faint, glow->bright, light / (light + 1.5) * 1.5),
                                   KN_WHITE, (light - 4) / 12);
        palette[level] = kn_rgba(kn_mix(KN_BLACK, hue, 1 - exp(-1.7 * pow(light, 0.85))));
    }
}

void kn_glow(KnCanvas *c, const KnWorld *w, KnGlow glow)
{
    const int zoom = (int)ceil(sqrt((double)c->width * c->height / c->light.most_pixels));
    const int width = (c->width + zoom - 1) / zoom;
    const int height = (c->height + zoom - 1) / zoom;
    const Field sharp = new_field(width, height);
    for (int i = 0; i < w->count; i++)
        splat(&sharp, kn_scale(kn_to_pixel(&c->camera, w->body[i].pos), 1.0 / zoom));
    const double cells_per_unit = c->camera.scale.x / zoom;
    const Field halo =
        halo_of(&sharp, (int)kn_clamp(pow(cells_per_unit * glow.size / 120, 2) * 5, 2, 40));

    /* A lone point among few would burn out, and leave no light for its neighbours to add to. */
    const float each = (float)fmin(KN_PI * pow(glow.size * cells_per_unit, 2) / w->count, 40);
    const float point = fminf(0.35F * each, 2.5F);
    Rgba palette[LEVELS];
    make_palette(&glow, palette);
    for (int level = 0; level < LEVELS && c->is_turned_over; level++) /* light becomes ink */
        palette[level] = kn_turned_over(palette[level]);
    Rgba *pixel = kn_canvas_light(c, width, height, zoom);
    for (int y = 1; y <= height; y++)
        for (int x = 1; x <= width; x++) {
            const float light = point * *at(&sharp, x, y) + 0.65F * each * smooth_at(&halo, x, y);
            *pixel++ = palette[light < 15.99F ? (int)(sqrtf(light) * (LEVELS / 4.0F)) : LEVELS - 1];
        }
    free(sharp.light);
    free(halo.light);
}
