/* PNG files, with a scene in a text chunk whose keyword is "kinema". */
#ifndef KN_PNG_FILE_H
#define KN_PNG_FILE_H

#include <stdio.h>

#include "base/error.h"
#include "formats/image.h"

enum { PNG_FIRST_BYTE = 0x89 }; /* no text file starts with this */

typedef struct Png {
    Image image;
    uint8_t *alpha; /* one byte a pixel, 255 for opaque; only reading fills it in */
    char *scene;    /* NULL if it has none */
    size_t scene_size;
} Png;

/* Reads any kind of PNG. Transparent pixels are laid on `background`. Without
 * `keep_pixels` the image has a size but no pixels. */
bool kn_png_read(FILE *file, bool keep_pixels, KnColor background, Png *png, Error *error);
void kn_png_free(Png *png);

/* A failure to write shows in the stream's error flag. */
bool kn_png_write(FILE *file, const Png *png, Error *error);

#endif
