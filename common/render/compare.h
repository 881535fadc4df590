/* Whether two pictures differ to a person's eye. docs/screenshots.md gives the rule and its
 * reasons. */
#ifndef KN_COMPARE_H
#define KN_COMPARE_H

#include <stdbool.h>

#include "render/pixels.h"

enum { USUAL_PICTURE_TOLERANCE = 12 }; /* on a scale of 0 to 255 */

typedef struct PictureRule {
    int tolerance; /* how far a colour may be off */
    int reach;     /* how far an edge may be off, in pixels: 1, unless the pictures are enlarged */
    /* NULL, or `actual` as a desktop would blur it by resizing it. Anything from the sharp picture
     * to this one will do. */
    const Image *blurred;
} PictureRule;

typedef struct Difference {
    bool differ;
    long bad_pixels;
    int worst; /* bad pixels in the worst window */
    int x, y;  /* its top left corner */

    /* The rest is filled in if the pictures differ, and have the same size. */
    Rectangle extent;     /* holds all the bad pixels */
    int peak_x, peak_y;   /* the pixel of the worst window that is furthest off */
    int tolerance_needed; /* the smallest at which they would match */
} Difference;

/* If `diff` is not NULL it gets a pale copy of `actual` with the bad pixels marked. Pictures of
 * different sizes differ everywhere. */
Difference kn_compare(const Image *expected, const Image *actual, PictureRule rule, Image *diff);

#endif
