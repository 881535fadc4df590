#include "render/disc_shader.h"

#include <epoxy/gl.h>
#include <string.h>

#include "base/embedded.h"

enum { POSITION, DISC, COLOR }; /* attributes */
enum { BATCH = 2048 };          /* discs at a time, so that a million need no more memory */

typedef struct Corner {
    float x, y;
    float dx, dy, radius;
    Rgba color;
} Corner;

static void attach(GLuint program, GLenum kind, const char *name)
{
    const Embedded *file = kn_embedded_shaders;
    while (strcmp(file->name, name) != 0)
        file++;
    const GLchar *source = (const GLchar *)file->bytes;
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

unsigned kn_disc_shader_build(Problem *problem)
{
    if (epoxy_gl_version() < 21) {
        kn_explain(problem, "shaders need OpenGL 2.1, and this is %.1f", epoxy_gl_version() / 10.0);
        return 0;
    }
    const GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, "disc_vertex");
    attach(program, GL_FRAGMENT_SHADER, "disc_fragment");
    glBindAttribLocation(program, POSITION, "position");
    glBindAttribLocation(program, DISC, "disc");
    glBindAttribLocation(program, COLOR, "color");
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked)
        return program;
    glGetProgramInfoLog(program, sizeof problem->text, NULL, problem->text);
    kn_locate(problem, "the driver refused the shaders");
    glDeleteProgram(program);
    return 0;
}

/* An equilateral triangle whose inscribed circle is the disc and its rim. */
static void surround(Disc disc, Corner *out)
{
    static const float corners[3][2] = {{-1.7321F, -1}, {1.7321F, -1}, {0, 2}};
    for (int i = 0; i < 3; i++) {
        const float dx = corners[i][0] * (disc.radius + 0.5F);
        const float dy = corners[i][1] * (disc.radius + 0.5F);
        out[i] = (Corner){disc.x + dx, disc.y + dy, dx, dy, disc.radius, disc.color};
    }
}

void kn_disc_shader_draw(unsigned program, const Disc *discs, size_t count)
{
    Corner corners[3 * BATCH];
    glUseProgram(program);
    glDisableClientState(GL_VERTEX_ARRAY);
    glDisableClientState(GL_COLOR_ARRAY);
    for (GLuint attribute = POSITION; attribute <= COLOR; attribute++)
        glEnableVertexAttribArray(attribute);
    glVertexAttribPointer(POSITION, 2, GL_FLOAT, GL_FALSE, sizeof *corners, &corners->x);
    glVertexAttribPointer(DISC, 3, GL_FLOAT, GL_FALSE, sizeof *corners, &corners->dx);
    glVertexAttribPointer(COLOR, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof *corners, &corners->color);
    for (size_t first = 0; first < count; first += BATCH) {
        const size_t n = count - first < BATCH ? count - first : BATCH;
        for (size_t i = 0; i < n; i++)
            surround(discs[first + i], corners + 3 * i);
        glDrawArrays(GL_TRIANGLES, 0, (GLsizei)(3 * n));
    }
    for (GLuint attribute = POSITION; attribute <= COLOR; attribute++)
        glDisableVertexAttribArray(attribute);
    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_COLOR_ARRAY);
    glUseProgram(0);
}
