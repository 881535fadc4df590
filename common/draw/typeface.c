/* The typeface, by FreeType. */
#include "draw/typeface.h"

#include <ft2build.h>
#include <stdlib.h>
#include FT_FREETYPE_H

#include "base/embedded.h"
#include "base/error.h"

struct Typeface {
    FT_Library library;
    FT_Face face;
};

Typeface *kn_typeface_open(void)
{
    Typeface *typeface = kn_allocate(1, sizeof *typeface);
    const Embedded *file = &kn_embedded_fonts[0];
    if (FT_Init_FreeType(&typeface->library) ||
        FT_New_Memory_Face(typeface->library, (const FT_Byte *)file->bytes, (FT_Long)file->size, 0,
                           &typeface->face)) {
        kn_print_error("FreeType cannot open the built-in font");
        exit(EXIT_TROUBLE);
    }
    return typeface;
}

void kn_typeface_close(Typeface *typeface)
{
    FT_Done_FreeType(typeface->library);
    free(typeface);
}

/* Hinting changes between versions of FreeType, and reference pictures must not. */
bool kn_typeface_draw(Typeface *typeface, uint32_t code, int size, GlyphImage *image)
{
    if (FT_Set_Pixel_Sizes(typeface->face, 0, (FT_UInt)size) ||
        FT_Load_Char(typeface->face, code, FT_LOAD_RENDER | FT_LOAD_NO_HINTING))
        return false;
    const FT_GlyphSlotRec *slot = typeface->face->glyph;
    *image = (GlyphImage){.pixels = slot->bitmap.buffer,
                          .width = (int)slot->bitmap.width,
                          .height = (int)slot->bitmap.rows,
                          .pitch = slot->bitmap.pitch,
                          .left = slot->bitmap_left,
                          .top = slot->bitmap_top,
                          .advance = (int)((slot->advance.x + 32) / 64)};
    return true;
}
