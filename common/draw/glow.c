/* A crowd as light. Adding points into an image here is many times faster than handing each to a
 * software OpenGL, and lets dense places change colour instead of just going white.
 *
 *   1. Each point adds its light to a sharp field.
 *   2. A coarse copy of that is blurred, to make a halo.
 *   3. The sum of the two picks each pixel's colour from a palette.
 *
 * Each stage is cut into jobs that share no cells, so the picture is the same on any number of
 * threads. */
#include <stdlib.h>

#include "base/memory.h"
#include "draw/recolor.h"
#include "platform/lanes.h"

enum {
    COARSE = LANES, /* cells of the sharp field to one of the halo, each way */
    LEVELS = 2048,
    JOBS = 16,
    POINTS_TO_SHARE = 100000 /* with more, each half of them gets a thread and a field */
};

/* A grid of light, with a border of one cell all round. */
typedef struct Field {
    int width, height;
    int stride; /* a row ends in spare cells, so that it can be taken four at a time */
    float *light;
} Field;

typedef struct Glowing {
    const KnWorld *world;
    KnCanvas *canvas;
    int parts; /* of the crowd */
    Field sharp[2], halo;
    int blurs;
    float sharp_gain, halo_gain;
    Rgba palette[LEVELS];
} Glowing;

static Field field_for(int width, int height)
{
    return (Field){width + 2, height + 2, .stride = (width / LANES + 3) * LANES};
}

static size_t cells_of(const Field *field)
{
    return (size_t)field->stride * (size_t)field->height;
}

static float *row_of(const Field *field, int y)
{
    return field->light + (ptrdiff_t)y * field->stride;
}

/* ---- The sharp field -------------------------------------------------------------------- */

/* A point's light is shared among the four cells round it, so that a point glides instead of
 * jumping. */
static inline void splat(const Field *field, float x, float y)
{
    if (!(x >= 0 && x < (float)(field->width - 1) && y >= 0 && y < (float)(field->height - 1)))
        return;
    const float u = x - (float)(int)x;
    const float v = y - (float)(int)y;
    float *cell = row_of(field, (int)y) + (int)x;
    cell[0] += (1 - u) * (1 - v);
    cell[1] += u * (1 - v);
    cell[field->stride] += (1 - u) * v;
    cell[field->stride + 1] += u * v;
}

static void splat_part(void *data, int part)
{
    const Glowing *g = data;
    const Field field = g->sharp[part];
    const KnCanvas *c = g->canvas;
    const KnVec scale = kn_scale(c->camera.scale, 1.0 / c->light.zoom);
    const KnVec corner = kn_to_world(
        &c->camera, kn_add_scaled(kn_vec(c->light.left, 0), kn_vec(-0.5, -0.5), c->light.zoom));
    const KnBody *body = g->world->body + g->world->count * part / g->parts;
    const KnBody *end = g->world->body + g->world->count * (part + 1) / g->parts;
    memset(field.light, 0, cells_of(&field) * sizeof(float));
    for (; body < end; body++)
        splat(&field, (float)((body->pos.x - corner.x) * scale.x),
              (float)((body->pos.y - corner.y) * scale.y));
}

/* ---- The halo --------------------------------------------------------------------------- */

/* Joins the parts of one sharp row, and adds it to a row of the halo. */
static void gather_row(const Glowing *g, int y, float *halo_row)
{
    float *sharp = row_of(&g->sharp[0], y);
    for (int x = 0; x < g->sharp[0].width; x += COARSE) {
        Lanes light = load_lanes(sharp + x);
        if (g->parts > 1)
            store_lanes(sharp + x, light += load_lanes(row_of(&g->sharp[1], y) + x));
        halo_row[1 + x / COARSE] += (light[0] + light[1] + light[2] + light[3]) / (COARSE * COARSE);
    }
}

/* Each blur gives a cell half its own light and a quarter of each neighbour's. */
static void blur_across(float *row, int width, int blurs, float *copy)
{
    for (int blur = 0; blur < blurs; blur++) {
        memcpy(copy + 1, row, (size_t)width * sizeof *row); /* copy[0] stays dark */
        for (int x = 0; x < width - 1; x++)
            row[x] = (copy[x] + 2 * copy[x + 1] + copy[x + 2]) / 4;
    }
}

static void make_halo_rows(void *data, int job)
{
    const Glowing *g = data;
    const Field *halo = &g->halo;
    float *copy = kn_allocate((size_t)halo->width + 1, sizeof *copy);
    for (int y = halo->height * job / JOBS; y < halo->height * (job + 1) / JOBS; y++) {
        float *row = row_of(halo, y);
        memset(row, 0, (size_t)halo->stride * sizeof *row);
        for (int fine = (y - 1) * COARSE; fine < y * COARSE; fine++)
            if (fine >= 0 && fine < g->sharp[0].height)
                gather_row(g, fine, row);
        blur_across(row, halo->width, g->blurs, copy);
    }
    free(copy);
}

static void blur_halo_columns(void *data, int job)
{
    const Glowing *g = data;
    const Field halo = g->halo;
    const int groups = halo.stride / LANES;
    for (int group = groups * job / JOBS; group < groups * (job + 1) / JOBS; group++)
        for (int blur = 0; blur < g->blurs; blur++) {
            Lanes above = {0};
            float *cell = halo.light + (ptrdiff_t)group * LANES;
            for (int y = 0; y < halo.height - 1; y++, cell += halo.stride) {
                const Lanes here = load_lanes(cell);
                store_lanes(cell, (above + 2 * here + load_lanes(cell + halo.stride)) / 4);
                above = here;
            }
        }
}

/* ---- The colours ------------------------------------------------------------------------ */

/* The colour for each amount of light. As in a photograph, faint light shows well and bright light
 * turns white only slowly. The index is the square root of the light. */
static void make_palette(const KnGlow *glow, bool is_ink, Rgba *palette)
{
    for (int level = 0; level < LEVELS; level++) {
        const double light = pow(4.0 * level / LEVELS, 2);
        const KnColor hue = kn_mix(kn_mix(glow->faint, glow->bright, light / (light + 1.5) * 1.5),
                                   KN_WHITE, (light - 4) / 12);
        const Rgba color = kn_rgba(kn_mix(KN_BLACK, hue, 1 - exp(-1.7 * pow(light, 0.85))));
        palette[level] = is_ink ? kn_turned_over(color) : color;
    }
}

/* The halo along one row of the sharp field, by bilinear interpolation. The centre of a coarse
 * cell lies between two fine ones, so the row starts COARSE / 2 cells early. */
static void spread_halo(const Field *halo, int y, float *fine)
{
    const Lanes u = {0.5F / COARSE, 1.5F / COARSE, 2.5F / COARSE, 3.5F / COARSE};
    const float v = u[(y + COARSE / 2) % COARSE];
    const float *above = row_of(halo, (y + COARSE / 2) / COARSE);
    const float *below = above + halo->stride;
    float left = (1 - v) * above[0] + v * below[0];
    for (int x = 1; x < halo->width; x++, fine += COARSE) {
        const float right = (1 - v) * above[x] + v * below[x];
        store_lanes(fine, left + (right - left) * u);
        left = right;
    }
}

static void color_rows(void *data, int job)
{
    const Glowing *g = data;
    const int width = g->canvas->light.width;
    const int height = g->canvas->light.height;
    float *halo = kn_allocate((size_t)g->halo.stride * COARSE, sizeof *halo);
    int32_t *levels = kn_allocate((size_t)width + LANES, sizeof *levels);
    for (int y = height * job / JOBS; y < height * (job + 1) / JOBS; y++) {
        const float *sharp = row_of(&g->sharp[0], y + 1) + 1; /* inside the border */
        spread_halo(&g->halo, y + 1, halo);
        for (int x = 0; x < width; x += LANES) {
            const Lanes light = g->sharp_gain * load_lanes(sharp + x) +
                                g->halo_gain * load_lanes(halo + x + 1 + COARSE / 2);
            const Lanes level =
                smaller(square_root(light) * (LEVELS / 4.0F), every_lane(LEVELS - 1));
            const Mask whole = __builtin_convertvector(level, Mask);
            memcpy(levels + x, &whole, sizeof whole);
        }
        Rgba *pixels = g->canvas->light.pixels + (ptrdiff_t)y * width;
        for (int x = 0; x < width; x++)
            pixels[x] = g->palette[levels[x]];
    }
    free(halo);
    free(levels);
}

/* ---- All together ----------------------------------------------------------------------- */

static void lay_out_fields(Glowing *g)
{
    KnCanvas *c = g->canvas;
    const Field sharp = field_for(c->light.width, c->light.height);
    g->halo = field_for(sharp.width / COARSE + 1, sharp.height / COARSE + 1);
    c->light.scratch =
        kn_grow(c->light.scratch, &c->light.scratch_capacity,
                cells_of(&g->halo) + (size_t)g->parts * cells_of(&sharp), sizeof(float));
    g->halo.light = c->light.scratch;
    for (int part = 0; part < g->parts; part++) {
        g->sharp[part] = sharp;
        g->sharp[part].light =
            c->light.scratch + cells_of(&g->halo) + (size_t)part * cells_of(&sharp);
    }
}

/* A wide picture is mostly dark at its sides, so the image spans only the points and their halo.
 * For very many points, finding that out would take longer than it saves. */
static void make_image(const Glowing *g, int zoom)
{
    const KnCanvas *c = g->canvas;
    const int cells = (c->width + zoom - 1) / zoom;
    double left = g->parts > 1 ? 0 : HUGE_VAL;
    double right = g->parts > 1 ? c->width : 0;
    for (int i = 0; i < g->world->count && g->parts == 1; i++) {
        const double x = kn_to_pixel(&c->camera, g->world->body[i].pos).x;
        left = x < left ? x : left;
        right = x > right ? x : right;
    }
    const int reach = (g->blurs + 3) * COARSE;
    const int first = (int)kn_clamp(left / zoom - reach, 0, cells - 1) / COARSE * COARSE;
    const int end = (int)kn_clamp(right / zoom + reach, first + 1, cells);
    kn_canvas_light(g->canvas, first * zoom, end - first, zoom);
}

void kn_glow(KnCanvas *c, const KnWorld *w, KnGlow glow)
{
    const int zoom = (int)ceil(sqrt((double)c->width * c->height / c->light.most_pixels));
    const double size_in_cells = glow.size * c->camera.scale.x / zoom;
    /* A lone point among few would burn out, and leave no light for its neighbours to add to. */
    const float each = (float)fmin(KN_PI * pow(size_in_cells, 2) / w->count, 40);
    Glowing g = {w,
                 c,
                 .parts = w->count > POINTS_TO_SHARE ? 2 : 1,
                 .blurs = (int)kn_clamp(pow(size_in_cells / 120, 2) * 5, 2, 40),
                 .sharp_gain = fminf(0.35F * each, 2.5F),
                 .halo_gain = 0.65F * each};
    make_image(&g, zoom);
    lay_out_fields(&g);
    make_palette(&glow, c->is_turned_over, g.palette);
    kn_parallel(g.parts, splat_part, &g);
    kn_parallel(JOBS, make_halo_rows, &g);
    kn_parallel(JOBS, blur_halo_columns, &g);
    kn_parallel(JOBS, color_rows, &g);
}
