#include "draw/font.h"

#include <stdlib.h>
#include <string.h>

#include "draw/typeface.h"

enum { TABLE_SIZE = 4096 };

struct Font {
    Typeface *typeface;
    Atlas atlas;
    int shelf_x, shelf_y;
    int glyph_count;
    Glyph table[TABLE_SIZE]; /* a hash table; a glyph of size 0 is an empty place */
};

Font *kn_font_open(void)
{
    Font *font = kn_allocate(1, sizeof *font);
    font->typeface = kn_typeface_open();
    font->atlas.pixels = kn_allocate(ATLAS_SIDE, ATLAS_SIDE);
    font->atlas.side = ATLAS_SIDE;
    return font;
}

void kn_font_close(Font *font)
{
    kn_typeface_close(font->typeface);
    free(font->atlas.pixels);
    free(font);
}

const Atlas *kn_font_atlas(const Font *font)
{
    return &font->atlas;
}

void kn_font_limit_atlas(Font *font, int largest_side)
{
    font->atlas.side = largest_side < ATLAS_SIDE ? largest_side : ATLAS_SIDE;
}

void kn_font_make_room(Font *font)
{
    if (font->atlas.rows < font->atlas.side / 2 && font->glyph_count < TABLE_SIZE / 2)
        return;
    memset(font->table, 0, sizeof font->table);
    memset(font->atlas.pixels, 0, (size_t)font->atlas.rows * ATLAS_SIDE);
    font->atlas.rows = font->shelf_x = font->shelf_y = font->glyph_count = 0;
}

/* Left to right on shelves, with a clear pixel all round. */
static void shelve(Font *font, const GlyphImage *image, Glyph *glyph)
{
    const int width = image->width + 2;
    const int height = image->height + 2;
    if (font->shelf_x + width > font->atlas.side) {
        font->shelf_x = 0;
        font->shelf_y = font->atlas.rows;
    }
    if (image->width == 0 || font->shelf_y + height > font->atlas.side)
        return;
    glyph->x = font->shelf_x;
    glyph->y = font->shelf_y;
    glyph->width = width;
    glyph->height = height;
    for (ptrdiff_t row = 0; row < height - 2; row++)
        memcpy(font->atlas.pixels + (glyph->y + 1 + row) * ATLAS_SIDE + glyph->x + 1,
               image->pixels + row * image->pitch, (size_t)image->width);
    font->shelf_x += width;
    if (glyph->y + height > font->atlas.rows)
        font->atlas.rows = glyph->y + height;
    font->atlas.version++;
}

Glyph kn_font_glyph(Font *font, uint32_t code, int size)
{
    uint32_t place = (code * 131 + (uint32_t)size * 1009) % TABLE_SIZE;
    for (; font->table[place].size; place = (place + 1) % TABLE_SIZE)
        if (font->table[place].code == code && font->table[place].size == size)
            return font->table[place];

    Glyph glyph = {.code = code, .size = size};
    GlyphImage image;
    if (font->glyph_count == TABLE_SIZE - 1 ||
        !kn_typeface_draw(font->typeface, code, size, &image))
        return glyph;
    glyph.left = image.left - 1;
    glyph.top = image.top + 1;
    glyph.advance = image.advance;
    shelve(font, &image, &glyph);
    font->glyph_count++;
    font->table[place] = glyph;
    return glyph;
}
