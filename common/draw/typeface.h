/* The built-in font's outlines, turned into grey pixels one character at a time. GLUT's own fonts
 * need a display, so they could not serve a headless picture. */
#ifndef KN_TYPEFACE_H
#define KN_TYPEFACE_H

#include <kinema.h>

typedef struct GlyphImage {
    const uint8_t *pixels; /* they last until the next character is drawn */
    int width, height;
    int pitch;     /* bytes from one row to the next */
    int left, top; /* from the pen, with y up */
    int advance;
} GlyphImage;

typedef struct Typeface Typeface;

Typeface *kn_typeface_open(void);
void kn_typeface_close(Typeface *typeface);

/* `size` is in pixels. False if the character cannot be drawn. */
bool kn_typeface_draw(Typeface *typeface, uint32_t code, int size, GlyphImage *image);

#endif
