/* The one file that knows GLUT. It passes the clock, the keys and the mouse on to the player. For
 * GLUT with nothing round it, read demos/minimal/ first. */
#include <GL/glut.h>
#include <ctype.h>

#include "app/controls.h"
#include "app/sudden_end.h"
#include "app/window_size.h"
#include "base/count.h"

enum { FRAME_MS = 16, WHEEL_UP = 3, WHEEL_DOWN = 4 };

/* GLUT's callbacks carry no pointer of ours. */
static struct {
    Player player;
    int status;
    bool finished;
    bool is_full_screen;
    int held_key; /* the last that went down, until one comes up; only that one repeats */
} window;

/* Also the close callback, which is the last place where the context is current. */
static void finish(void)
{
    if (window.finished)
        return;
    window.finished = true;
    window.status = kn_player_finish(&window.player);
}

static void save_screenshot(Player *player)
{
    char name[128];
    int number = 0;
    do
        snprintf(name, sizeof name, "kinema-%s-%03d.png", player->app->demo->name, ++number);
    while (kn_file_exists(name));

    App *app = player->app;
    OutFile file;
    Error error;
    if (kn_outfile_open(&file, name, &error) &&
        kn_write_screenshot(&app->painter, &app->timeline, file.stream, &error) &&
        kn_outfile_finish(&file, &error))
        kn_set_error(&error, "saved %s", name);
    kn_outfile_abandon(&file);
    kn_print_error("%s", error.text);
    kn_player_notify(player, "%s", error.text);
}

/* At once, since the next key may already change the picture. */
static void serve_screenshot(void)
{
    if (window.player.wants_screenshot)
        save_screenshot(&window.player);
    window.player.wants_screenshot = false;
}

static void key_down(int key)
{
    if (key == window.held_key)
        kn_key_repeat(&window.player, key);
    else
        kn_key_down(&window.player, key);
    window.held_key = key;
    serve_screenshot();
}

static void key_up(int key)
{
    window.held_key = 0;
    kn_key_up(&window.player, key);
}

static void take_missed_input(void)
{
    for (MissedInput input; (input = kn_next_missed_input()).kind != NOTHING_MISSED;) {
        if (input.kind == KEY_PRESSED) {
            key_down(input.key);
        } else if (input.kind == KEY_RELEASED) {
            key_up(input.key);
        } else {
            window.held_key = 0;
            kn_let_go(&window.player);
        }
    }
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
    take_missed_input();
    if (!player->quit)
        kn_player_tick(player, kn_now());
    if (player->quit) {
        finish();
        kn_leave_glut();
        return;
    }
    if (player->full_screen != window.is_full_screen)
        kn_toggle_full_screen();
    window.is_full_screen = player->full_screen;
    if (kn_player_needs_picture(player))
        glutPostRedisplay();
}

static void on_display(void)
{
    App *app = window.player.app;
    kn_player_draw(&window.player);
    kn_render(&app->painter.renderer, app->painter.canvas);
    glutSwapBuffers();
}

static void on_reshape(int width, int height)
{
    View *view = &window.player.app->timeline.scene.view;
    view->width = (int)kn_clamp(width, SMALLEST_SIDE, LARGEST_SIDE);
    view->height = (int)kn_clamp(height, SMALLEST_SIDE, LARGEST_SIDE);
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
    key_up(tolower(key));
}

/* 0 for a key that we have no use for. */
static int name_of_special_key(int key)
{
    static const int names[][2] = {{GLUT_KEY_LEFT, KEY_LEFT},
                                   {GLUT_KEY_RIGHT, KEY_RIGHT},
                                   {GLUT_KEY_UP, KEY_UP},
                                   {GLUT_KEY_DOWN, KEY_DOWN},
                                   {GLUT_KEY_F1, KEY_F1}};
    for (int i = 0; i < KN_COUNT(names); i++)
        if (names[i][0] == key)
            return names[i][1];
    return 0;
}

static void on_special_key(int key, int x, int y)
{
    (void)x, (void)y;
    if (name_of_special_key(key))
        key_down(name_of_special_key(key));
}

static void on_special_key_up(int key, int x, int y)
{
    (void)x, (void)y;
    if (name_of_special_key(key))
        key_up(name_of_special_key(key));
}

static void on_mouse(int button, int state, int x, int y)
{
    const bool is_down = state == GLUT_DOWN;
    if (button == GLUT_LEFT_BUTTON && is_down)
        kn_pointer_down(&window.player, kn_vec(x, y));
    else if (button == GLUT_LEFT_BUTTON)
        kn_pointer_up(&window.player, kn_vec(x, y));
    else if (button == GLUT_RIGHT_BUTTON && is_down)
        kn_right_button_down(&window.player, kn_vec(x, y));
    else if (button == GLUT_RIGHT_BUTTON)
        kn_right_button_up(&window.player, kn_vec(x, y));
    else if (is_down && (button == WHEEL_UP || button == WHEEL_DOWN))
        kn_wheel(&window.player, kn_vec(x, y), button == WHEEL_UP ? 1 : -1);
    serve_screenshot();
}

static void on_motion(int x, int y)
{
    kn_pointer_move(&window.player, kn_vec(x, y));
}

/* A window manager that looks at a click first makes the pointer seem to leave and come back. */
static void on_entry(int state)
{
    if (state == GLUT_LEFT)
        kn_pointer_leave(&window.player);
    else
        kn_pointer_return(&window.player);
}

int kn_run_window(App *app)
{
    char title[128];
    snprintf(title, sizeof title, "kinema: %s", app->demo->name);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE);
    kn_fit_view_to_screen(app, kn_screen_room());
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
    glutSpecialUpFunc(on_special_key_up);
    glutMouseFunc(on_mouse);
    glutMotionFunc(on_motion);
    glutPassiveMotionFunc(on_motion);
    glutEntryFunc(on_entry);
    glutTimerFunc(0, on_timer, 0);
    kn_run_glut(finish);
    return window.status;
}
