/* GLUT's solids and GLU's quadrics. Each is one figure, whose size its arguments give. */
#include <GL/freeglut.h>

#include "watch/stand_in/actions.h"
#include "watch/stand_in/stand_in.h"

static void ball(double radius)
{
    kn_act_solid(DO_BALL, radius, radius, 0);
}

/* Cylinders and cones stand on the origin, and point along z. */
static void column(double radius, double height)
{
    kn_act_solid(DO_BOX, radius, height / 2, height / 2);
}

static void ring(double radius, double thickness)
{
    kn_act_solid(DO_BALL, radius + thickness, thickness, 0);
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

#define GLUT_FAMILY(style)                                                                     \
    STAND_IN(glut##style##Sphere, (double r, GLint slices, GLint stacks), (r, slices, stacks), \
             ball(r))                                                                          \
    STAND_IN(glut##style##Cube, (double size), (size),                                         \
             kn_act_solid(DO_BOX, size / 2, size / 2, 0))                                      \
    STAND_IN(glut##style##Cone, (double r, double height, GLint slices, GLint stacks),         \
             (r, height, slices, stacks), column(r, height))                                   \
    STAND_IN(glut##style##Cylinder, (double r, double height, GLint slices, GLint stacks),     \
             (r, height, slices, stacks), column(r, height))                                   \
    STAND_IN(glut##style##Torus, (double tube, double r, GLint sides, GLint rings),            \
             (tube, r, sides, rings), ring(r, tube))                                           \
    STAND_IN(glut##style##Teapot, (double size), (size), ball(1.5 * size))                     \
    STAND_IN(glut##style##Tetrahedron, (void), (), ball(1))                                    \
    STAND_IN(glut##style##Octahedron, (void), (), ball(1))                                     \
    STAND_IN(glut##style##Dodecahedron, (void), (), ball(sqrt(3)))                             \
    STAND_IN(glut##style##RhombicDodecahedron, (void), (), ball(1))                            \
    STAND_IN(glut##style##Icosahedron, (void), (), ball(1))

GLUT_FAMILY(Solid)
GLUT_FAMILY(Wire)

STAND_IN(gluSphere, (GLUquadric * quadric, GLdouble r, GLint slices, GLint stacks),
         (quadric, r, slices, stacks), ball(r))

STAND_IN(gluCylinder,
         (GLUquadric * quadric, GLdouble base, GLdouble top, GLdouble height, GLint slices,
          GLint stacks),
         (quadric, base, top, height, slices, stacks), column(fmax(base, top), height))

STAND_IN(gluDisk, (GLUquadric * quadric, GLdouble hole, GLdouble r, GLint slices, GLint loops),
         (quadric, hole, r, slices, loops), ring(r, 0))

STAND_IN(gluPartialDisk,
         (GLUquadric * quadric, GLdouble hole, GLdouble r, GLint slices, GLint loops,
          GLdouble start, GLdouble sweep),
         (quadric, hole, r, slices, loops, start, sweep), ring(r, 0))

/* The real one asks OpenGL how large a texture may be, and cannot do without the answer. */
GLint gluBuild2DMipmaps(GLenum target, GLint inner_format, GLsizei width, GLsizei height,
                        GLenum format, GLenum type, const void *pixels)
{
    PAINT(gluBuild2DMipmaps, (target, inner_format, width, height, format, type, pixels));
    return 0;
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
