/* The input that GLUT drops. It reads every event of its own connection to the X server, so we ask
 * for ours on a second one. */
#include "platform/x11_input.h"

#include <X11/XKBlib.h>
#include <X11/Xutil.h>
#include <ctype.h>

#include "platform/system.h"

static Display *listener;

void kn_listen_to_window(Display *display, Window window)
{
    XkbSetDetectableAutoRepeat(display, True, NULL);
    XSync(display, False); /* so that the window is there for the other connection */
    listener = XOpenDisplay(DisplayString(display));
    if (!listener)
        return;
    XkbSetDetectableAutoRepeat(listener, True, NULL);
    XSelectInput(listener, window, KeyPressMask | KeyReleaseMask | FocusChangeMask);
    XFlush(listener);
}

/* X gives each key the code of its place, plus 8. */
enum { CODE_OFFSET = 8, CODE_OF_A = 38, MIDDLE_ROW_KEYS = 11 };

/* The symbol of an ASCII character is its code. */
static KeySym symbol_at(const XKeyEvent *event, unsigned code, unsigned state)
{
    KeySym symbol = NoSymbol;
    unsigned used = 0;
    XkbLookupKeySym(event->display, (KeyCode)code, state, &used, &symbol);
    return symbol;
}

/* It looks at the middle row of the layout that is in use, with no Shift. */
static bool has_latin_letters(const XKeyEvent *event)
{
    const unsigned layout_alone = XkbBuildCoreState(0U, XkbGroupForCoreState(event->state));
    for (unsigned i = 0; i < MIDDLE_ROW_KEYS; i++) {
        const KeySym symbol = symbol_at(event, CODE_OF_A + i, layout_alone);
        if (symbol >= 'a' && symbol <= 'z')
            return true;
    }
    return false;
}

int kn_key_by_position(XKeyEvent *event)
{
    const int key = kn_american_key(event->keycode - CODE_OFFSET);
    /* GLUT does pass a digit or a comma on, and it must not count twice. */
    const bool reaches_glut = !isalpha(key) && symbol_at(event, event->keycode, event->state) < 128;
    return key && !reaches_glut && !has_latin_letters(event) ? key : 0;
}

MissedInput kn_next_missed_input(void)
{
    while (listener && XPending(listener)) {
        XEvent event;
        XNextEvent(listener, &event);
        if (event.type == MappingNotify)
            XRefreshKeyboardMapping(&event.xmapping);
        if (event.type == FocusOut && event.xfocus.detail != NotifyInferior)
            return (MissedInput){.kind = FOCUS_LOST};
        const bool is_press =
            event.type == KeyPress && !(event.xkey.state & (ControlMask | Mod1Mask));
        const int key = is_press || event.type == KeyRelease ? kn_key_by_position(&event.xkey) : 0;
        if (key)
            return (MissedInput){is_press ? KEY_PRESSED : KEY_RELEASED, key};
    }
    return (MissedInput){.kind = NOTHING_MISSED};
}
