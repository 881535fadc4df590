/* A square that moves one unit a step. The word that is typed says what paces it, what starts it,
 * or what goes wrong at its fifth step. */
#define _DEFAULT_SOURCE
#define GL_GLEXT_PROTOTYPES 1
#include <GL/glut.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static char mood[32];
static int x, y, page;
static int is_moving = 1;

static int is(const char *word)
{
    return strcmp(mood, word) == 0;
}

static void go_wrong(void)
{
    static char *hoard;
    puts("last words");
    if (is("crash"))
        raise(SIGSEGV);
    if (is("quit") || is("fail"))
        exit(is("fail") ? 3 : 0);
    if (is("shader"))
        glCreateProgram();
    while (is("hang")) {
    }
    while (is("hoard") && (hoard = malloc(1 << 24)))
        memset(hoard, 1, 1 << 24);
}

static void step(void)
{
    x += is_moving;
    if (x == 5)
        go_wrong();
}

static void draw(void)
{
    glClear(GL_COLOR_BUFFER_BIT);
    if (is("title") && page == 0)
        glRecti(0, 0, 50, 20);
    else
        glRecti(x - 1, y - 1, x + 1, y + 1);
    glFlush();
}

static void loop_inside(void)
{
    for (;;) {
        draw();
        step();
        if (is("sleep"))
            usleep(40000);
        for (const clock_t start = clock(); is("spin") && clock() - start < CLOCKS_PER_SEC / 25;) {
        }
    }
}

static void on_timer(int value)
{
    step();
    glutPostRedisplay();
    glutTimerFunc(40, on_timer, value);
}

static void on_idle(void)
{
    if (is("clock"))
        x = glutGet(GLUT_ELAPSED_TIME) / 40;
    else if (!is("both"))
        step();
    glutPostRedisplay();
}

static void on_key(unsigned char key, int pixel_x, int pixel_y)
{
    (void)pixel_x, (void)pixel_y;
    if (key == ' ' || key == 27)
        exit(0);
    page |= key == '\r';
    is_moving |= key == 'g' && (is("key") || (is("title") && page));
}

static void on_special(int key, int pixel_x, int pixel_y)
{
    (void)pixel_x, (void)pixel_y;
    y += key == GLUT_KEY_UP ? 7 : 0;
}

static void on_menu(int value)
{
    is_moving |= is("menu") && value == 20;
}

int main(int argc, char **argv)
{
    if (scanf("%31s", mood) != 1)
        return 1;
    is_moving = !is("key") && !is("menu") && !is("title") && !is("still");
    glutInit(&argc, argv);
    glutCreateWindow("moods");
    gluOrtho2D(0, 100, -50, 50);
    glutDisplayFunc(is("sleep") || is("spin") ? loop_inside : draw);
    glutKeyboardFunc(on_key);
    glutSpecialFunc(on_special);
    glutCreateMenu(on_menu);
    glutAddMenuEntry("nothing", 10);
    glutAddMenuEntry("start", 20);
    if (is("timer") || is("both"))
        glutTimerFunc(40, on_timer, 0);
    if (!is("timer") && !is("still"))
        glutIdleFunc(on_idle);
    glutMainLoop();
    return 0;
}
