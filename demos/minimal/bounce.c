/* A bouncing ball in plain GLUT, with nothing hidden: the whole machine on one page.
 *
 *     cc bounce.c -o ball -lglut -lGL -lm
 *     ./ball > mine.csv                      click to throw again; any key quits
 *
 * It follows the textbook's rule, faults included, so a run without a click passes
 * `bounce --classic --check mine.csv`. */
#include <GL/glut.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const double dt = 0.01; /* simulated seconds in one step */
static const double gravity = 0.2;
static const double radius = 0.2;
static const double steps_per_ms = 0.4; /* four simulated seconds in a real one */

static double x, y, vx, vy;
static long step;

static void launch(void)
{
    x = y = -1.5;
    vx = 0.3;
    vy = 0.75;
}

static void advance(void)
{
    vy -= gravity * dt; /* velocity first, then position: semi-implicit Euler */
    x += vx * dt;
    y += vy * dt;
    if (y <= -1.5)
        vy = -vy;
    if (fabs(x) >= 2 - radius)
        vx = -vx;
    printf("%ld,%f,%f,%f,%f\n", ++step, x, y, vx, vy);
}

/* Timers are never on time, so the clock decides how many steps are due. */
static void on_timer(int value)
{
    while ((double)step < glutGet(GLUT_ELAPSED_TIME) * steps_per_ms)
        advance();
    fflush(stdout);
    glutPostRedisplay();
    glutTimerFunc(16, on_timer, value);
}

static void on_display(void)
{
    glClearColor(1, 1, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glColor3d(0, 0, 1);
    glBegin(GL_TRIANGLE_FAN); /* the centre, then once round the rim */
    glVertex2d(x, y);
    for (int i = 0; i <= 50; i++)
        glVertex2d(x + radius * cos(i * 6.283185307 / 50), y + radius * sin(i * 6.283185307 / 50));
    glEnd();
    glutSwapBuffers();
}

static void on_mouse(int button, int state, int px, int py)
{
    (void)px, (void)py;
    if (button == GLUT_LEFT_BUTTON && state == GLUT_DOWN)
        launch();
}

static void on_key(unsigned char key, int px, int py)
{
    (void)key, (void)px, (void)py;
    exit(0);
}

int main(int argc, char **argv)
{
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE);
    glutInitWindowSize(600, 600);
    glutCreateWindow("bounce");
    glOrtho(-2, 2, -2, 2, -1, 1);
    glutDisplayFunc(on_display);
    glutMouseFunc(on_mouse);
    glutKeyboardFunc(on_key);
    glutTimerFunc(0, on_timer, 0);
    launch();
    puts("step,x,y,vx,vy");
    glutMainLoop();
    return 0;
}
