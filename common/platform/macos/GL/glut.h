/* Apple keeps GLUT's header under another name than everyone else. */
#include <GLUT/glut.h>
