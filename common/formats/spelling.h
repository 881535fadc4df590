/* What people call their columns: "X Position", pos_x, ball2.vy, "time (ms)". */
#ifndef KN_SPELLING_H
#define KN_SPELLING_H

#include "base/text.h"

enum { NO_NUMBER = -1 };

/* A name, taken apart. "Ball 2 X Velocity (m/s)" has the base "vx" and the body 2. */
typedef struct Spelling {
    Name written;     /* without its unit */
    Name base;        /* such as "step", "t", "y" or "vx"; empty for a name that we do not know */
    int body;         /* or NO_NUMBER */
    bool is_guess;    /* the name has other meanings too, as "frame" and "px" have */
    bool has_no_axis; /* "position" or "velocity"; the base is then "y" or "vy" */
    double scale;     /* turns its values into seconds, or into units per second */
} Spelling;

Spelling kn_read_spelling(const char *text);

/* For a name with no axis: its x if `axis` is 0, or its y if that is 1. */
Spelling kn_spelling_along(Spelling vector, int axis);

/* The same, for a value that is followed by this unit. */
Spelling kn_spelling_in_unit(Spelling spelling, const char *unit);

bool kn_spells_time(const Spelling *spelling); /* step or t */

/* A word such as "ball", which a body's number may follow. */
bool kn_is_word_for_body(const char *word);

/* Makes one word of a name and its unit, so "x (m)" becomes "x(m)". Other brackets are removed. */
void kn_attach_units(char *text);

#endif
