/* The renderer for an OpenGL that runs in software. The processor paints the whole picture with
 * raster.h, and OpenGL only copies it into the window. */
#ifndef KN_SOFTWARE_H
#define KN_SOFTWARE_H

#include "render/raster.h"

/* Zero is ready for use. */
typedef struct Software {
    Raster raster;
    unsigned texture, framebuffer; /* the picture goes through these on its way */
    int texture_width, texture_height;
    PixelOrder texture_order;
} Software;

/* Whether the current context has no graphics card behind it. */
bool kn_opengl_runs_in_software(void);

/* Draws into the present framebuffer. */
void kn_software_render(Software *software, const KnCanvas *c);

#endif
