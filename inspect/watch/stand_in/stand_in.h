/* The stand-in is linked into a learner's program. It has functions with the names of GLUT's, some
 * of OpenGL's and the system's clocks, so the linker takes these and not the real ones.
 *
 * A function of OpenGL that is not here goes to the real library. That does nothing until a context
 * is opened, which happens only for pictures. */
#ifndef KN_STAND_IN_H
#define KN_STAND_IN_H

#include "formats/image.h"
#include "watch/protocol.h"

/* For a function that the program may have written for itself. Its own then wins. */
#define REPLACEABLE __attribute__((weak))

/* ---- frames.c: where one picture ends and the next begins -------------------------------- */

extern Plan kn_plan;
extern Habits kn_habits;
extern int kn_frames_shown;

void kn_add_figure(const Figure *figure);
void kn_note_drawing(void);
void kn_note_clear(void);
void kn_note_flush(void);
void kn_note_swap(void);
void kn_note_pause(void);
void kn_note_timer(void);
void kn_note_alarm(double moment); /* a timer or a sleep ends then */
void kn_note_idle(void);
void kn_note_return(bool from_display, int frames_before);
void kn_forget_drawing(void);

/* These tell watch why the run ends, and end it. */
_Noreturn void kn_end_run(Ending ending, const char *reason);
_Noreturn void kn_cannot_follow(const char *reason);

/* A fingerprint of the calls that led here. It tells drawBall() from drawSun(), though both may
 * call one drawCircle(). */
uint64_t kn_call_site(void);

/* ---- clock.c: virtual time, in nanoseconds ----------------------------------------------- */

enum { MILLISECOND = 1000000, SECOND = 1000000000 };

double kn_virtual_time(void);
void kn_wait_until(double moment);

/* The time as the program is told it. */
int64_t kn_read_clock(void);

/* ---- picture.c: the real OpenGL ---------------------------------------------------------- */

extern bool kn_is_painting;

/* These do nothing unless the plan asks for pictures. */
void kn_open_picture(void);
void kn_resize_picture(void);
void kn_prepare_picture(void);

Image kn_read_picture(void);

/* ---- real.c: the functions that the stand-in hides --------------------------------------- */

typedef void (*AnyFunction)(void);
AnyFunction kn_real_function(const char *name);
void *kn_real_glut_data(const char *name);

/* Calls the real function of that name, if a picture is being painted. */
#define PAINT(name, arguments)                                  \
    do {                                                        \
        static __typeof__(name) *real;                          \
        if (kn_is_painting && !real)                            \
            real = (__typeof__(name) *)kn_real_function(#name); \
        if (kn_is_painting)                                     \
            real arguments; /* NOLINT: they come in brackets */ \
    } while (0)

/* Defines a function that takes note of the call, and then paints. */
#define STAND_IN(name, parameters, arguments, note) \
    REPLACEABLE void name parameters                \
    {                                               \
        note;                                       \
        PAINT(name, arguments);                     \
    }

#endif
