/* OpenGL's functions that draw. Each comes in several types, so a macro writes each family. */
#include <GL/gl.h>

#include "watch/stand_in/actions.h"
#include "watch/stand_in/stand_in.h"

void glBegin(GLenum mode)
{
    kn_act_begin(mode);
    PAINT(glBegin, (mode));
}

void glEnd(void)
{
    kn_act_end();
    PAINT(glEnd, ());
}

/* ---- Vertices and rectangles ------------------------------------------------------------- */

static void act_rectangle(double left, double bottom, double right, double top)
{
    kn_act_begin(GL_QUADS);
    kn_act_vertex(left, bottom, 0);
    kn_act_vertex(right, bottom, 0);
    kn_act_vertex(right, top, 0);
    kn_act_vertex(left, top, 0);
    kn_act_end();
}

#define VERTEX_FAMILY(letter, Type)                                                          \
    STAND_IN(glVertex2##letter, (Type x, Type y), (x, y), kn_act_vertex(x, y, 0))            \
    STAND_IN(glVertex3##letter, (Type x, Type y, Type z), (x, y, z), kn_act_vertex(x, y, z)) \
    STAND_IN(glVertex4##letter, (Type x, Type y, Type z, Type w), (x, y, z, w),              \
             kn_act_vertex((double)x / w, (double)y / w, (double)z / w))                     \
    STAND_IN(glVertex2##letter##v, (const Type *v), (v), kn_act_vertex(v[0], v[1], 0))       \
    STAND_IN(glVertex3##letter##v, (const Type *v), (v), kn_act_vertex(v[0], v[1], v[2]))    \
    STAND_IN(glVertex4##letter##v, (const Type *v), (v),                                     \
             kn_act_vertex((double)v[0] / v[3], (double)v[1] / v[3], (double)v[2] / v[3]))   \
    STAND_IN(glRect##letter, (Type x1, Type y1, Type x2, Type y2), (x1, y1, x2, y2),         \
             act_rectangle(x1, y1, x2, y2))                                                  \
    STAND_IN(glRect##letter##v, (const Type *v1, const Type *v2), (v1, v2),                  \
             act_rectangle(v1[0], v1[1], v2[0], v2[1]))

VERTEX_FAMILY(s, GLshort)
VERTEX_FAMILY(i, GLint)
VERTEX_FAMILY(f, GLfloat)
VERTEX_FAMILY(d, GLdouble)

/* ---- Colours, which help to tell a shadow ------------------------------------------------ */

static void act_color(double red, double green, double blue, double full)
{
    const double most = fmax(red, fmax(green, blue)) / full;
    const double least = fmin(red, fmin(green, blue)) / full;
    kn_act((Action){DO_COLOR, .number = most <= 0.75 && most - least <= 0.3});
}

#define COLOR_FAMILY(letters, Type, full)                                                   \
    STAND_IN(glColor3##letters, (Type red, Type green, Type blue), (red, green, blue),      \
             act_color(red, green, blue, full))                                             \
    STAND_IN(glColor4##letters, (Type red, Type green, Type blue, Type alpha),              \
             (red, green, blue, alpha), act_color(red, green, blue, full))                  \
    STAND_IN(glColor3##letters##v, (const Type *v), (v), act_color(v[0], v[1], v[2], full)) \
    STAND_IN(glColor4##letters##v, (const Type *v), (v), act_color(v[0], v[1], v[2], full))

COLOR_FAMILY(ub, GLubyte, 255)
COLOR_FAMILY(f, GLfloat, 1)
COLOR_FAMILY(d, GLdouble, 1)

/* ---- The start and the end of a picture -------------------------------------------------- */

static KnColor as_byte(double part)
{
    return (KnColor)lround(255 * kn_clamp(part, 0, 1));
}

void glClearColor(GLclampf red, GLclampf green, GLclampf blue, GLclampf alpha)
{
    kn_habits.background = as_byte(red) << 16 | as_byte(green) << 8 | as_byte(blue);
    PAINT(glClearColor, (red, green, blue, alpha));
}

void glClear(GLbitfield mask)
{
    if (mask & GL_COLOR_BUFFER_BIT)
        kn_note_clear();
    PAINT(glClear, (mask));
}

/* Reading the pixels waits for OpenGL anyway, so these two need not reach it. */
void glFlush(void)
{
    kn_note_flush();
}

void glFinish(void)
{
    kn_note_flush();
}

STAND_IN(glDrawPixels,
         (GLsizei width, GLsizei height, GLenum format, GLenum type, const GLvoid *pixels),
         (width, height, format, type, pixels), kn_note_drawing())
