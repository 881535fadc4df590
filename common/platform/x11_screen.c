/* How large the screen is, and how fine its pixels are. */
#include "platform/platform.h"

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <stdlib.h>

/* A desktop tells programs how large to draw in the resource Xft.dpi, where 96 is ordinary. */
static double density_of(Display *display)
{
    const char *text = XGetDefault(display, "Xft", "dpi");
    const double dpi = text ? strtod(text, NULL) : 0;
    return dpi >= 48 && dpi <= 768 ? dpi / 96 : 1;
}

/* A window manager gives the part that its bars leave free as x, y, width and height. */
static void leave_out_bars(Display *display, ScreenRoom *room)
{
    Atom type = None;
    int bits = 0;
    unsigned long count = 0;
    unsigned long unread = 0;
    unsigned char *data = NULL;
    XGetWindowProperty(display, DefaultRootWindow(display),
                       XInternAtom(display, "_NET_WORKAREA", False), 0, 4, False, XA_CARDINAL,
                       &type, &bits, &count, &unread, &data);
    const long *area = (const long *)(void *)data;
    if (area && bits == 32 && count == 4 && area[2] > 0 && area[3] > 0) {
        room->width = (int)fmin(room->width, (double)area[2]);
        room->height = (int)fmin(room->height, (double)area[3]);
    }
    XFree(data);
}

ScreenRoom kn_screen_room(void)
{
    Display *display = XOpenDisplay(NULL);
    if (!display)
        return (ScreenRoom){.density = 1};
    const int screen = DefaultScreen(display);
    ScreenRoom room = {DisplayWidth(display, screen), DisplayHeight(display, screen),
                       density_of(display)};
    leave_out_bars(display, &room);
    XCloseDisplay(display);
    return room;
}
