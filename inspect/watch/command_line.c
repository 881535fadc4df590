#include "watch/command_line.h"

#include <string.h>

#include "base/names.h"

bool kn_is_flag(const char *word)
{
    return (word[0] == '-' && word[1] != '\0') || kn_asks_for_help(word);
}

bool kn_read_flag(char ***words, const char *all, const char *switches, GivenFlag *flag,
                  Error *error)
{
    const char *word = *(*words)++;
    Name typed = kn_name(kn_asks_for_help(word) ? "help" : word + strspn(word, "-"));
    typed.text[strcspn(typed.text, "=")] = '\0';
    const int index = kn_list_find(all, typed.text);
    if (index < 0)
        return KN_FAIL(error, "unknown flag '%.60s'; %s", word,
                       kn_advice(all, typed.text, "--").text);
    *flag = (GivenFlag){kn_list_item(all, index), strchr(word, '=') ? strchr(word, '=') + 1 : NULL};
    if (kn_list_find(switches, flag->name.text) >= 0)
        return !flag->value || KN_FAIL(error, "--%s takes no value", flag->name.text);
    if (!flag->value && **words && strncmp(**words, "--", 2) != 0)
        flag->value = *(*words)++;
    return flag->value || KN_FAIL(error, "--%s needs a value", flag->name.text);
}
