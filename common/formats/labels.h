/* What the labels in a line such as "Step 3: x = 1 m, vel = (2, 3)" call each of its numbers. */
#ifndef KN_LABELS_H
#define KN_LABELS_H

#include "formats/columns.h"
#include "formats/fields.h"

/* Sets the spelling of each field. A number with no label of its own gets an empty one. */
void kn_read_labels(const Wanted *wanted, const Fields *fields, TheirColumn *theirs);

static inline bool kn_is_nameless(const TheirColumn *their)
{
    return !*their->spelling.written.text;
}

#endif
