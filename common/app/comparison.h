/* Holds a reference picture against one of ours, and reports how they differ. */
#ifndef KN_COMPARISON_H
#define KN_COMPARISON_H

#include "draw/camera.h"
#include "formats/png_file.h"
#include "platform/platform.h"

typedef struct PictureComparison {
    const char *name; /* of the reference */
    const Png *reference;
    int tolerance;

    /* Makes our picture at a size. Where it is given a camera, it may fill that in, and then the
     * report names places in the world too. */
    bool (*paint)(void *data, int width, int height, Image *image, Camera *camera, Error *error);
    void *data;
    int own_width, own_height; /* at which it is first held against the whole reference */
    int width, height;         /* of a window to look for in the reference, at scale 1 */
    KnColor background;

    bool color_is_one_thing; /* false among text, scenery or a crowd */
    const char *size_advice; /* what to try if no such window is found */
    const char *advice;      /* NULL, or what to try if the pictures differ */
} PictureComparison;

/* Prints the verdict, completes the diff file if it is open, and returns the exit status. */
int kn_compare_pictures(const PictureComparison *comparison, OutFile *diff, FILE *message_stream);

/* For --compare. Transparent pixels are laid on `background`. */
bool kn_read_reference(const char *name, KnColor background, Png *reference, Error *error);

#endif
