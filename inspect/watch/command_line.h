/* Reading a command line of files and flags, one word or flag at a time. */
#ifndef KN_COMMAND_LINE_H
#define KN_COMMAND_LINE_H

#include "base/error.h"
#include "base/text.h"

typedef struct GivenFlag {
    Name name;         /* as the list spells it */
    const char *value; /* NULL for a switch */
} GivenFlag;

/* Whether a word is a flag. A lone "-" is a file. */
bool kn_is_flag(const char *word);

/* Reads "--name", "--name value" or "--name=value", and moves `words` past it. `all` lists the
 * flags, as in "csv|help", and `switches` those of them that take no value. */
bool kn_read_flag(char ***words, const char *all, const char *switches, GivenFlag *flag,
                  Error *error);

#endif
