/* Each call of OpenGL that matters to us becomes an Action, so that a display list can keep it. */
#ifndef KN_ACTIONS_H
#define KN_ACTIONS_H

#include "watch/space.h"

typedef enum ActionKind {
    DO_BEGIN,
    DO_VERTEX,
    DO_END,
    DO_BALL, /* a round solid */
    DO_BOX,  /* any other solid */
    DO_COLOR,
    DO_CALL_LIST,
    DO_CHOOSE_STACK,
    DO_PUSH,
    DO_POP,
    DO_LOAD_IDENTITY,
    DO_MULTIPLY,
    DO_MULTIPLY_BY_VIEW
} ActionKind;

typedef struct Action {
    ActionKind kind;
    unsigned number; /* the mode of glBegin, a list, a stack, or whether a colour is dark */
    uint64_t site;
    Point point;             /* a vertex, or the centre of a solid */
    Point half;              /* half the size of a solid */
    const Transform *matrix; /* a list makes its own copy */
} Action;

/* Carries it out, or adds it to the open display list, or both. */
void kn_act(Action action);

void kn_act_begin(unsigned mode);
void kn_act_vertex(double x, double y, double z);
void kn_act_end(void);
void kn_act_translate(double x, double y, double z);

/* A solid whose centre is `lift` along the z axis from the origin. */
void kn_act_solid(ActionKind kind, double half_width, double half_height, double lift);

#endif
