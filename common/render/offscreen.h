/* A place to draw where nobody sees it, from which the pixels can be read back. */
#ifndef KN_OFFSCREEN_H
#define KN_OFFSCREEN_H

#include "formats/image.h"
#include "platform/platform.h"

typedef struct Target {
    int width, height;
    unsigned framebuffer, renderbuffer, depth_buffer;
} Target;

/* Until the target is closed, drawing goes to it. `context` is NULL for the context of a window. */
bool kn_target_open(Target *target, Context *context, int width, int height, Error *error);

/* Adds a depth buffer and a stencil buffer, for a program that draws in three dimensions. */
void kn_target_add_depth(Target *target);

Image kn_target_read(const Target *target);
void kn_target_close(Target *target);

#endif
