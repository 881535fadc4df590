/* Stands for every header of GLUT, OpenGL, GLU and GLEW, under any of their names. */
#include <GL/freeglut.h>
#include <stdlib.h>

#define GLEW_OK 0
#define GLEW_VERSION 1
#define glewInit() GLEW_OK
#define glewIsSupported(name) 1
#define glewGetString(name) glGetString(name)
#define glewGetErrorString(error) glGetString(error)
#ifndef glewExperimental
#define glewExperimental kn_glew_experimental
static int kn_glew_experimental;
#endif
