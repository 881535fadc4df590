/* The flags that say how to run a program. Both watch and explain take them. */
#include <string.h>

#include "base/number.h"
#include "watch/watch.h"

const char kn_watch_flags_help[] =
    "  --frames N          run until the program has drawn N pictures; 2000\n"
    "  --click FRAME:X,Y   click at a pixel after that frame; add ,right for the right button\n"
    "  --key FRAME:K       press a key: a character, space, enter, esc, left, up, f1 and so on\n"
    "  --menu FRAME:N      choose the Nth entry of the program's menus\n"
    "  --type TEXT         what the program reads with scanf or cin\n"
    "  --fps N             the most pictures that the virtual computer draws in a second;\n"
    "                      without it 60, or as many as the program's timer asks for\n"
    "  --patience SECONDS  stop a program that computes this long for one picture; 5\n";

WatchOptions kn_watch_defaults(void)
{
    return (WatchOptions){.frames = 2000,
                          .finds_start = true,
                          .frame_time = 1.0 / 60,
                          .clock_rate = 1,
                          .patience = 5};
}

static bool read_value(const char *name, const char *value, WatchOptions *options, Error *error)
{
    double number = 0;
    if (strcmp(name, "frames") == 0) {
        if (!kn_read_in_range(value, 1, MAX_FRAMES, true, &number, error))
            return false;
        options->frames = (int)number;
    } else if (strcmp(name, "fps") == 0) {
        if (!kn_read_in_range(value, 1, 10000, false, &number, error))
            return false;
        options->frame_time = 1 / number;
        options->slows_timers = true;
    } else if (strcmp(name, "patience") == 0) {
        return kn_read_in_range(value, 0.1, 3600, false, &options->patience, error);
    } else if (strcmp(name, "type") == 0) {
        options->typed = value;
    } else {
        return kn_script_read(&options->script, name, value, error);
    }
    return true;
}

bool kn_read_watch_flag(const char *name, const char *value, WatchOptions *options, Error *error)
{
    return read_value(name, value, options, error) || KN_FAIL_AT(error, "--%s", name);
}
