/* The straight edges at which a picture's background ends. */
#ifndef KN_EDGES_H
#define KN_EDGES_H

#include "render/pixels.h"

/* How far each pixel is from the colour of the background, from 0 to 255. */
typedef struct Mask {
    int width, height;
    uint8_t *contrast;
} Mask;

/* If `alpha` is not NULL, only opaque pixels are background. Give `contrast` to free(). */
Mask kn_mask_new(const Image *image, const uint8_t *alpha, KnColor background);

/* The share of an area that is background, from 0 to 1. Outside the picture nothing is. */
double kn_background_share(const Mask *mask, Rectangle area);

/* An edge is named by the side of the background that it is on. It lies between pixels: a left
 * edge at 5 has background in column 5, and a right edge at 5 has it in column 4. */
typedef enum Side { LEFT_SIDE, RIGHT_SIDE, TOP_SIDE, BOTTOM_SIDE, SIDE_COUNT } Side;

/* Whether there is an edge at `place`, for `length` pixels from `start`. Things may lie against it,
 * and the picture's own border counts as an edge. */
bool kn_is_edge(const Mask *mask, Side side, int place, int start, int length);

/* Blur makes the background end early. This moves an edge outward, by `furthest` at most, to where
 * the contrast has risen half way. */
int kn_unblur_edge(const Mask *mask, Side side, int place, int start, int length, int furthest);

enum { MOST_EDGES = 16 };

typedef struct Edges {
    int count;
    int place[MOST_EDGES];
} Edges;

/* The picture's border, and the few places with most pixels of edge: at least `shortest`. This
 * fills no more than half of the list. */
Edges kn_likely_edges(const Mask *mask, Side side, int shortest);

/* The longest stretch of a row that holds no background. */
Rectangle kn_longest_bar(const Mask *mask, int y);

#endif
