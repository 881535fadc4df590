/* What watch and the stand-in say to each other. The stand-in is the code in stand_in/, which is
 * linked into the learner's program in the place of GLUT.
 *
 * Watch writes a Plan to a file. The stand-in answers on a pipe, with one Report for each picture.
 * Both come from the same build, so the structures go as they lie in memory. */
#ifndef KN_PROTOCOL_H
#define KN_PROTOCOL_H

#include "watch/space.h"
#include "watch/watch.h"

#define PLAN_FILE "../plan" /* from the folder that the program runs in */

enum { MAX_FIGURES = 100000, MAX_WINDOW_SIDE = 8192, CAMERA_COUNT = 2 };

typedef struct Plan {
    int frames;
    double frame_time, clock_rate;
    bool slows_timers;
    int first_picture; /* pixels are sent from this frame on; with 0, OpenGL is never started */
    int first_painted; /* the frames before this one leave no mark, so they need no painting */
    Script script;
} Plan;

typedef enum FigureKind { FIGURE_POINT, FIGURE_LINE, FIGURE_AREA } FigureKind;

/* Where a figure is, in the program's world. */
typedef struct Place {
    Point centre;
    Point origin; /* where the program's glTranslate calls had led */
} Place;

/* One point, line, polygon or solid. */
typedef struct Figure {
    Place place;
    uint64_t site; /* a fingerprint of the chain of calls that drew it */
    float half[3]; /* half the size of its box, along each axis */
    float radius;  /* from its centre to its farthest corner */
    int vertex_count;
    uint8_t kind; /* a FigureKind */
    bool is_thin, is_dark;
} Figure;

/* What the program has done so far. */
typedef struct Habits {
    bool read_clock, used_timer, slept, wanted_typing;
    bool keeps_old_pixels; /* some picture was drawn without a clear */
    bool has_two_buffers, swapped;
    bool takes_clicks, takes_keys, takes_special_keys;
    int menu_entries;
    int width, height;
    KnColor background;
} Habits;

/* After a frame's report come its figures, and then its pixels. */
typedef struct Report {
    bool is_last; /* it is no frame, and gives the ending */
    Ending ending;
    char reason[256];

    Habits habits;
    double t;
    bool is_waiting; /* the timer, clock or idle callback that paces it may have made no step */
    Transform cameras[CAMERA_COUNT]; /* see kn_take_cameras */
    int figure_count;
    bool has_pixels;
} Report;

#endif
