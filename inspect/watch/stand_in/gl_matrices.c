/* OpenGL's and GLU's functions for matrices, and the questions that a program may ask of them. */
#include <GL/glu.h>

#include "watch/stand_in/actions.h"
#include "watch/stand_in/matrices.h"
#include "watch/stand_in/stand_in.h"

static void act(ActionKind kind)
{
    kn_act((Action){.kind = kind});
}

static void multiply(Transform matrix)
{
    kn_act((Action){DO_MULTIPLY, .matrix = &matrix});
}

static void view(Transform matrix)
{
    kn_act((Action){DO_MULTIPLY_BY_VIEW, .matrix = &matrix});
}

/* ---- Moving things ----------------------------------------------------------------------- */

void glMatrixMode(GLenum mode)
{
    const Stack other = mode == GL_PROJECTION ? PROJECTION_STACK : OTHER_STACK;
    /* OpenGL ignores a wrong name, such as GL_MODELVIEW_MATRIX. */
    if (mode == GL_MODELVIEW || mode == GL_PROJECTION || mode == GL_TEXTURE)
        kn_act((Action){DO_CHOOSE_STACK, .number = mode == GL_MODELVIEW ? MODELVIEW_STACK : other});
    PAINT(glMatrixMode, (mode));
}

STAND_IN(glPushMatrix, (void), (), act(DO_PUSH))
STAND_IN(glPopMatrix, (void), (), act(DO_POP))
STAND_IN(glLoadIdentity, (void), (), act(DO_LOAD_IDENTITY))

static Transform from_numbers(const GLfloat *floats, const GLdouble *doubles)
{
    Transform matrix;
    for (int i = 0; i < 16; i++)
        matrix.m[i] = floats ? floats[i] : doubles[i];
    return matrix;
}

static void load(Transform matrix)
{
    act(DO_LOAD_IDENTITY);
    if (kn_chosen_stack() == PROJECTION_STACK)
        view(matrix);
    else
        multiply(matrix);
}

STAND_IN(glLoadMatrixf, (const GLfloat *m), (m), load(from_numbers(m, NULL)))
STAND_IN(glLoadMatrixd, (const GLdouble *m), (m), load(from_numbers(NULL, m)))
STAND_IN(glMultMatrixf, (const GLfloat *m), (m), multiply(from_numbers(m, NULL)))
STAND_IN(glMultMatrixd, (const GLdouble *m), (m), multiply(from_numbers(NULL, m)))

#define MOVING_FAMILY(letter, Type)                                                               \
    STAND_IN(glTranslate##letter, (Type x, Type y, Type z), (x, y, z), kn_act_translate(x, y, z)) \
    STAND_IN(glScale##letter, (Type x, Type y, Type z), (x, y, z), multiply(kn_scaling(x, y, z))) \
    STAND_IN(glRotate##letter, (Type angle, Type x, Type y, Type z), (angle, x, y, z),            \
             multiply(kn_rotation(angle, (Point){{x, y, z}})))

MOVING_FAMILY(f, GLfloat)
MOVING_FAMILY(d, GLdouble)

/* ---- Views; the matrices are those of OpenGL's specification ----------------------------- */

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

static Transform box_view(double left, double right, double bottom, double top, double near,
                          double far)
{
    return (Transform){{[0] = 2 / (right - left),
                        [5] = 2 / (top - bottom),
                        [10] = -2 / (far - near),
                        [12] = -(right + left) / (right - left),
                        [13] = -(top + bottom) / (top - bottom),
                        [14] = -(far + near) / (far - near),
                        [15] = 1}};
}

static Transform cone_view(double left, double right, double bottom, double top, double near,
                           double far)
{
    return (Transform){{[0] = 2 * near / (right - left),
                        [5] = 2 * near / (top - bottom),
                        [8] = (right + left) / (right - left),
                        [9] = (top + bottom) / (top - bottom),
                        [10] = -(far + near) / (far - near),
                        [11] = -1,
                        [14] = -2 * far * near / (far - near)}};
}

void glOrtho(GLdouble left, GLdouble right, GLdouble bottom, GLdouble top, GLdouble near,
             GLdouble far)
{
    view(box_view(left, right, bottom, top, near, far));
    PAINT(glOrtho, (left, right, bottom, top, near, far));
}

void glFrustum(GLdouble left, GLdouble right, GLdouble bottom, GLdouble top, GLdouble near,
               GLdouble far)
{
    view(cone_view(left, right, bottom, top, near, far));
    PAINT(glFrustum, (left, right, bottom, top, near, far));
}

REPLACEABLE void gluOrtho2D(GLdouble left, GLdouble right, GLdouble bottom, GLdouble top)
{
    glOrtho(left, right, bottom, top, -1, 1);
}

REPLACEABLE void gluPerspective(GLdouble degrees, GLdouble aspect, GLdouble near, GLdouble far)
{
    const double top = tan(degrees * KN_PI / 360);
    Transform matrix = cone_view(-top * aspect, top * aspect, -top, top, 1, far);
    /* Programs often give 0 for `near`, which the width of the view must not depend on. */
    matrix.m[10] = -(far + near) / (far - near);
    matrix.m[14] = -2 * far * near / (far - near);
    view(matrix);
    PAINT(gluPerspective, (degrees, aspect, near, far));
}

static Point unit(Point p)
{
    return kn_point_scale(p, 1 / kn_point_length(p));
}

REPLACEABLE void gluLookAt(GLdouble eye_x, GLdouble eye_y, GLdouble eye_z, GLdouble at_x,
                           GLdouble at_y, GLdouble at_z, GLdouble up_x, GLdouble up_y,
                           GLdouble up_z)
{
    const Point eye = {{eye_x, eye_y, eye_z}};
    const Point back = unit(kn_point_sub(eye, (Point){{at_x, at_y, at_z}}));
    const Point right = unit(kn_point_cross((Point){{up_x, up_y, up_z}}, back));
    const Point rows[AXIS_COUNT] = {right, kn_point_cross(back, right), back};
    Transform matrix = IDENTITY;
    for (int row = 0; row < AXIS_COUNT; row++) {
        for (int column = 0; column < AXIS_COUNT; column++)
            matrix.m[4 * column + row] = rows[row].at[column];
        matrix.m[12 + row] = -kn_point_dot(rows[row], eye);
    }
    view(matrix);
    PAINT(gluLookAt, (eye_x, eye_y, eye_z, at_x, at_y, at_z, up_x, up_y, up_z));
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
