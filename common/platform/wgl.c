/* OpenGL with no window that anyone sees, on Windows. A driver is reached through a hidden window.
 * A computer with no driver has only OpenGL 1.1, which draws on a bitmap in memory. */
#include "platform/platform.h"

#include <stdlib.h>
#include <windows.h>

typedef struct Surface {
    HWND window;    /* either this */
    HBITMAP bitmap; /* or this */
    int width, height;
    HDC device;
    HGLRC context;
} Surface;

struct Context {
    Surface surface;
};

static void close_surface(Surface *surface)
{
    if (surface->context)
        wglDeleteContext(surface->context);
    if (surface->window) {
        ReleaseDC(surface->window, surface->device);
        DestroyWindow(surface->window);
    }
    if (surface->bitmap) {
        DeleteDC(surface->device);
        DeleteObject(surface->bitmap);
    }
    *surface = (Surface){0};
}

/* The new context takes over the textures of the old one, if there is one. */
static bool start_opengl(Surface *surface, DWORD draws_to, HGLRC old)
{
    const PIXELFORMATDESCRIPTOR wanted = {.nSize = sizeof wanted,
                                          .nVersion = 1,
                                          .dwFlags = PFD_SUPPORT_OPENGL | draws_to,
                                          .iPixelType = PFD_TYPE_RGBA,
                                          .cColorBits = 32};
    if (SetPixelFormat(surface->device, ChoosePixelFormat(surface->device, &wanted), &wanted))
        surface->context = wglCreateContext(surface->device);
    if (surface->context && (!old || wglShareLists(old, surface->context)) &&
        wglMakeCurrent(surface->device, surface->context))
        return true;
    close_surface(surface);
    return false;
}

static bool open_on_window(Surface *surface)
{
    const WNDCLASSA kind = {
        .style = CS_OWNDC, .lpfnWndProc = DefWindowProcA, .lpszClassName = "kinema hidden"};
    RegisterClassA(&kind);
    surface->window = CreateWindowA(kind.lpszClassName, "", WS_POPUP | WS_CLIPCHILDREN, 0, 0, 16,
                                    16, NULL, NULL, NULL, NULL);
    if (!surface->window)
        return false;
    surface->device = GetDC(surface->window);
    return start_opengl(surface, PFD_DRAW_TO_WINDOW | PFD_DOUBLEBUFFER, NULL);
}

static bool open_on_bitmap(Surface *surface, int width, int height, HGLRC old)
{
    const BITMAPINFO format = {.bmiHeader = {.biSize = sizeof format.bmiHeader,
                                             .biWidth = width,
                                             .biHeight = height,
                                             .biPlanes = 1,
                                             .biBitCount = 32}};
    void *pixels = NULL;
    *surface = (Surface){.bitmap = CreateDIBSection(NULL, &format, DIB_RGB_COLORS, &pixels, NULL, 0),
                         .width = width,
                         .height = height};
    if (!surface->bitmap)
        return false;
    surface->device = CreateCompatibleDC(NULL);
    SelectObject(surface->device, surface->bitmap);
    return start_opengl(surface, PFD_DRAW_TO_BITMAP | PFD_SUPPORT_GDI, old);
}

/* A hidden window's own pixels cannot be relied on, so it is of use only with framebuffer objects. */
Context *kn_context_open(Error *error)
{
    Context *context = kn_allocate(1, sizeof *context);
    if (open_on_window(&context->surface) && kn_has_framebuffer_objects())
        return context;
    close_surface(&context->surface);
    if (open_on_bitmap(&context->surface, 16, 16, NULL))
        return context;
    free(context);
    kn_set_error(error, "cannot start OpenGL without a window; add --window");
    return NULL;
}

bool kn_context_add_pixels(Context *context, int width, int height)
{
    Surface *old = &context->surface;
    Surface resized;
    if (old->width == width && old->height == height)
        return true;
    if (!open_on_bitmap(&resized, width, height, old->context))
        return false;
    close_surface(old);
    *old = resized;
    return true;
}

void kn_context_close(Context *context)
{
    if (context)
        close_surface(&context->surface);
    free(context);
}
