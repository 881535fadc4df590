/* Where the keys are on an American keyboard. */
#include "platform/system.h"

#include <string.h>

#include "base/count.h"

static const struct {
    unsigned first_place;
    const char *keys;
} rows[] = {{2, "1234567890-="}, {16, "qwertyuiop[]"}, {30, "asdfghjkl;'"}, {44, "zxcvbnm,./"}};

int kn_american_key(unsigned place)
{
    for (int i = 0; i < KN_COUNT(rows); i++)
        if (place >= rows[i].first_place && place - rows[i].first_place < strlen(rows[i].keys))
            return rows[i].keys[place - rows[i].first_place];
    return 0;
}
