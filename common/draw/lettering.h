/* Laying out text. */
#ifndef KN_LETTERING_H
#define KN_LETTERING_H

#include "draw/canvas.h"

/* All that it takes to measure text, with no picture to draw it on. */
typedef struct Typesetter {
    Font *font;
    double unit; /* pixels in one point */
} Typesetter;

static inline Typesetter kn_typesetter(const KnCanvas *c)
{
    return (Typesetter){c->font, c->unit};
}

/* In pixels, for text of `size` points. */
double kn_text_width(const KnCanvas *c, double size, const char *text);

/* The height of a text in pixels, when it is broken into lines no wider than `width` pixels. */
double kn_paragraph_height(Typesetter typesetter, double width, double size, const char *text);

/* Draws those lines, with the top of the first at `corner`, and returns their height. The canvas
 * must have the pixel camera. */
double kn_paragraph(KnCanvas *c, KnVec corner, double width, KnStyle style, const char *text);

/* Turns "-0.00" into "0.00" wherever it stands. */
void kn_drop_negative_zeros(char *text);

#endif
