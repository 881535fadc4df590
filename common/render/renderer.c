/* The legacy renderer: fixed-function OpenGL 1.1, with a real triangle fan for each circle. The
 * shader renderer is the same but for its discs. With no graphics card, software.c takes over. */
#include "render/renderer.h"

#include <epoxy/gl.h>

#include "draw/fan.h"
#include "render/disc_shader.h"

bool kn_renderer_open(Renderer *renderer, RendererKind kind, bool many_discs, Error *error)
{
    *renderer = (Renderer){.is_software = kind == AUTO_RENDERER && kn_opengl_runs_in_software()};
    if (renderer->is_software) {
        renderer->largest_texture = ATLAS_SIDE;
        return true;
    }
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &renderer->largest_texture);
    if (kind == SHADER_RENDERER || (kind == AUTO_RENDERER && many_discs))
        renderer->disc_program = kn_disc_shader_build(error);
    return kind != SHADER_RENDERER || renderer->disc_program ||
           KN_FAIL_AT(error, "--renderer shader cannot run here, so use legacy or auto");
}

void kn_renderer_close(Renderer *renderer)
{
    kn_raster_free(&renderer->software.raster);
}

static void draw_vertices(GLenum mode, const Vertex *vertices, size_t count)
{
    glVertexPointer(2, GL_FLOAT, sizeof *vertices, &vertices->x);
    glTexCoordPointer(2, GL_FLOAT, sizeof *vertices, &vertices->u);
    glColorPointer(4, GL_UNSIGNED_BYTE, sizeof *vertices, &vertices->color);
    glDrawArrays(mode, 0, (GLsizei)count);
}

static void draw_fans(const Disc *discs, size_t count)
{
    Fan circle;
    for (size_t i = 0; i < count; i++) {
        kn_fan_circle(discs[i], &circle);
        draw_vertices(GL_TRIANGLE_FAN, circle.fan, (size_t)circle.segments + 2);
        draw_vertices(GL_TRIANGLE_STRIP, circle.rim, 2 * (size_t)circle.segments + 2);
    }
}

/* The atlas is mostly empty, so the texture holds only its top: a power of two of rows, as old
 * drivers need. The texture matrix stretches the glyphs' coordinates to suit. */
static void upload_atlas(const Atlas *atlas)
{
    int rows = 1;
    while (rows < atlas->rows)
        rows *= 2;
    glPixelStorei(GL_UNPACK_ROW_LENGTH, ATLAS_SIDE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_ALPHA8, atlas->side, rows, 0, GL_ALPHA, GL_UNSIGNED_BYTE,
                 atlas->pixels);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glMatrixMode(GL_TEXTURE);
    glLoadIdentity();
    glScalef((float)ATLAS_SIDE / (float)atlas->side, (float)ATLAS_SIDE / (float)rows, 1);
}

static void bind_atlas(Renderer *renderer, const Atlas *atlas)
{
    const bool is_new = !renderer->atlas_texture;
    if (is_new)
        glGenTextures(1, &renderer->atlas_texture);
    glBindTexture(GL_TEXTURE_2D, renderer->atlas_texture);
    if (is_new) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    }
    if (is_new || renderer->atlas_version != atlas->version)
        upload_atlas(atlas);
    renderer->atlas_version = atlas->version;
}

static void draw_glyphs(Renderer *renderer, const KnCanvas *c, const Shape *shape)
{
    bind_atlas(renderer, kn_font_atlas(c->font));
    glEnable(GL_TEXTURE_2D);
    glEnableClientState(GL_TEXTURE_COORD_ARRAY);
    draw_vertices(GL_TRIANGLES, c->vertices + shape->first, shape->count);
    glDisableClientState(GL_TEXTURE_COORD_ARRAY);
    glDisable(GL_TEXTURE_2D);
}

/* Light is added to what lies under it. Turned over it is ink, which multiplies. */
static void draw_light(const KnCanvas *c)
{
    /* A raster position on the very corner may be clipped, so start inside and slide there. */
    glRasterPos2i(1, 1);
    glBitmap(0, 0, 0, 0, (float)c->light.left - 1, 1, NULL);
    glPixelZoom((float)c->light.zoom, (float)-c->light.zoom);
    if (c->is_turned_over)
        glBlendFunc(GL_DST_COLOR, GL_ZERO);
    else
        glBlendFunc(GL_ONE, GL_ONE);
    glDrawPixels(c->light.width, c->light.height, GL_RGBA, GL_UNSIGNED_BYTE, c->light.pixels);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
}

static void draw_discs(const Renderer *renderer, const KnCanvas *c, const Shape *shape)
{
    if (renderer->disc_program)
        kn_disc_shader_draw(renderer->disc_program, c, shape);
    else
        draw_fans(c->discs + shape->first, shape->count);
}

static void begin_frame(const KnCanvas *c)
{
    glViewport(0, 0, c->width, c->height);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glOrtho(0, c->width, c->height, 0, -1, 1);
    const Rgba back = kn_rgba(c->background);
    glClearColor((float)back.r / 255, (float)back.g / 255, (float)back.b / 255, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_DITHER);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_COLOR_ARRAY);
}

void kn_render(Renderer *renderer, const KnCanvas *c)
{
    if (renderer->is_software) {
        kn_software_render(&renderer->software, c);
        return;
    }
    if (!glIsTexture(renderer->atlas_texture)) /* see kn_context_add_pixels */
        renderer->atlas_texture = 0;
    begin_frame(c);
    for (size_t i = 0; i < c->shape_count; i++) {
        const Shape *shape = &c->shapes[i];
        if (shape->kind == TRIANGLES)
            draw_vertices(GL_TRIANGLES, c->vertices + shape->first, shape->count);
        else if (shape->kind == GLYPHS)
            draw_glyphs(renderer, c, shape);
        else if (shape->kind == LIGHT)
            draw_light(c);
        else
            draw_discs(renderer, c, shape);
    }
}
