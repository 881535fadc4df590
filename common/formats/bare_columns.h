/* Numbers that have no name. Two are taken for x and y. One more in front of those is taken for the
 * step or the time, if it rises evenly. Anything else would be a guess, and is refused. */
#ifndef KN_BARE_COLUMNS_H
#define KN_BARE_COLUMNS_H

#include "formats/patterns.h"
#include "formats/table.h"

/* What was assumed. */
typedef struct BareColumns {
    bool has_position, has_clock;
} BareColumns;

/* Before the rows are read: gives such numbers their names. */
bool kn_name_bare_columns(const Wanted *wanted, Patterns *patterns, BareColumns *bare,
                          Error *error);

/* Afterwards: holds those names against the values, and notes them. */
bool kn_confirm_bare_columns(Table *table, BareColumns bare, Error *error);

#endif
