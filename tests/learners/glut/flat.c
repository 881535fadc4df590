/* Bodies in two dimensions, each drawn in another way, among things that move but are no bodies.
 * It prints where each body is, in the order that they are drawn. */
#include <GL/glut.h>
#include <math.h>
#include <stdio.h>

enum { BODIES = 14, TRAIL = 20 };

static float x[BODIES], y[BODIES], vy[BODIES];
static float trail[TRAIL][2];
static int frame;
static GLuint wheel;

static void ring(GLenum mode, float cx, float cy, float r)
{
    glBegin(mode);
    for (int i = 0; i <= 36; i++) /* the first vertex comes twice */
        glVertex2f(cx + r * cosf((float)i * 0.17453293F), cy + r * sinf((float)i * 0.17453293F));
    glEnd();
}

static void slices(float cx, float cy)
{
    for (int i = 0; i < 12; i++) {
        glBegin(GL_TRIANGLES);
        glVertex2f(cx, cy);
        for (int k = i; k <= i + 1; k++)
            glVertex2f(cx + 2 * cosf((float)k * 0.5235988F), cy + 2 * sinf((float)k * 0.5235988F));
        glEnd();
    }
}

static void dots(float cx, float cy)
{
    for (int i = -4; i <= 4; i++) {
        for (int k = -4; k <= 4; k++) {
            glBegin(GL_POINTS);
            glVertex2f(cx + (float)i / 2, cy + (float)k / 2);
            glEnd();
        }
    }
}

static void car(void)
{
    glRectf(-4, -1, 4, 1);
    for (int side = -1; side <= 1; side += 2) {
        glPushMatrix();
        glTranslatef(2.5F * (float)side, -1, 0);
        glRotatef(7 * (float)frame, 0, 0, 1);
        glCallList(wheel);
        glPopMatrix();
    }
}

static void draw_bodies(void)
{
    for (int i = 0; i < 3; i++)
        if (i != 1 || frame <= 30 || frame > 40)
            ring(GL_POLYGON, x[i], y[i], 2);
    slices(x[3], y[3]);
    dots(x[4], y[4]);
    glPushMatrix();
    glTranslatef(x[5], y[5], 0);
    car();
    glPopMatrix();
    glPushMatrix();
    glTranslatef(x[6], y[6], 0);
    glRotatef(5 * (float)frame, 0, 0, 1);
    glRectf(-1, -1, 3, 2); /* it turns about a point that is not its middle */
    glPopMatrix();
    glBegin(GL_POINTS);
    glVertex2f(x[7], y[7]);
    glVertex2f(x[8], y[8]);
    glEnd();
    const float corners[][2] = {{x[9] - 1, y[9] - 1}, {x[9] + 1, y[9] - 1}, {x[9], y[9] + 2}};
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(2, GL_FLOAT, 0, corners);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    if (vy[10] > 0) /* NOLINT(bugprone-branch-clone): two lines draw one ball */
        ring(GL_LINE_LOOP, x[10], y[10], 3);
    else
        ring(GL_LINE_LOOP, x[10], y[10], 3);
    for (int i = 11; i <= 12; i++) /* these two fall side by side */
        ring(GL_POLYGON, x[i], y[i], 1);
    glPushMatrix();
    glTranslatef(0, 90, 0);
    glRotatef(40 * sinf((float)frame / 10), 0, 0, 1);
    glRectf(-0.2F, 0, 0.2F, -30);
    ring(GL_POLYGON, 0, -30, 2);
    glPopMatrix();
}

static void draw_trimmings(void)
{
    glRectf(-100, -100, 100, -98);
    glRectf(-90, 80, -80 + (float)frame / 4, 88); /* a gauge */
    glBegin(GL_LINES);                            /* a rod */
    glVertex2f(0, 0);
    glVertex2f(x[2], y[2]);
    glEnd();
    glBegin(GL_TRIANGLES); /* and an arrowhead, on a shaft from a body */
    glVertex2f(x[10], y[10] + 9 * vy[10] + 1);
    glVertex2f(x[10] - 1, y[10] + 9 * vy[10]);
    glVertex2f(x[10] + 1, y[10] + 9 * vy[10]);
    glEnd();
    glBegin(GL_LINES);
    glVertex2f(x[10], y[10]);
    glVertex2f(x[10], y[10] + 9 * vy[10]);
    glEnd();
    for (int i = 1; i < 6; i++) /* the coils of a spring */
        ring(GL_LINE_LOOP, x[6] * (float)i / 6, y[6] * (float)i / 6, 1);
    for (int i = 0; i < TRAIL && i < frame; i++)
        ring(GL_POLYGON, trail[i][0], trail[i][1], 0.5F);
    glBegin(GL_LINE_STRIP);
    for (int i = 0; i < TRAIL && i < frame; i++)
        glVertex2fv(trail[i]);
    glEnd();
    glColor3f(0.2F, 0.2F, 0.2F);
    glRectf(x[3] - 2, -97, x[3] + 2, -96); /* a shadow */
    glColor3f(1, 1, 1);
    glRasterPos2f(x[0], y[0]);
    glutBitmapCharacter(GLUT_BITMAP_9_BY_15, '0' + frame % 10);
}

static void step(void)
{
    frame++;
    for (int i = TRAIL - 1; i > 0; i--) {
        trail[i][0] = trail[i - 1][0];
        trail[i][1] = trail[i - 1][1];
    }
    trail[0][0] = x[0];
    trail[0][1] = y[0];
    for (int i = 0; i < BODIES; i++) {
        const float speed = (float)(i == 12 ? 11 : i);
        vy[i] -= 0.02F + speed / 500;
        x[i] += 0.1F + speed / 30;
        y[i] += vy[i];
    }
    const float angle = 40 * sinf((float)frame / 10) * 0.017453293F;
    x[13] = 30 * sinf(angle);
    y[13] = 90 - 30 * cosf(angle);
    for (int i = 0; i < BODIES; i++)
        printf("%.17g %.17g%c", x[i], y[i], i == BODIES - 1 ? '\n' : ' ');
}

static void display(void)
{
    step();
    glClear(GL_COLOR_BUFFER_BIT);
    draw_trimmings();
    draw_bodies();
    glFlush();
    glutPostRedisplay();
}

int main(int argc, char **argv)
{
    glutInit(&argc, argv);
    glutCreateWindow("flat");
    glMatrixMode(GL_PROJECTION); /* and it stays there, as in many programs */
    gluOrtho2D(-100, 100, -100, 100);
    for (int i = 0; i < BODIES; i++) {
        x[i] = 12 * (float)i - 90;
        vy[i] = 1;
    }
    wheel = glGenLists(1);
    glNewList(wheel, GL_COMPILE);
    ring(GL_POLYGON, 0, 0, 0.8F);
    glRectf(0, -0.1F, 0.8F, 0.1F);
    glEndList();
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
