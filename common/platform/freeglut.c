/* What freeglut adds to the GLUT of 1998. */
#include "platform/platform.h"

#include <GL/freeglut.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

static bool is_starting;
static jmp_buf no_display;

/* GLUT's error handler must not return. */
KN_PRINTF(1, 0) static void on_glut_error(const char *format, va_list args)
{
    if (is_starting)
        longjmp(no_display, 1);
    char text[512];
    vsnprintf(text, sizeof text, format, args);
    kn_print_error("cannot open a window: %s; --time T with --screenshot FILE needs none", text);
    exit(EXIT_TROUBLE);
}

bool kn_start_glut(void)
{
    if (!kn_may_have_display())
        return false;
    glutInitErrorFunc(on_glut_error);
    is_starting = true;
    if (setjmp(no_display))
        return false;
    /* GLUT gets none of our flags: it would swallow some. */
    char name[] = "kinema";
    char *argv[] = {name, NULL};
    int argc = 1;
    glutInit(&argc, argv);
    is_starting = false;
    return true;
}

void kn_run_glut(void (*on_close)(void))
{
    glutSetOption(GLUT_ACTION_ON_WINDOW_CLOSE, GLUT_ACTION_GLUTMAINLOOP_RETURNS);
    glutCloseFunc(on_close);
    glutMainLoop();
}

void kn_leave_glut(void)
{
    glutLeaveMainLoop();
}

void kn_toggle_full_screen(void)
{
    glutFullScreenToggle();
}
