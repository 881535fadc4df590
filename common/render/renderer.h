/* From a canvas to OpenGL. Every call needs a current context. */
#ifndef KN_RENDERER_H
#define KN_RENDERER_H

#include "base/error.h"
#include "draw/canvas.h"

/* Zero is the legacy renderer, ready for use. What it makes in OpenGL goes with the context. */
typedef struct Renderer {
    int largest_texture; /* its side; OpenGL 1.1 on Windows allows only 1024 */
    unsigned atlas_texture;
    uint64_t atlas_version;
    unsigned disc_program; /* 0 draws triangle fans */
    bool stamps;           /* whether very many discs are painted by stamp.h, and not by OpenGL */
} Renderer;

typedef enum RendererKind { AUTO_RENDERER, LEGACY_RENDERER, SHADER_RENDERER } RendererKind;
#define RENDERER_NAMES "auto|legacy|shader"

/* AUTO_RENDERER uses the shader if there are `many_discs` and the driver can run it. If OpenGL runs
 * in software, it uses stamp.h where that is faster still. */
bool kn_renderer_open(Renderer *renderer, RendererKind kind, bool many_discs, Error *error);

/* Draws into the present framebuffer. */
void kn_render(Renderer *renderer, const KnCanvas *c);

#endif
