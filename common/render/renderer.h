/* From a canvas to OpenGL. Every call needs a current context. */
#ifndef KN_RENDERER_H
#define KN_RENDERER_H

#include "base/error.h"
#include "render/software.h"

/* Zero is the legacy renderer, ready for use. What it makes in OpenGL goes with the context. */
typedef struct Renderer {
    int largest_texture; /* its side; OpenGL 1.1 on Windows allows only 1024 */
    unsigned atlas_texture;
    uint64_t atlas_version;
    unsigned disc_program; /* 0 draws triangle fans */
    bool is_software;      /* if so, `software` draws it all */
    Software software;
} Renderer;

typedef enum RendererKind { AUTO_RENDERER, LEGACY_RENDERER, SHADER_RENDERER } RendererKind;
#define RENDERER_NAMES "auto|legacy|shader"

/* AUTO_RENDERER is the one of software.h where OpenGL runs in software. On a graphics card it uses
 * the shader if there are `many_discs` and the driver can run it. */
bool kn_renderer_open(Renderer *renderer, RendererKind kind, bool many_discs, Error *error);

/* Frees its memory. This needs no context. */
void kn_renderer_close(Renderer *renderer);

/* Draws into the present framebuffer. */
void kn_render(Renderer *renderer, const KnCanvas *c);

#endif
