/* The ways in which one line could be the header of a table. */
#ifndef KN_TABLE_HEADER_H
#define KN_TABLE_HEADER_H

#include "formats/table_builder.h"

/* What may stand between cells, in the order that they are tried. */
#define TABLE_SEPARATORS "\t;,| "

enum { MAX_READINGS = 14 };

typedef struct Header {
    Quote line;
    char separator;
    int cell_count;
    TheirColumn *cell; /* to be freed */
    int known;         /* how many of the cells name a column that we look for */
    int merit;         /* the same, but a sure name counts for more than a guess */
    int named_twice;   /* one of our columns, or -1 */
} Header;

/* Finds the readings of a line that name most columns, the likeliest first, and says how many there
 * are. Only a row can show which is right. It changes `cells`. */
int kn_read_headers(const Wanted *wanted, const Lines *lines, Cells *cells,
                    Header readings[MAX_READINGS]);

#endif
