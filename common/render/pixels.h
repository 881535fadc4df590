/* Small jobs on the pixels of a picture. */
#ifndef KN_PIXELS_H
#define KN_PIXELS_H

#include "formats/image.h"

/* Whole pixels, counted from the top left of a picture. */
typedef struct Rectangle {
    int x, y, width, height;
} Rectangle;

static inline int kn_clamp_index(int index, int size)
{
    return index < 0 ? 0 : index < size ? index : size - 1;
}

/* A place outside the picture gives the nearest pixel inside it. */
static inline const uint8_t *kn_nearest_pixel(const Image *image, int x, int y)
{
    return kn_pixel(image, kn_clamp_index(x, image->width), kn_clamp_index(y, image->height));
}

static inline KnColor kn_color_at(const Image *image, int x, int y)
{
    const uint8_t *rgb = kn_nearest_pixel(image, x, y);
    return (KnColor)rgb[0] << 16 | (KnColor)rgb[1] << 8 | rgb[2];
}

/* The largest difference in red, green or blue, from 0 to 255. */
static inline int kn_color_distance(KnColor a, KnColor b)
{
    int largest = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const int difference = abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff));
        if (difference > largest)
            largest = difference;
    }
    return largest;
}

#endif
