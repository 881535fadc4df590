/* The typeface, by stb_truetype. FreeType needs longjmp, which WebAssembly's C library lacks. */
#include "draw/typeface.h"

#include <stb_truetype.h>
#include <stdlib.h>

#include "base/embedded.h"

/* FreeType rounds each point of an outline to this fraction of a pixel. Doing the same puts each
 * letter in the same place as in a desktop's picture. */
enum { GRID = 64 };

struct Typeface {
    stbtt_fontinfo font;
    uint8_t *pixels;
};

Typeface *kn_typeface_open(void)
{
    Typeface *typeface = kn_allocate(1, sizeof *typeface);
    stbtt_InitFont(&typeface->font, (const unsigned char *)kn_embedded_fonts[0].bytes, 0);
    return typeface;
}

void kn_typeface_close(Typeface *typeface)
{
    free(typeface->pixels);
    free(typeface);
}

static short on_grid(int font_units, double scale)
{
    return (short)round(font_units * scale * GRID);
}

/* The whole pixels that a glyph touches. */
static GlyphImage measure(const stbtt_fontinfo *font, int glyph, double scale)
{
    int advance = 0;
    int left = 0;
    int right = 0;
    int bottom = 0;
    int top = 0;
    stbtt_GetGlyphHMetrics(font, glyph, &advance, NULL);
    stbtt_GetGlyphBox(font, glyph, &left, &bottom, &right, &top);
    GlyphImage image = {.left = (int)floor((double)on_grid(left, scale) / GRID),
                        .top = (int)ceil((double)on_grid(top, scale) / GRID),
                        .advance = (on_grid(advance, scale) + GRID / 2) / GRID};
    image.pitch = image.width = (int)ceil((double)on_grid(right, scale) / GRID) - image.left;
    image.height = image.top - (int)floor((double)on_grid(bottom, scale) / GRID);
    return image;
}

bool kn_typeface_draw(Typeface *typeface, uint32_t code, int size, GlyphImage *image)
{
    const stbtt_fontinfo *font = &typeface->font;
    const int glyph = stbtt_FindGlyphIndex(font, (int)code);
    const double scale = stbtt_ScaleForMappingEmToPixels(font, (float)size);
    *image = measure(font, glyph, scale);
    free(typeface->pixels);
    image->pixels = typeface->pixels = kn_allocate((size_t)image->width * (size_t)image->height, 1);

    stbtt_vertex *outline = NULL;
    const int count = stbtt_GetGlyphShape(font, glyph, &outline);
    for (int i = 0; i < count; i++) {
        const stbtt_vertex point = outline[i];
        outline[i].x = on_grid(point.x, scale);
        outline[i].y = on_grid(point.y, scale);
        outline[i].cx = on_grid(point.cx, scale);
        outline[i].cy = on_grid(point.cy, scale);
    }
    const float flatness = 0.06F; /* pixels that a curve's straight pieces may stray */
    stbtt__bitmap bitmap = {image->width, image->height, image->pitch, typeface->pixels};
    if (image->width > 0 && image->height > 0)
        stbtt_Rasterize(&bitmap, flatness, outline, count, 1.0F / GRID, 1.0F / GRID, 0, 0,
                        image->left, -image->top, true, NULL);
    stbtt_FreeShape(font, outline);
    return true;
}
