/* What Windows can tell about GLUT's window, and GLUT cannot. Windows sends a window's messages to
 * one function. Ours takes the place of GLUT's, and passes most of them on. */
#include "platform/platform.h"

#include <windows.h>

#include <shellapi.h>
#include <windowsx.h>

#include "base/memory.h"
#include "base/text.h"
#include "platform/windows_console.h"
#include "platform/windows_keys.h"

enum { HELD_MESSAGES_WAIT = WM_APP }; /* a message of our own */

/* The function for messages carries no pointer of ours. */
static struct {
    HWND window;
    WNDPROC glut;
    bool is_in_step;   /* so GLUT's callbacks must not run */
    KN_LIST(MSG) held; /* until the step is over */
    int passed_on;     /* how many of those GLUT has had since */
} watched;

bool kn_may_have_display(void)
{
    return true;
}

/* ---- The screen ------------------------------------------------------------------------- */

/* These are real pixels, since windows.manifest says that we do our own scaling. */
ScreenRoom kn_screen_room(void)
{
    RECT room = {0};
    SystemParametersInfoA(SPI_GETWORKAREA, 0, &room, 0);
    HDC screen = GetDC(NULL);
    const int dpi = GetDeviceCaps(screen, LOGPIXELSX);
    ReleaseDC(NULL, screen);
    return (ScreenRoom){room.right - room.left, room.bottom - room.top, fmax(dpi / 96.0, 1)};
}

static void place_window(RECT place)
{
    SetWindowPos(watched.window, NULL, place.left, place.top, place.right - place.left,
                 place.bottom - place.top, SWP_NOZORDER | SWP_NOACTIVATE);
}

/* Windows puts each new window a little lower, even if its toolbar is then behind the task bar. */
static void move_into_view(void)
{
    MONITORINFO monitor = {.cbSize = sizeof monitor};
    GetMonitorInfoA(MonitorFromWindow(watched.window, MONITOR_DEFAULTTOPRIMARY), &monitor);
    const RECT room = monitor.rcWork;
    RECT place;
    GetWindowRect(watched.window, &place);
    OffsetRect(&place, max(min(0, room.right - place.right), room.left - place.left),
               max(min(0, room.bottom - place.bottom), room.top - place.top));
    place_window(place);
}

/* ---- Messages --------------------------------------------------------------------------- */

/* A file opens in a window of its own, as it does on the program's icon. This run is not lost. */
static void open_dropped_files(HDROP drop)
{
    enum { LONGEST = 4096, MOST_FILES = 8 };
    char program[LONGEST];
    char file[LONGEST];
    GetModuleFileNameA(NULL, program, LONGEST);
    for (UINT i = 0; i < MOST_FILES && DragQueryFileA(drop, i, file, LONGEST); i++) {
        char command[2 * LONGEST + 8];
        snprintf(command, sizeof command, "\"%s\" \"%s\"", program, file);
        STARTUPINFOA usual = {.cb = sizeof usual};
        PROCESS_INFORMATION started;
        if (CreateProcessA(program, command, NULL, NULL, FALSE, CREATE_NEW_CONSOLE, NULL, NULL,
                           &usual, &started)) {
            CloseHandle(started.hThread);
            CloseHandle(started.hProcess);
        }
    }
    DragFinish(drop);
}

/* Windows has already swapped the buttons of a left-handed mouse, and freeglut swaps them back. */
static UINT undo_swap(UINT kind)
{
    enum { LEFT_TO_RIGHT = WM_RBUTTONDOWN - WM_LBUTTONDOWN };
    const bool is_left = kind == WM_LBUTTONDOWN || kind == WM_LBUTTONUP;
    const bool is_right = kind == WM_RBUTTONDOWN || kind == WM_RBUTTONUP;
    if (!(is_left || is_right) || !GetSystemMetrics(SM_SWAPBUTTON))
        return kind;
    return is_left ? kind + LEFT_TO_RIGHT : kind - LEFT_TO_RIGHT;
}

/* The wheel's place is given on the screen, and freeglut takes it for one in the window. */
static LPARAM place_in_window(LPARAM on_screen)
{
    POINT place = {GET_X_LPARAM(on_screen), GET_Y_LPARAM(on_screen)};
    ScreenToClient(watched.window, &place);
    return MAKELPARAM(place.x, place.y);
}

static bool can_wait(UINT kind)
{
    return (kind >= WM_KEYFIRST && kind <= WM_CHAR) || kind == WM_KILLFOCUS ||
           (kind >= WM_MOUSEFIRST && kind <= WM_MOUSELAST) || kind == WM_MOUSELEAVE ||
           kind == WM_SIZE || kind == WM_CLOSE;
}

static LRESULT pass_to_glut(UINT kind, WPARAM first, LPARAM second)
{
    if (kn_take_key_message(kind, first, second))
        return 0;
    return CallWindowProcA(watched.glut, watched.window, undo_swap(kind), first,
                           kind == WM_MOUSEWHEEL ? place_in_window(second) : second);
}

static void remind_of_held_messages(void)
{
    if (watched.passed_on < watched.held.count)
        PostMessageA(watched.window, HELD_MESSAGES_WAIT, 0, 0);
    else
        watched.passed_on = watched.held.count = 0;
}

/* One at a time, since each may start another long step. */
static void pass_on_held_message(void)
{
    if (watched.held.count == 0)
        return;
    const MSG message = watched.held.item[watched.passed_on++];
    remind_of_held_messages();
    pass_to_glut(message.message, message.wParam, message.lParam);
}

static LRESULT CALLBACK on_message(HWND window, UINT kind, WPARAM first, LPARAM second)
{
    if (kind == WM_DPICHANGED) /* it was moved to another screen, and this is its size there */
        place_window(*(const RECT *)second);
    else if (kind == WM_DROPFILES)
        open_dropped_files((HDROP)first);
    else if (watched.is_in_step && can_wait(kind))
        KN_APPEND(watched.held, ((MSG){.message = kind, .wParam = first, .lParam = second}));
    else if (watched.is_in_step)
        return DefWindowProcA(window, kind, first, second);
    else if (kind == HELD_MESSAGES_WAIT)
        pass_on_held_message();
    else
        return pass_to_glut(kind, first, second);
    return 0;
}

void kn_watch_window(void (*on_display_lost)(void))
{
    (void)on_display_lost; /* here a display cannot be lost */
    watched.window = WindowFromDC(wglGetCurrentDC());
    move_into_view();
    watched.glut = (WNDPROC)SetWindowLongPtrA(watched.window, GWLP_WNDPROC, (LONG_PTR)on_message);
    DragAcceptFiles(watched.window, TRUE);
    kn_close_own_console();
}

/* Another program can only ask a window to close. */
bool kn_window_is_destroyed(void)
{
    return false;
}

/* Windows shows only the first message that waits. So all are taken, and ours are held. That also
 * keeps it from calling the window "not responding". */
WaitingInput kn_peek_input(void)
{
    watched.is_in_step = true;
    for (MSG message; PeekMessageA(&message, watched.window, 0, 0, PM_REMOVE);) {
        TranslateMessage(&message);
        DispatchMessageA(&message);
    }
    watched.is_in_step = false;
    remind_of_held_messages();

    WaitingInput input = {0};
    for (int i = watched.passed_on; i < watched.held.count; i++) {
        const MSG *held = &watched.held.item[i];
        input.close = input.close || held->message == WM_CLOSE;
        if (held->message == WM_KEYDOWN)
            kn_append(input.keys, sizeof input.keys, "%c",
                      kn_character_of_key(held->wParam, held->lParam));
    }
    return input;
}
