/* Laying out text. */
#ifndef KN_LETTERING_H
#define KN_LETTERING_H

#include "draw/canvas.h"

/* In pixels, for text of `size` points. */
double kn_text_width(const KnCanvas *c, double size, const char *text);

/* Breaks text into lines no wider than `width` pixels, the first with its top at `corner`, and
 * returns their height. It draws them only if asked. For the pixel camera. */
double kn_paragraph(KnCanvas *c, KnVec corner, double width, KnStyle style, const char *text,
                    bool draw);

/* Turns "-0.00" into "0.00" wherever it stands. */
void kn_drop_negative_zeros(char *text);

#endif
