/* GLUT's windows and callbacks. Only the newest window is watched. */
#include <GL/freeglut.h>

#include "watch/stand_in/glut.h"
#include "watch/stand_in/matrices.h"

enum { SCREEN_WIDTH = 1280, SCREEN_HEIGHT = 720 };

Window kn_window;

static int newest_window, current_window;
static int first_width = 300, first_height = 300;
static unsigned display_mode;

/* ---- The window -------------------------------------------------------------------------- */

void glutInitDisplayMode(unsigned int displayMode)
{
    display_mode = displayMode;
    kn_habits.has_two_buffers = display_mode & GLUT_DOUBLE;
}

void glutInitWindowSize(int width, int height)
{
    if (width > 0 && height > 0) {
        first_width = width;
        first_height = height;
    }
}

static void set_size(int width, int height)
{
    if (width > MAX_WINDOW_SIDE || height > MAX_WINDOW_SIDE)
        kn_cannot_follow("its window is more than 8192 pixels wide or high");
    kn_habits.width = width;
    kn_habits.height = height;
    kn_window.needs_reshape = true;
}

int glutCreateWindow(const char *title)
{
    (void)title;
    kn_window = (Window){0};
    set_size(first_width, first_height);
    kn_reset_matrices();
    kn_open_picture();
    glViewport(0, 0, first_width, first_height);
    current_window = ++newest_window;
    return current_window;
}

int glutCreateSubWindow(int window, int x, int y, int width, int height)
{
    (void)window, (void)x, (void)y, (void)width, (void)height;
    kn_cannot_follow("it draws in subwindows");
}

void glutDestroyWindow(int window)
{
    if (window == newest_window)
        kn_window = (Window){0};
}

int glutGetWindow(void)
{
    return current_window;
}

void glutSetWindow(int window)
{
    current_window = window;
}

void glutReshapeWindow(int width, int height)
{
    if (width <= 0 || height <= 0 || (width == kn_habits.width && height == kn_habits.height))
        return;
    set_size(width, height);
    kn_resize_picture();
}

void glutFullScreen(void)
{
    glutReshapeWindow(SCREEN_WIDTH, SCREEN_HEIGHT);
}

int glutEnterGameMode(void)
{
    glutInitWindowSize(SCREEN_WIDTH, SCREEN_HEIGHT);
    return glutCreateWindow("");
}

void glutPostRedisplay(void)
{
    kn_window.needs_display = true;
}

void glutPostWindowRedisplay(int window)
{
    kn_window.needs_display |= window == newest_window;
}

void glutSwapBuffers(void)
{
    kn_note_swap();
}

int glutGet(GLenum query)
{
    switch (query) {
    case GLUT_ELAPSED_TIME:
        return (int)(kn_read_clock() / MILLISECOND);
    case GLUT_WINDOW_WIDTH:
        return kn_habits.width;
    case GLUT_WINDOW_HEIGHT:
        return kn_habits.height;
    case GLUT_INIT_WINDOW_WIDTH:
        return first_width;
    case GLUT_INIT_WINDOW_HEIGHT:
        return first_height;
    case GLUT_SCREEN_WIDTH:
        return SCREEN_WIDTH;
    case GLUT_SCREEN_HEIGHT:
        return SCREEN_HEIGHT;
    case GLUT_WINDOW_DOUBLEBUFFER:
        return (display_mode & GLUT_DOUBLE) != 0;
    case GLUT_DISPLAY_MODE_POSSIBLE:
    case GLUT_WINDOW_RGBA:
        return 1;
    default:
        return 0;
    }
}

/* ---- Its callbacks ----------------------------------------------------------------------- */

static void note_callbacks(void)
{
    kn_habits.takes_clicks |= kn_window.mouse != NULL;
    kn_habits.takes_keys |= kn_window.key_down || kn_window.key_up;
    kn_habits.takes_special_keys |= kn_window.special_down || kn_window.special_up;
}

#define SETTER(name, field)                         \
    void name(__typeof__(kn_window.field) callback) \
    {                                               \
        if (current_window == newest_window)        \
            kn_window.field = callback;             \
        note_callbacks();                           \
    }

SETTER(glutDisplayFunc, display)
SETTER(glutReshapeFunc, reshape)
SETTER(glutVisibilityFunc, visibility)
SETTER(glutWindowStatusFunc, status)
SETTER(glutMouseFunc, mouse)
SETTER(glutPassiveMotionFunc, hover)
SETTER(glutKeyboardFunc, key_down)
SETTER(glutKeyboardUpFunc, key_up)
SETTER(glutSpecialFunc, special_down)
SETTER(glutSpecialUpFunc, special_up)
