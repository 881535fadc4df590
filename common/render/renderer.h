/* From a canvas to OpenGL. Every call needs a current context. */
#ifndef KN_RENDERER_H
#define KN_RENDERER_H

#include "base/problem.h"
#include "draw/canvas.h"

/* Zero is a renderer that is ready for use. What it makes in OpenGL goes with the context. */
typedef struct Renderer {
    unsigned atlas_texture;
    uint64_t atlas_edition;
} Renderer;

/* Draws into the present framebuffer. */
void kn_render(Renderer *renderer, const KnCanvas *c);

#endif
