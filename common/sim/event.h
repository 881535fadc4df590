/* Input: the only way that anything outside reaches a running world. */
#ifndef KN_EVENT_H
#define KN_EVENT_H

#include <kinema.h>

typedef enum EventKind { PRESS, MOVE, RELEASE, SET } EventKind;
#define EVENT_NAMES "press|move|release|set"

/* An event at step N acts after row N, and before picture N and the step to N + 1. */
typedef struct Event {
    int64_t step;
    EventKind kind;
    int slot;     /* SET */
    double value; /* SET */
    KnVec pos;    /* the others, in the world */
} Event;

void kn_apply_event(KnWorld *w, const Event *event);

#endif
