/* Vertex arrays, and the newer ways of drawing that cannot be followed. */
#define GL_GLEXT_PROTOTYPES
#include <GL/gl.h>

#include "watch/stand_in/actions.h"
#include "watch/stand_in/stand_in.h"

static struct {
    bool is_enabled;
    int axes;
    GLenum type;
    size_t stride; /* bytes from one vertex to the next, or 0 if they are packed */
    const char *bytes;
} array;

static double number_at(const void *numbers, GLenum type, size_t index)
{
    switch (type) {
    case GL_UNSIGNED_BYTE:
        return ((const GLubyte *)numbers)[index];
    case GL_UNSIGNED_SHORT:
        return ((const GLushort *)numbers)[index];
    case GL_SHORT:
        return ((const GLshort *)numbers)[index];
    case GL_FLOAT:
        return ((const GLfloat *)numbers)[index];
    case GL_DOUBLE:
        return ((const GLdouble *)numbers)[index];
    default:
        return ((const GLint *)numbers)[index];
    }
}

static void act_element(size_t index)
{
    if (!array.is_enabled || !array.bytes)
        return;
    const char *start = array.bytes + index * array.stride;
    const size_t x = array.stride ? 0 : index * (size_t)array.axes;
    kn_act_vertex(number_at(start, array.type, x), number_at(start, array.type, x + 1),
                  array.axes > 2 ? number_at(start, array.type, x + 2) : 0);
}

void glEnableClientState(GLenum cap)
{
    array.is_enabled |= cap == GL_VERTEX_ARRAY;
    PAINT(glEnableClientState, (cap));
}

void glDisableClientState(GLenum cap)
{
    array.is_enabled &= cap != GL_VERTEX_ARRAY;
    PAINT(glDisableClientState, (cap));
}

void glVertexPointer(GLint size, GLenum type, GLsizei stride, const GLvoid *ptr)
{
    array.axes = size;
    array.type = type;
    array.stride = (size_t)stride;
    array.bytes = ptr;
    PAINT(glVertexPointer, (size, type, stride, ptr));
}

void glArrayElement(GLint i)
{
    act_element((size_t)i);
    PAINT(glArrayElement, (i));
}

void glDrawArrays(GLenum mode, GLint first, GLsizei count)
{
    kn_act_begin(mode);
    for (int i = first; i < first + count; i++)
        act_element((size_t)i);
    kn_act_end();
    PAINT(glDrawArrays, (mode, first, count));
}

void glDrawElements(GLenum mode, GLsizei count, GLenum type, const GLvoid *indices)
{
    kn_act_begin(mode);
    for (int i = 0; i < count; i++)
        act_element((size_t)number_at(indices, type, (size_t)i));
    kn_act_end();
    PAINT(glDrawElements, (mode, count, type, indices));
}

/* ---- What cannot be followed ------------------------------------------------------------- */

void glInterleavedArrays(GLenum format, GLsizei stride, const GLvoid *pointer)
{
    (void)format, (void)stride, (void)pointer;
    kn_cannot_follow("it uses glInterleavedArrays; glVertexPointer would do");
}

GLuint glCreateShader(GLenum type)
{
    (void)type;
    kn_cannot_follow("it uses shaders");
}

GLuint glCreateProgram(void)
{
    kn_cannot_follow("it uses shaders");
}

void glBindBuffer(GLenum target, GLuint buffer)
{
    (void)target, (void)buffer;
    kn_cannot_follow("it keeps its vertices in buffer objects, as programs with shaders do");
}
