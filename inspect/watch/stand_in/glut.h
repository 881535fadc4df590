/* What the parts of the stand-in for GLUT share. */
#ifndef KN_STAND_IN_GLUT_H
#define KN_STAND_IN_GLUT_H

#include "watch/stand_in/stand_in.h"

/* The newest window, which is the one that is watched. */
typedef struct Window {
    bool needs_reshape, needs_display, was_shown;
    void (*display)(void);
    void (*reshape)(int width, int height);
    void (*visibility)(int state);
    void (*status)(int state);
    void (*mouse)(int button, int state, int x, int y);
    void (*hover)(int x, int y);
    void (*key_down)(unsigned char key, int x, int y);
    void (*key_up)(unsigned char key, int x, int y);
    void (*special_down)(int key, int x, int y);
    void (*special_up)(int key, int x, int y);
} Window;

extern Window kn_window;

/* Calls one of the program's callbacks, if it has set that one. */
#define CALL_BACK(callback, arguments)                                \
    do {                                                              \
        const int shown_earlier = kn_frames_shown;                    \
        if (callback) {                                               \
            (callback) arguments; /* NOLINT: they come in brackets */ \
            kn_note_return(false, shown_earlier);                     \
        }                                                             \
    } while (0)

/* Gives the program the input whose frame has come. */
void kn_give_due_input(void);

/* For a program that draws no more: gives it the next input early. False if there is none. */
bool kn_give_next_input(void);

#endif
