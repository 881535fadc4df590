/* The one file that knows GLUT. It passes the clock, the keys and the mouse on to the player. For
 * GLUT with nothing round it, read demos/minimal/ first. */
#include <epoxy/gl.h> /* before GLUT, which would bring the system's own */

#include <GL/freeglut.h>
#include <ctype.h>
#include <setjmp.h>
#include <stdarg.h>

#include "app/controls.h"
#include "app/lessons.h"
#include "app/sudden_end.h"
#include "base/count.h"
#include "sim/demo.h"

enum { FRAME_MS = 16, WHEEL_UP = 3, WHEEL_DOWN = 4 };

/* A key that is held down repeats, as a release with a press right after it. glutIgnoreKeyRepeat
 * would hide that, but it also drops real presses when frames are slow. So a release counts only
 * if no press follows within this many seconds. */
static const double repeat_gap = 0.005;

/* GLUT's callbacks carry no pointer of ours. */
static struct {
    Player player;
    int status;
    bool finished;
    int released_key;
    double released_at;
    bool probing;
    jmp_buf no_display;
} window;

/* GLUT's error handler must not return. */
KN_PRINTF(1, 0) static void on_glut_error(const char *format, va_list args)
{
    if (window.probing)
        longjmp(window.no_display, 1);
    char text[512];
    vsnprintf(text, sizeof text, format, args);
    kn_print_error("cannot open a window: %s; --time T with --screenshot FILE needs none", text);
    exit(EXIT_TROUBLE);
}

bool kn_find_display(void)
{
    if (!kn_may_have_display())
        return false;
    glutInitErrorFunc(on_glut_error);
    window.probing = true;
    if (setjmp(window.no_display))
        return false;
    /* GLUT gets none of our flags: it would swallow some. */
    char name[] = "kinema";
    char *argv[] = {name, NULL};
    int argc = 1;
    glutInit(&argc, argv);
    window.probing = false;
    return true;
}

/* Also the close callback, which is the last place where the context is current. */
static void finish(void)
{
    if (window.finished)
        return;
    window.finished = true;
    window.status = kn_player_finish(&window.player);
}

static void confirm_release(void)
{
    if (window.released_key)
        kn_key_up(&window.player, window.released_key);
    window.released_key = 0;
}

/* There is one chain of timers, started once. Timers cannot be cancelled, so starting one at each
 * resume would make the demo faster every time. */
static void on_timer(int unused)
{
    Player *player = &window.player;
    if (window.finished)
        return;
    glutTimerFunc(FRAME_MS, on_timer, unused);
    kn_check_window();
    if (kn_now() > window.released_at + repeat_gap)
        confirm_release();
    if (!player->quit)
        kn_player_tick(player, kn_now());
    if (player->quit) {
        finish();
        glutLeaveMainLoop();
        return;
    }
    if (player->toggle_full_screen)
        glutFullScreenToggle();
    if (player->redraw)
        glutPostRedisplay();
    player->redraw = player->toggle_full_screen = false;
}

static void on_display(void)
{
    App *app = window.player.app;
    const Moment moment = kn_moment(&app->timeline, window.player.fraction);
    kn_draw_picture(app->painter.canvas, &app->timeline, &moment, &window.player.live);
    kn_render(&app->painter.renderer, app->painter.canvas);
    glutSwapBuffers();
}

static void on_reshape(int width, int height)
{
    View *view = &window.player.app->timeline.scene.view;
    view->width = (int)kn_clamp(width, SMALLEST_SIDE, LARGEST_SIDE);
    view->height = (int)kn_clamp(height, SMALLEST_SIDE, LARGEST_SIDE);
}

static void key_down(int key)
{
    if (key != window.released_key || kn_now() > window.released_at + repeat_gap)
        confirm_release();
    window.released_key = 0;
    kn_key_down(&window.player, key);
}

static void on_key(unsigned char key, int x, int y)
{
    (void)x, (void)y;
    if (!(glutGetModifiers() & (GLUT_ACTIVE_CTRL | GLUT_ACTIVE_ALT)))
        key_down(tolower(key));
}

static void on_key_up(unsigned char key, int x, int y)
{
    (void)x, (void)y;
    confirm_release();
    window.released_key = tolower(key);
    window.released_at = kn_now();
}

static void on_special_key(int key, int x, int y)
{
    static const int names[][2] = {{GLUT_KEY_LEFT, KEY_LEFT},
                                   {GLUT_KEY_RIGHT, KEY_RIGHT},
                                   {GLUT_KEY_UP, KEY_UP},
                                   {GLUT_KEY_DOWN, KEY_DOWN},
                                   {GLUT_KEY_F1, KEY_F1}};
    (void)x, (void)y;
    for (int i = 0; i < KN_COUNT(names); i++)
        if (names[i][0] == key)
            key_down(names[i][1]);
}

static void on_mouse(int button, int state, int x, int y)
{
    if (button == GLUT_LEFT_BUTTON && state == GLUT_DOWN)
        kn_pointer_down(&window.player, kn_vec(x, y));
    else if (button == GLUT_LEFT_BUTTON)
        kn_pointer_up(&window.player, kn_vec(x, y));
    else if (state == GLUT_DOWN && (button == WHEEL_UP || button == WHEEL_DOWN))
        kn_wheel(&window.player, kn_vec(x, y), button == WHEEL_UP ? 1 : -1);
}

static void on_motion(int x, int y)
{
    kn_pointer_move(&window.player, kn_vec(x, y));
}

/* Each entry's value is the key that does the same. */
static void on_menu(int key)
{
    kn_command(&window.player, key);
}

static void add_entry(const char *label, const char *does, int key)
{
    char text[160];
    snprintf(text, sizeof text, "%s   (%s)", does, label);
    glutAddMenuEntry(text, key);
}

static void on_lesson(int index)
{
    kn_player_open_lesson(&window.player, index);
}

/* Returns its number, or 0 if the demo has no lessons. GLUT's font has only ASCII, so the entries
 * are names rather than titles. */
static int build_lesson_menu(const KnDemo *demo)
{
    int menu = 0;
    for (int i = -1; kn_next_lesson(demo, &i);) {
        if (!menu)
            menu = glutCreateMenu(on_lesson);
        glutAddMenuEntry(demo->lessons[i].name, i);
    }
    return menu;
}

static void build_menu(const KnDemo *demo)
{
    const int lessons = build_lesson_menu(demo);
    glutCreateMenu(on_menu);
    if (lessons)
        glutAddSubMenu("lessons", lessons);
    Binding b;
    for (int i = -1; kn_next_binding(demo, &i, &b);) {
        const char *choices = kn_setting(demo, 0).choices;
        for (int n = 0; b.command.action == PICK && n < kn_list_count(choices) && n < 9; n++) {
            char does[128];
            snprintf(does, sizeof does, "%s %s", b.does, kn_list_item(choices, n).text);
            add_entry((char[]){b.keys[n], '\0'}, does, b.keys[n]);
        }
        if (b.command.action != PICK && b.command.action != CROSSHAIR &&
            b.command.action != BUTTON && b.command.action != NO_ACTION)
            add_entry(b.label, b.does, b.keys[0]);
    }
    glutAttachMenu(GLUT_RIGHT_BUTTON);
}

int kn_run_window(App *app)
{
    char title[128];
    snprintf(title, sizeof title, "kinema: %s", app->demo->name);
    glutSetOption(GLUT_ACTION_ON_WINDOW_CLOSE, GLUT_ACTION_GLUTMAINLOOP_RETURNS);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE);
    glutInitWindowSize(app->timeline.scene.view.width, app->timeline.scene.view.height);
    glutCreateWindow(title);
    window.player.app = app;
    kn_watch_for_sudden_end(&window.player);

    Error error;
    if (!kn_app_start(app, true, &error))
        return kn_report_trouble(&error);
    kn_player_start(&window.player, app, kn_now());
    glutDisplayFunc(on_display);
    glutReshapeFunc(on_reshape);
    glutKeyboardFunc(on_key);
    glutKeyboardUpFunc(on_key_up);
    glutSpecialFunc(on_special_key);
    glutMouseFunc(on_mouse);
    glutMotionFunc(on_motion);
    glutCloseFunc(finish);
    build_menu(app->demo);
    glutTimerFunc(0, on_timer, 0);
    glutMainLoop();
    return window.status;
}
