/* The glyphs that have been needed so far, packed into one grey image. */
#ifndef KN_FONT_H
#define KN_FONT_H

#include <kinema.h>

enum { ATLAS_SIDE = 2048, LARGEST_GLYPH = 96 /* larger text is magnified */ };

typedef struct Glyph {
    uint32_t code;
    int size;
    int x, y, width, height; /* in the atlas */
    int left, top;           /* of the image, from the pen */
    int advance;
} Glyph;

typedef struct Atlas {
    uint8_t *pixels;
    int side;         /* of the corner that may be used, which is at most ATLAS_SIDE */
    int rows;         /* in use */
    uint64_t version; /* changes with the pixels */
} Atlas;

typedef struct Font Font;

Font *kn_font_open(void);
void kn_font_close(Font *font);
Glyph kn_font_glyph(Font *font, uint32_t code, int size);
const Atlas *kn_font_atlas(const Font *font);

/* For a driver with small textures. Call it before the first glyph. */
void kn_font_limit_atlas(Font *font, int largest_side);

/* Between pictures: starts afresh if the atlas is filling up. */
void kn_font_make_room(Font *font);

#endif
