/* What a program may ask OpenGL. We give the answers that gluUnProject needs to place a click. */
#include <GL/gl.h>
#include <string.h>

#include "watch/stand_in/matrices.h"
#include "watch/stand_in/stand_in.h"

static double viewport[4];

void glViewport(GLint x, GLint y, GLsizei width, GLsizei height)
{
    memcpy(viewport, (double[]){x, y, width, height}, sizeof viewport);
    PAINT(glViewport, (x, y, width, height));
}

/* Returns how many numbers it gave, or 0 for a question that only the real OpenGL can answer. */
static int answer(GLenum question, Transform *numbers)
{
    if (question == GL_VIEWPORT) {
        memcpy(numbers->m, viewport, sizeof viewport);
        return 4;
    }
    if (question != GL_MODELVIEW_MATRIX && question != GL_PROJECTION_MATRIX)
        return 0;
    *numbers =
        kn_whole_matrix(question == GL_MODELVIEW_MATRIX ? MODELVIEW_STACK : PROJECTION_STACK);
    return 16;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): a type cannot go in brackets. */
#define QUESTION(name, Type)                       \
    void name(GLenum pname, Type *params)          \
    {                                              \
        Transform numbers;                         \
        const int count = answer(pname, &numbers); \
        for (int i = 0; i < count; i++)            \
            params[i] = (Type)numbers.m[i];        \
        if (count == 0)                            \
            PAINT(name, (pname, params));          \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

QUESTION(glGetIntegerv, GLint)
QUESTION(glGetFloatv, GLfloat)
QUESTION(glGetDoublev, GLdouble)

/* With no context the real one gives NULL, and a program that prints it would crash. */
const GLubyte *glGetString(GLenum name)
{
    return (const GLubyte *)(name == GL_VERSION ? "2.1" : "kinema");
}
