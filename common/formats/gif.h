/* A looping GIF, written a frame at a time with giflib. */
#ifndef KN_GIF_H
#define KN_GIF_H

#include <stdbool.h>
#include <stdio.h>

#include "formats/image.h"

typedef struct Gif Gif;

/* A failure to write shows in the stream's error flag. */
Gif *kn_gif_open(FILE *file, int width, int height);
void kn_gif_add(Gif *gif, const Image *frame, int centiseconds);

/* False if giflib failed along the way. */
bool kn_gif_close(Gif *gif);

#endif
