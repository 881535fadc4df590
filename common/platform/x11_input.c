/* The input that GLUT drops. It reads every event of its own connection to the X server, so we ask
 * for ours on a second one. */
#include "platform/x11_input.h"

#include <X11/XKBlib.h>
#include <X11/Xutil.h>
#include <ctype.h>
#include <string.h>

#include "base/count.h"
#include "platform/platform.h"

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

/* The rows of an American keyboard, and the code that X gives the first key of each. */
static const struct {
    unsigned first_code;
    const char *keys;
} rows[] = {{10, "1234567890-="}, {24, "qwertyuiop[]"}, {38, "asdfghjkl;'"}, {52, "zxcvbnm,./"}};

static int american_key(unsigned code)
{
    for (int i = 0; i < KN_COUNT(rows); i++)
        if (code >= rows[i].first_code && code - rows[i].first_code < strlen(rows[i].keys))
            return rows[i].keys[code - rows[i].first_code];
    return 0;
}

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
    for (unsigned i = 0; i < strlen(rows[2].keys); i++) {
        const KeySym symbol = symbol_at(event, rows[2].first_code + i, layout_alone);
        if (symbol >= 'a' && symbol <= 'z')
            return true;
    }
    return false;
}

int kn_key_by_position(XKeyEvent *event)
{
    const int key = american_key(event->keycode);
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
