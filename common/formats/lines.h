/* Reads text line by line as UTF-8, however it was saved: with any line ending, with a byte-order
 * mark, as UTF-16, or in Windows-1252. */
#ifndef KN_LINES_H
#define KN_LINES_H

#include <stdio.h>

#include "platform/platform.h"

enum { MAX_LINE_UNITS = 16384 }; /* a unit is a byte, or two bytes in UTF-16 */

typedef struct Lines {
    FILE *file;             /* or NULL, to read from memory */
    char block[BUFSIZ];     /* the part of the file that is at hand */
    const char *next, *end; /* the bytes at hand that have not been read yet */
    Encoding encoding;
    bool after_return; /* the last line ended in \r, so a \n may follow */

    long number;       /* of the line in `text`, from 1 */
    const char *fault; /* why reading stopped early, or NULL */
    bool too_long;     /* the fault is a line that is past the limit */
    char text[3 * MAX_LINE_UNITS + 1];
} Lines;

Lines *kn_lines_of_file(FILE *file);
Lines *kn_lines_of_memory(const char *bytes, size_t size);
void kn_lines_free(Lines *lines);

/* Puts the next line in `text`. False at the end, or at a fault. */
bool kn_lines_next(Lines *lines);

#endif
