/* What Xlib can tell about the end of GLUT's window, and GLUT cannot. */
#include "platform/platform.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <ctype.h>
#include <epoxy/glx.h>
#include <stdlib.h>

#include "base/text.h"
#include "platform/x11_input.h"

/* Xlib's handlers carry no pointer of ours. */
static struct {
    Display *display;
    Window window;
    Atom close_message;
    void (*on_display_lost)(void);
    XErrorHandler usual_error_handler;
    bool destroyed;
    bool has_error;
    XErrorEvent first_error;
} watched;

bool kn_may_have_display(void)
{
    return getenv("DISPLAY") != NULL;
}

static int on_connection_error(Display *display)
{
    (void)display;
    watched.on_display_lost();
    return 0;
}

/* Once the window is gone, requests fail in many ways, some of them GLX's own. Xlib's usual handler
 * would end the program there and then, with the outputs unfinished. So an error is only noted
 * here, until kn_window_is_destroyed can tell whether that was its cause. */
static int on_request_error(Display *display, XErrorEvent *error)
{
    (void)display;
    if (error->error_code == BadWindow && error->resourceid == watched.window)
        watched.destroyed = true;
    if (!watched.has_error)
        watched.first_error = *error;
    watched.has_error = true;
    return 0;
}

void kn_watch_window(void (*on_display_lost)(void))
{
    watched.display = glXGetCurrentDisplay();
    if (!watched.display) /* a GLUT that was built for Wayland */
        return;
    watched.window = glXGetCurrentDrawable();
    watched.on_display_lost = on_display_lost;
    XSetIOErrorHandler(on_connection_error);
    watched.usual_error_handler = XSetErrorHandler(on_request_error);
    watched.close_message = XInternAtom(watched.display, "WM_DELETE_WINDOW", False);
    kn_listen_to_window(watched.display, watched.window);
}

/* GLUT drops the event that would say so. Any question about the window fails if it is gone. */
bool kn_window_is_destroyed(void)
{
    int count = 0;
    if (watched.display && !watched.destroyed)
        XFree(XListProperties(watched.display, watched.window, &count));
    if (watched.has_error && !watched.destroyed)
        watched.usual_error_handler(watched.display, &watched.first_error);
    return watched.destroyed;
}

typedef struct Queue {
    bool close;
    int key_count;
    XKeyEvent keys[MAX_WAITING_KEYS];
} Queue;

/* Xlib shows this each waiting event. Answering False leaves the event in the queue. */
static Bool note_event(Display *display, XEvent *event, XPointer data)
{
    (void)display;
    Queue *queue = (Queue *)(void *)data;
    if (event->type == ClientMessage && (Atom)event->xclient.data.l[0] == watched.close_message)
        queue->close = true;
    if (event->type == KeyPress && !(event->xkey.state & (ControlMask | Mod1Mask)) &&
        queue->key_count < MAX_WAITING_KEYS)
        queue->keys[queue->key_count++] = event->xkey;
    return False;
}

WaitingInput kn_peek_input(void)
{
    Queue queue = {0};
    XEvent unused;
    if (watched.display)
        XCheckIfEvent(watched.display, &unused, note_event, (XPointer)&queue);
    WaitingInput input = {.close = queue.close};
    for (int i = 0; i < queue.key_count; i++) {
        char character = (char)kn_key_by_position(&queue.keys[i]);
        if (character || XLookupString(&queue.keys[i], &character, 1, NULL, NULL) == 1)
            kn_append(input.keys, sizeof input.keys, "%c", tolower((unsigned char)character));
    }
    return input;
}
