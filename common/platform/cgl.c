/* OpenGL with no window, on macOS. */
#include "platform/platform.h"

#include <OpenGL/OpenGL.h>
#include <stdlib.h>

struct Context {
    CGLContextObj context;
};

/* With no profile named, this is OpenGL 2.1, which still has the fixed functions. */
Context *kn_context_open(Error *error)
{
    const CGLPixelFormatAttribute wanted[] = {kCGLPFAAllowOfflineRenderers, 0};
    CGLPixelFormatObj format = NULL;
    GLint found = 0;
    Context *context = kn_allocate(1, sizeof *context);
    if (CGLChoosePixelFormat(wanted, &format, &found) == kCGLNoError && format) {
        CGLCreateContext(format, NULL, &context->context);
        CGLDestroyPixelFormat(format);
    }
    if (context->context && CGLSetCurrentContext(context->context) == kCGLNoError)
        return context;
    kn_context_close(context);
    kn_set_error(error, "cannot start OpenGL without a window; add --window");
    return NULL;
}

/* Every Mac has framebuffer objects, so this is never needed. */
bool kn_context_add_pixels(Context *context, int width, int height)
{
    (void)context, (void)width, (void)height;
    return false;
}

void kn_context_close(Context *context)
{
    if (context && context->context) {
        CGLSetCurrentContext(NULL);
        CGLDestroyContext(context->context);
    }
    free(context);
}
