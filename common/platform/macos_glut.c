/* Apple's GLUT, which has none of freeglut's extensions but two of its own. */
#include "platform/platform.h"

#include <GL/glut.h>
#include <stdlib.h>

static bool is_running;
static void (*finish)(void);

bool kn_may_have_display(void)
{
    return true;
}

bool kn_start_glut(void)
{
    /* GLUT gets none of our flags: it would swallow some. */
    char name[] = "kinema";
    char *argv[] = {name, NULL};
    int argc = 1;
    glutInit(&argc, argv);
    return true;
}

void kn_leave_glut(void)
{
    is_running = false;
}

static void close_window(void)
{
    if (is_running)
        finish();
    kn_leave_glut();
}

/* glutMainLoop would never return. */
void kn_run_glut(void (*on_close)(void))
{
    finish = on_close;
    glutWMCloseFunc(close_window);
    atexit(close_window); /* Command-Q calls exit */
    is_running = true;
    while (is_running)
        glutCheckLoop();
}

/* Any other size ends the full screen. */
void kn_toggle_full_screen(void)
{
    static int old_width, old_height;
    if (old_width > 0) {
        glutReshapeWindow(old_width, old_height);
        old_width = 0;
    } else {
        old_width = glutGet(GLUT_WINDOW_WIDTH);
        old_height = glutGet(GLUT_WINDOW_HEIGHT);
        glutFullScreen();
    }
}

/* The system itself scales a window on a dense screen. */
ScreenRoom kn_screen_room(void)
{
    enum { MENU_BAR_AND_DOCK = 110 };
    return (ScreenRoom){glutGet(GLUT_SCREEN_WIDTH), glutGet(GLUT_SCREEN_HEIGHT) - MENU_BAR_AND_DOCK,
                        1};
}

/* Only Cocoa could tell any of the rest. So a long step cannot be cut short by a key. */
void kn_watch_window(void (*on_display_lost)(void))
{
    (void)on_display_lost;
}

bool kn_window_is_destroyed(void)
{
    return false;
}

MissedInput kn_next_missed_input(void)
{
    return (MissedInput){.kind = NOTHING_MISSED};
}

WaitingInput kn_peek_input(void)
{
    return (WaitingInput){0};
}
