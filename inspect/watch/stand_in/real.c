/* Finds the real functions behind those of the stand-in. */
#include <GL/freeglut.h>
#include <dlfcn.h>
#include <string.h>

#include "watch/stand_in/stand_in.h"

/* Only freeglut can draw its own fonts and its teapot, pixel for pixel. It refuses to until
 * glutInit has opened a display, though it needs none for them. So we mark it as started, and give
 * it a blank window. These are the first fields of its two global structures, from fg_internal.h.
 */
typedef struct FreeglutState {
    struct {
        GLint x, y;
        GLboolean is_used;
    } position, size;
    unsigned display_mode;
    GLboolean is_initialised;
} FreeglutState;

typedef struct FreeglutStructure {
    struct {
        void *first, *last;
    } windows, menus, windows_to_destroy;
    void *current_window;
} FreeglutStructure;

/* C has no cast from a pointer to data to a pointer to a function. */
static AnyFunction as_function(void *address)
{
    AnyFunction function;
    memcpy(&function, &address, sizeof function);
    return function;
}

static void *open_freeglut(void)
{
    static void *blank_window[1024];
    void *library = dlopen("libglut.so", RTLD_LAZY);
    FreeglutState *state = library ? dlsym(library, "fgState") : NULL;
    FreeglutStructure *structure = library ? dlsym(library, "fgStructure") : NULL;
    if (!state || !structure)
        kn_cannot_follow("its text and its solids need freeglut's libglut.so");
    state->is_initialised = GL_TRUE;
    structure->current_window = blank_window;

    /* From version 3 on, a window says with -1 that it has no shader. */
    const char *const setters[] = {"glutSetVertexAttribCoord3", "glutSetVertexAttribNormal",
                                   "glutSetVertexAttribTexCoord2"};
    for (int i = 0; i < 3; i++) {
        void (*set)(GLint) = (void (*)(GLint))as_function(dlsym(library, setters[i]));
        if (set)
            set(-1);
    }
    return library;
}

void *kn_real_glut_data(const char *name)
{
    static void *freeglut;
    if (!freeglut)
        freeglut = open_freeglut();
    return dlsym(freeglut, name);
}

AnyFunction kn_real_function(const char *name)
{
    const bool is_glut = strncmp(name, "glut", 4) == 0;
    void *address = is_glut ? kn_real_glut_data(name) : dlsym(RTLD_NEXT, name);
    if (!address) {
        Error error;
        kn_set_error(&error, "this computer's OpenGL or GLUT has no %s", name);
        kn_cannot_follow(error.text);
    }
    return as_function(address);
}
