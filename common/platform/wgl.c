/* OpenGL with no window that anyone sees, on Windows. A driver is reached through a hidden window.
 * A computer with no driver has only OpenGL 1.1, which draws on a bitmap in memory. */
#include "platform/platform.h"

#include <stdlib.h>
#include <windows.h>

struct Context {
    HWND window;    /* either this */
    HBITMAP bitmap; /* or this */
    int width, height;
    HDC device;
    HGLRC context;
};

static void shut(Context *c)
{
    if (c->context)
        wglDeleteContext(c->context);
    if (c->window) {
        ReleaseDC(c->window, c->device);
        DestroyWindow(c->window);
    }
    if (c->bitmap) {
        DeleteDC(c->device);
        DeleteObject(c->bitmap);
    }
    *c = (Context){0};
}

static bool start_opengl(Context *c, DWORD draws_to)
{
    const PIXELFORMATDESCRIPTOR wanted = {.nSize = sizeof wanted,
                                          .nVersion = 1,
                                          .dwFlags = PFD_SUPPORT_OPENGL | draws_to,
                                          .iPixelType = PFD_TYPE_RGBA,
                                          .cColorBits = 32};
    if (SetPixelFormat(c->device, ChoosePixelFormat(c->device, &wanted), &wanted))
        c->context = wglCreateContext(c->device);
    if (c->context && wglMakeCurrent(c->device, c->context))
        return true;
    shut(c);
    return false;
}

static bool open_on_window(Context *c)
{
    const WNDCLASSA kind = {
        .style = CS_OWNDC, .lpfnWndProc = DefWindowProcA, .lpszClassName = "kinema hidden"};
    RegisterClassA(&kind);
    c->window = CreateWindowA(kind.lpszClassName, "", WS_POPUP | WS_CLIPCHILDREN, 0, 0, 16, 16,
                              NULL, NULL, NULL, NULL);
    if (!c->window)
        return false;
    c->device = GetDC(c->window);
    return start_opengl(c, PFD_DRAW_TO_WINDOW | PFD_DOUBLEBUFFER);
}

static bool open_on_bitmap(Context *c, int width, int height)
{
    const BITMAPINFO format = {.bmiHeader = {.biSize = sizeof format.bmiHeader,
                                             .biWidth = width,
                                             .biHeight = height,
                                             .biPlanes = 1,
                                             .biBitCount = 32}};
    void *pixels = NULL;
    *c = (Context){.bitmap = CreateDIBSection(NULL, &format, DIB_RGB_COLORS, &pixels, NULL, 0),
                   .width = width,
                   .height = height};
    if (!c->bitmap)
        return false;
    c->device = CreateCompatibleDC(NULL);
    SelectObject(c->device, c->bitmap);
    return start_opengl(c, PFD_DRAW_TO_BITMAP | PFD_SUPPORT_GDI);
}

/* A hidden window's own pixels cannot be relied on, so it is of use only with framebuffer objects.
 */
Context *kn_context_open(Error *error)
{
    Context *context = kn_allocate(1, sizeof *context);
    if (open_on_window(context) && kn_has_framebuffer_objects())
        return context;
    shut(context);
    if (open_on_bitmap(context, 16, 16))
        return context;
    free(context);
    kn_set_error(error, "cannot start OpenGL without a window; add --window");
    return NULL;
}

/* A context is tied to its bitmap, so another size needs another context. */
bool kn_context_add_pixels(Context *context, int width, int height)
{
    if (context->width == width && context->height == height)
        return true;
    Context resized;
    if (!open_on_bitmap(&resized, width, height))
        return false;
    shut(context);
    *context = resized;
    return true;
}

void kn_context_close(Context *context)
{
    if (context)
        shut(context);
    free(context);
}
