/* A ball with a shadow and a snowman, in three dimensions. They move in y and z. Type 1 for a
 * camera that circles them by gluLookAt, or 2 for one that is made of glTranslate and glRotate. */
#include <GL/glut.h>
#include <math.h>
#include <stdio.h>

static int camera;
static float y = 3, z = -2, vy;
static GLUquadric *quadric;

static void draw_scenery(void)
{
    glPushMatrix();
    glColor3f(0.4F, 0.7F, 0.4F);
    glScalef(8, 0.2F, 8);
    glTranslatef(0, -0.6F, 0);
    glutSolidCube(1);
    glPopMatrix();
    glPushMatrix();
    glColor3f(1, 0.7F, 0.1F);
    glTranslatef(-2.5F, 0.6F, 0);
    glRotatef(50 * z, 0, 1, 0); /* it spins, but goes nowhere */
    glutSolidTeapot(0.8);
    glPopMatrix();
    glPushMatrix();
    glColor3f(1, 1, 1);
    glRasterPos3f(-3, 3.5F, 0);
    glutBitmapCharacter(GLUT_BITMAP_TIMES_ROMAN_24, 'K');
    glTranslatef(2, 3, 0);
    glScalef(0.01F, 0.01F, 0.01F);
    glutStrokeCharacter(GLUT_STROKE_ROMAN, 'N');
    glPopMatrix();
}

static void draw_bodies(void)
{
    glPushMatrix();
    glColor3f(1, 0.1F, 0.1F);
    glTranslatef(0, y, z);
    glutSolidSphere(0.5, 20, 20);
    glPopMatrix();
    glPushMatrix();
    glColor3f(0.1F, 0.1F, 0.1F);
    glTranslatef(0, 0, z);
    glScalef(1, 0.05F, 1);
    glutSolidSphere(0.5, 20, 20);
    glPopMatrix();
    glPushMatrix();
    glColor3f(0.9F, 0.9F, 1);
    glTranslatef(2, 0.6F, -z);
    gluSphere(quadric, 0.6, 20, 20);
    glTranslatef(0, 0.9F, 0);
    gluSphere(quadric, 0.35, 20, 20);
    glutSolidCone(0.1, 0.8, 10, 2);
    glPopMatrix();
}

static void display(void)
{
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    if (camera == 1) {
        gluLookAt(10 * sinf(z / 4), 4, 10 * cosf(z / 4), 0, 1, 0, 0, 1, 0);
    } else {
        glTranslatef(0, -1, -10);
        glRotatef(25, 1, 0.5F, 0);
    }
    draw_bodies();
    draw_scenery();
    glutSwapBuffers();
    printf("%.17g %.17g %.17g %.17g\n", z, y, -z, 0.6F);
}

static void idle(void)
{
    vy = y < 0.5F && vy < 0 ? -vy : vy - 0.005F;
    y += vy;
    z += 0.05F;
    glutPostRedisplay();
}

int main(int argc, char **argv)
{
    if (scanf("%d", &camera) != 1)
        return 1;
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_DOUBLE | GLUT_DEPTH);
    glutInitWindowSize(320, 240);
    glutCreateWindow("solid");
    glClearColor(0.1F, 0.2F, 0.4F, 1);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glEnable(GL_COLOR_MATERIAL);
    glEnable(GL_NORMALIZE);
    glMatrixMode(GL_PROJECTION);
    gluPerspective(40, 4.0 / 3, 1, 50);
    glMatrixMode(GL_MODELVIEW);
    quadric = gluNewQuadric();
    glutDisplayFunc(display);
    glutIdleFunc(idle);
    glutMainLoop();
    return 0;
}
