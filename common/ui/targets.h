/* What a frame offers the pointer. Buttons and readouts lie wherever the demo's own drawing leaves
 * room, so each is noted here as it is drawn, and a click looks it up. */
#ifndef KN_TARGETS_H
#define KN_TARGETS_H

#include "draw/canvas.h"
#include "ui/command.h"

enum { MAX_TARGETS = 256 };

typedef struct Hotspot {
    KnBox box;
    Command command;
} Hotspot;

typedef enum Side { ABOVE, BELOW, TO_THE_RIGHT, TO_THE_LEFT } Side;

/* A screenshot has no pointer. Its Targets is NULL, which every function here allows. */
typedef struct Targets {
    bool has_pointer;
    KnVec pointer; /* pixels */
    int count;
    Hotspot spot[MAX_TARGETS];
    struct {
        char lines[1024]; /* "one|two"; empty if there is no tooltip */
        KnVec at;
        Side side;
    } tooltip;
} Targets;

/* Forgets the last frame's targets and tooltip. */
void kn_clear_targets(Targets *targets);

bool kn_points_at(const Targets *targets, KnBox box);

/* Makes a click in the box give the command, and says whether the pointer is there now. A later
 * target covers an earlier one, and its tooltip. */
bool kn_offer(Targets *targets, KnBox box, Command command);

/* The target at a pixel, or NULL. */
const Hotspot *kn_hotspot_at(const Targets *targets, KnVec pixel);

/* A frame has one tooltip, which is drawn last so that nothing covers it. */
void kn_set_tooltip(Targets *targets, KnVec at, Side side, const char *format, ...) KN_PRINTF(4, 5);
void kn_draw_tooltip(KnCanvas *c, const Targets *targets);

#endif
