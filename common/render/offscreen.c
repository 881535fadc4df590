#include "render/offscreen.h"

#include <epoxy/gl.h>
#include <string.h>

bool kn_target_open(Target *target, Context *context, int width, int height, Error *error)
{
    *target = (Target){.width = width, .height = height};
    /* An old driver draws on the context's own pixels. A window has some already. */
    if (!kn_has_framebuffer_objects())
        return !context || kn_context_add_pixels(context, width, height) ||
               KN_FAIL(error,
                       "this OpenGL driver cannot draw %dx%d pixels without a window; try a "
                       "smaller --size, or add --window",
                       width, height);
    glGenFramebuffers(1, &target->framebuffer);
    glGenRenderbuffers(1, &target->renderbuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, target->renderbuffer);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                              target->renderbuffer);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE &&
        glGetError() != GL_OUT_OF_MEMORY)
        return true;
    kn_target_close(target);
    return KN_FAIL(error, "OpenGL has no room for a picture of %dx%d; try a smaller --size", width,
                   height);
}

void kn_target_add_depth(Target *target)
{
    if (!target->framebuffer)
        return;
    glGenRenderbuffers(1, &target->depth_buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, target->depth_buffer);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH24_STENCIL8, target->width, target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER,
                              target->depth_buffer);
}

Image kn_target_read(const Target *target)
{
    const Image image = kn_image_new(target->width, target->height);
    /* OpenGL pads rows to four bytes unless told not to, which shears a width such as 333. */
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, image.width, image.height, GL_RGB, GL_UNSIGNED_BYTE, image.rgb);

    const size_t bytes = 3 * (size_t)image.width;
    uint8_t *spare = kn_allocate(bytes, 1);
    for (int top = 0, bottom = image.height - 1; top < bottom; top++, bottom--) {
        memcpy(spare, kn_pixel(&image, 0, top), bytes);
        memcpy(kn_pixel(&image, 0, top), kn_pixel(&image, 0, bottom), bytes);
        memcpy(kn_pixel(&image, 0, bottom), spare, bytes);
    }
    free(spare);
    return image;
}

void kn_target_close(Target *target)
{
    if (target->framebuffer) {
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glDeleteRenderbuffers(1, &target->renderbuffer);
        glDeleteRenderbuffers(1, &target->depth_buffer);
        glDeleteFramebuffers(1, &target->framebuffer);
    }
    *target = (Target){0};
}
