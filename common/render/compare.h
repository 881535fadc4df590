/* Whether two pictures differ to a person's eye. docs/screenshots.md gives the rule and its
 * reasons. */
#ifndef KN_COMPARE_H
#define KN_COMPARE_H

#include <stdbool.h>

#include "formats/image.h"

enum { USUAL_PICTURE_TOLERANCE = 12 }; /* on a scale of 0 to 255 */

typedef struct Difference {
    bool differ;
    long bad_pixels;
    int worst; /* bad pixels in the worst window */
    int x, y;  /* its top left corner */
} Difference;

/* If `diff` is not NULL it gets a pale copy of `actual` with the bad pixels marked. Pictures of
 * different sizes differ everywhere. */
Difference kn_compare(const Image *expected, const Image *actual, Image *diff);

#endif
