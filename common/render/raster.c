/* The picture is cut into bands of rows, and each is painted from back to front by one thread. A
 * band is small enough to stay in the cache until its last layer is on. */
#include "render/raster.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/band.h"

enum { BAND_ROWS = 32 };

/* One triangle, glyph or disc, or the light. */
typedef struct Piece {
    ShapeKind kind;
    uint32_t first; /* among the canvas's vertices or discs */
} Piece;

typedef struct PieceList {
    KN_LIST(Piece) list;
} PieceList;

/* ---- Which pieces reach which band? ----------------------------------------------------- */

static inline void add_to_bands(const Raster *raster, Piece piece, float top, float bottom)
{
    const int first_row = row_after(top, 0, raster->height);
    const int end_row = row_after(bottom, 0, raster->height);
    if (first_row >= end_row)
        return;
    for (int band = first_row / BAND_ROWS; band * BAND_ROWS < end_row; band++)
        KN_APPEND(raster->pieces[band].list, piece);
}

static void add_vertices(const Raster *raster, const KnCanvas *c, Shape shape, size_t per_piece)
{
    for (size_t first = shape.first; first < shape.first + shape.count; first += per_piece) {
        float top = c->vertices[first].y;
        float bottom = top;
        for (size_t i = first + 1; i < first + per_piece; i++) {
            top = c->vertices[i].y < top ? c->vertices[i].y : top;
            bottom = c->vertices[i].y > bottom ? c->vertices[i].y : bottom;
        }
        add_to_bands(raster, (Piece){shape.kind, (uint32_t)first}, top, bottom);
    }
}

static void add_discs(const Raster *raster, const KnCanvas *c, Shape shape)
{
    for (size_t i = shape.first; i < shape.first + shape.count; i++) {
        const float reach = c->discs[i].radius + 0.5F;
        add_to_bands(raster, (Piece){DISCS, (uint32_t)i}, c->discs[i].y - reach,
                     c->discs[i].y + reach);
    }
}

static void sort_into_bands(const Raster *raster, const KnCanvas *c)
{
    for (int band = 0; band < raster->band_count; band++)
        raster->pieces[band].list.count = 0;
    for (size_t i = 0; i < c->shape_count; i++) {
        const Shape shape = c->shapes[i];
        if (shape.kind == LIGHT)
            add_to_bands(raster, (Piece){LIGHT, 0}, 0, (float)raster->height);
        else if (shape.kind == DISCS)
            add_discs(raster, c, shape);
        else
            add_vertices(raster, c, shape, shape.kind == GLYPHS ? 6 : 3);
    }
}

/* ---- Painting one band ------------------------------------------------------------------ */

static Band band_of(const Raster *raster, int index)
{
    Band band = {raster->pixels, raster->row_length, raster->width, index * BAND_ROWS,
                 .bottom = (int)fmin((index + 1) * BAND_ROWS, raster->height)};
    if (raster->order == RED_FIRST_FROM_BOTTOM) {
        band.origin = row_of(&band, raster->height - 1);
        band.stride = -band.stride;
    }
    return band;
}

static void swap_red_and_blue(const Band *band)
{
    const uint32_t both = bits_of((Rgba){.r = 255, .b = 255});
    for (int y = band->top; y < band->bottom; y++) {
        Rgba *row = row_of(band, y);
        for (int x = 0, width = band->width; x < width; x += LANES) {
            const Pixels pixels = load_four(row + x);
            store_four(row + x, (pixels & ~both) | (pixels & both) << 16 | (pixels & both) >> 16);
        }
    }
}

typedef struct Painting {
    const Raster *raster;
    const KnCanvas *canvas;
} Painting;

static void paint_band(void *data, int index)
{
    const Raster *raster = ((const Painting *)data)->raster;
    const KnCanvas *c = ((const Painting *)data)->canvas;
    const Band band = band_of(raster, index);
    kn_paint_background(&band, kn_rgba(c->background));
    for (int i = 0; i < raster->pieces[index].list.count; i++) {
        const Piece piece = raster->pieces[index].list.item[i];
        if (piece.kind == TRIANGLES)
            kn_paint_triangle(&band, c->vertices + piece.first);
        else if (piece.kind == DISCS)
            kn_paint_disc(&band, c->discs[piece.first]);
        else if (piece.kind == GLYPHS)
            kn_paint_glyph(&band, c->vertices + piece.first, kn_font_atlas(c->font));
        else
            kn_paint_light(&band, c);
    }
    if (raster->order == BLUE_FIRST_FROM_TOP)
        swap_red_and_blue(&band);
}

/* ---- The whole picture ------------------------------------------------------------------ */

void kn_raster_free(Raster *raster)
{
    for (int band = 0; band < raster->band_count; band++)
        free(raster->pieces[band].list.item);
    free(raster->pieces);
    free(raster->pixels);
    *raster = (Raster){0};
}

static void resize(Raster *raster, int width, int height)
{
    kn_raster_free(raster);
    *raster = (Raster){width, height, .row_length = width + LANES,
                       .band_count = (height + BAND_ROWS - 1) / BAND_ROWS};
    raster->pixels = kn_allocate((size_t)raster->row_length * (size_t)height, sizeof(Rgba));
    raster->pieces = kn_allocate((size_t)raster->band_count, sizeof *raster->pieces);
}

void kn_raster_paint(Raster *raster, const KnCanvas *c, PixelOrder order)
{
    if (raster->width != c->width || raster->height != c->height)
        resize(raster, c->width, c->height);
    raster->order = order;
    sort_into_bands(raster, c);
    kn_parallel(raster->band_count, paint_band, &(Painting){raster, c});
}
