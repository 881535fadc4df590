/* OpenGL's matrix stacks, kept so that the camera can be told from the motion. */
#ifndef KN_MATRICES_H
#define KN_MATRICES_H

#include "watch/protocol.h"

typedef enum Stack { MODELVIEW_STACK, PROJECTION_STACK, OTHER_STACK, STACK_COUNT } Stack;

void kn_reset_matrices(void);
void kn_choose_stack(Stack stack);
Stack kn_chosen_stack(void);
void kn_push_matrix(void);
void kn_pop_matrix(void);
void kn_load_identity(void);
void kn_multiply_matrix(const Transform *matrix);

/* For gluLookAt, glOrtho and their like. The world is what comes after these. */
void kn_multiply_by_view(const Transform *matrix);

/* The matrix that OpenGL itself would have. */
Transform kn_whole_matrix(Stack stack);

/* From the vertices of a figure that is drawn now to the program's world. */
Transform kn_matrix_for_figure(void);

/* What may have been this frame's camera, in a program that makes one from glTranslate, glRotate
 * and glScale: at the foot of the stack, and inside a glPushMatrix round the whole picture. Watch
 * takes one out only if it is the same in every frame. */
void kn_take_cameras(Transform taken[CAMERA_COUNT]);

#endif
