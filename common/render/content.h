/* Finds a window's content in a screenshot of a desktop: the part that the program drew, without
 * the title bar, the border, the shadow and the wallpaper.
 *
 * It goes by the straight edges where the background ends, and is never shown the picture that the
 * content should hold. So it cannot slide a misplaced ball into place. */
#ifndef KN_CONTENT_H
#define KN_CONTENT_H

#include "formats/png_file.h"
#include "render/pixels.h"

/* How far a border, or its blur, may reach into the content. In pixels at scale 1. */
enum { CONTENT_RIM = 2 };

typedef struct Content {
    Rectangle area;
    double scale;
} Content;

/* Looks for `width` x `height` pixels of mostly `background`, at a scale from 0.5 to 4. */
bool kn_find_content(const Png *screenshot, int width, int height, KnColor background,
                     Content *content);

#endif
