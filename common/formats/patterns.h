/* In a table with no header, the rows are told from the messages by their wording: a program prints
 * the same words in every row. A pattern is one such wording. */
#ifndef KN_PATTERNS_H
#define KN_PATTERNS_H

#include "base/memory.h"
#include "formats/labels.h"

/* A line that was kept until the whole file had been seen. */
typedef struct KeptLine {
    long number;
    size_t start; /* in the text */
} KeptLine;

typedef struct KeptLines {
    KN_LIST(char) text;
    KN_LIST(KeptLine) line;
} KeptLines;

static inline const char *kn_kept_text(const KeptLines *kept, int index)
{
    return kept->text.item + kept->line.item[index].start;
}

typedef struct Pattern {
    uint64_t hash;
    int numbers;    /* in each such line */
    long lines;     /* how many have it */
    int first_line; /* among the kept ones */
    int worth;      /* how many of its numbers could be of use */
    int first;      /* where its columns start in Patterns.their, once it is chosen */
} Pattern;

typedef struct Patterns {
    bool decimal_commas;
    KN_LIST(Pattern) chosen; /* the main one first; a row may take several lines */
    KN_LIST(TheirColumn) their;
    int named_twice; /* one of our columns, or -1 */
} Patterns;

/* Chooses the patterns that make up a row. There may be none. */
void kn_choose_patterns(const Wanted *wanted, const KeptLines *kept, Patterns *patterns);
void kn_free_patterns(Patterns *patterns);

#endif
