/* From a timeline to pixels, with or without a window. */
#ifndef KN_PAINTER_H
#define KN_PAINTER_H

#include "app/stillness.h"
#include "base/buffer.h"
#include "formats/png_file.h"
#include "render/offscreen.h"
#include "render/renderer.h"
#include "sim/timeline.h"

/* Zero is a painter that has started nothing yet. */
typedef struct Painter {
    KnCanvas *canvas;
    Renderer renderer;
    Context *context;    /* NULL if it uses a window's */
    Stillness stillness; /* of the pictures in a window */
} Painter;

/* `in_window` says that the window's context is current. */
bool kn_painter_start(Painter *painter, bool in_window, RendererKind kind, bool many_discs,
                      Error *error);
void kn_painter_close(Painter *painter);

/* The present step, without the notices and such that only a live window shows. */
void kn_draw_screenshot(KnCanvas *c, Timeline *timeline);

/* The text of the scene that leads to that picture. */
Buffer kn_screenshot_scene(const Timeline *timeline);

/* That picture as pixels. */
bool kn_paint(Painter *painter, Timeline *timeline, Image *image, Error *error);

/* Both together, as a PNG. */
bool kn_write_screenshot(Painter *painter, Timeline *timeline, FILE *file, Error *error);

#endif
