#include "render/software.h"

#include <epoxy/gl.h>
#include <string.h>

#include "platform/platform.h"

bool kn_opengl_runs_in_software(void)
{
    const char *driver = (const char *)glGetString(GL_RENDERER);
    return driver && (strstr(driver, "llvmpipe") || strstr(driver, "softpipe") ||
                      strstr(driver, "GDI Generic"));
}

/* OpenGL 1.1 has no other way. */
static void draw_pixels(const Raster *raster)
{
    glViewport(0, 0, raster->width, raster->height);
    glRasterPos2i(0, 0); /* the middle, since a position on the very corner may be clipped */
    glBitmap(0, 0, 0, 0, (float)raster->width / -2, (float)raster->height / -2, NULL);
    glDrawPixels(raster->width, raster->height, GL_RGBA, GL_UNSIGNED_BYTE, raster->pixels);
}

static void upload(Software *s)
{
    const Raster *raster = &s->raster;
    const GLenum format = raster->order == BLUE_FIRST_FROM_TOP ? GL_BGRA : GL_RGBA;
    if (!s->texture) {
        glGenTextures(1, &s->texture);
        glGenFramebuffers(1, &s->framebuffer);
    }
    glBindTexture(GL_TEXTURE_2D, s->texture);
    if (s->texture_width != raster->width || s->texture_height != raster->height ||
        s->texture_order != raster->order) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, raster->width, raster->height, 0, format,
                     GL_UNSIGNED_BYTE, NULL);
        s->texture_width = raster->width;
        s->texture_height = raster->height;
        s->texture_order = raster->order;
    }
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, raster->width, raster->height, format, GL_UNSIGNED_BYTE,
                    raster->pixels);
}

/* Mesa does a blit as a plain copy of memory, if both sides keep their pixels in the same order.
 * In any other order, or with glDrawPixels, it shades each pixel and takes ten times as long. */
static void blit(const Software *s, GLuint target)
{
    const int width = s->raster.width;
    const int height = s->raster.height;
    const int first_row = s->raster.order == BLUE_FIRST_FROM_TOP ? height : 0;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, s->framebuffer);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, s->texture, 0);
    glBlitFramebuffer(0, 0, width, height, 0, first_row, width, height - first_row,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target);
}

void kn_software_render(Software *software, const KnCanvas *c)
{
    const bool can_blit = kn_has_framebuffer_objects();
    GLint target = 0; /* which stands for the window */
    if (can_blit)
        glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
    kn_raster_paint(&software->raster, c,
                    can_blit && !target ? BLUE_FIRST_FROM_TOP : RED_FIRST_FROM_BOTTOM);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, software->raster.row_length);
    if (can_blit) {
        upload(software);
        blit(software, (GLuint)target);
    } else {
        draw_pixels(&software->raster);
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}
