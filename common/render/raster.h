/* A canvas painted by the processor, with no OpenGL.
 *
 * An OpenGL that runs in software does a graphics card's whole work for every pixel of every
 * layer. A canvas needs far less: most of its pixels are one plain colour. */
#ifndef KN_RASTER_H
#define KN_RASTER_H

#include "draw/canvas.h"

/* How the pixels lie in memory. */
typedef enum PixelOrder {
    RED_FIRST_FROM_BOTTOM, /* as OpenGL keeps a picture of its own */
    BLUE_FIRST_FROM_TOP    /* as a window system does */
} PixelOrder;

/* Zero is an empty one. Its memory is used again for the next picture. */
typedef struct Raster {
    int width, height;
    int row_length; /* in pixels, with some spare ones */
    PixelOrder order;
    Rgba *pixels;
    struct PieceList *pieces; /* one list for each band of rows */
    int band_count;
} Raster;

/* The result is the same on any number of threads. */
void kn_raster_paint(Raster *raster, const KnCanvas *c, PixelOrder order);
void kn_raster_free(Raster *raster);

#endif
