/* What the current OpenGL context can do. */
#include "platform/platform.h"

#include <epoxy/gl.h>

bool kn_has_framebuffer_objects(void)
{
    return epoxy_gl_version() >= 30 || epoxy_has_gl_extension("GL_ARB_framebuffer_object") ||
           epoxy_has_gl_extension("GL_EXT_framebuffer_object");
}
