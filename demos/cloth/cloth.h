/* What the files of the demo `cloth` share. Start reading at demos/cloth.c. */
#ifndef CLOTH_H
#define CLOTH_H

#include <kinema.h>

enum { ACROSS, WIND, STRENGTH, SUBSTEPS };

enum { MOST_ACROSS = 141 /* the largest square that a pile can hold */, SKY = 0xcfe6f7 };

#define SIDE 3.0 /* m */
#define MASS 1.0 /* kg, of the whole cloth */
#define HAND 0.2 /* m, the radius of what the mouse takes hold of */

typedef struct State {
    bool has_dragged;
} State;

/* Each knot has one of these. */
typedef struct Grip {
    bool is_gripped;
    KnVec offset; /* from the pointer, when the button went down */
} Grip;

static inline double thread_length(const KnWorld *w)
{
    return SIDE / (w->set[ACROSS] - 1);
}

/* cloth.c */
KnVec wind_at(const KnWorld *w, KnVec pos);

/* folds.c */
double place_on_rail(const KnWorld *w, int column);
void draw_cloth(const KnWorld *w, KnCanvas *c);

/* scenery.c */
void scenery(const KnWorld *w, KnCanvas *c);
void draw(const KnWorld *w, KnCanvas *c);

#endif
