/* Input. An event is the only way that anything outside can reach a running world, so a list of
 * events is a complete recording. */
#ifndef KN_EVENT_H
#define KN_EVENT_H

#include "base/error.h"

typedef enum EventKind { PRESS, MOVE, RELEASE, SET, KEY_PRESS, KEY_RELEASE } EventKind;
#define EVENT_NAMES "press|move|release|set|key-down|key-up"

/* An event at step 300 acts after 300 steps. Row 300 of the CSV is written just before it, and a
 * picture of step 300 is drawn just after it. */
typedef struct Event {
    int64_t step;
    EventKind kind;
    KnVec pos;    /* for the pointer: where it is in the world */
    int slot;     /* for SET: which setting; for a key: which of the demo's */
    double value; /* for SET: its new value */
} Event;

/* Brings w->pointer, w->key or w->set up to date, and calls the demo's hook for that kind of event.
 */
void kn_apply_event(KnWorld *w, const Event *event);

/* The names that a demo's key may have, besides a letter or a digit. */
#define KEY_NAMES "left|right|up|down|space|enter"

/* Which of the demo's keys has this name, or else -1 and a reason. */
int kn_find_key(const KnDemo *demo, const char *name, Error *error);

#endif
