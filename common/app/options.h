/* The command line. */
#ifndef KN_OPTIONS_H
#define KN_OPTIONS_H

#include "sim/presets.h"
#include "sim/settings.h"

typedef enum Flag {
    FLAG_STEPS,
    FLAG_TIME,
    FLAG_LOAD,
    FLAG_SCENES,
    FLAG_RECORD,
    FLAG_CSV,
    FLAG_EVERY,
    FLAG_DUMP,
    FLAG_SCREENSHOT,
    FLAG_GIF,
    FLAG_COMPARE,
    FLAG_DIFF,
    FLAG_PICTURE_TOLERANCE,
    FLAG_CHECK,
    FLAG_TOLERANCE,
    FLAG_SWEEP,
    FLAG_CONVERGENCE,
    FLAG_BENCH,
    FLAG_SIZE,
    FLAG_TEXT_SCALE,
    FLAG_SHOW,
    FLAG_PLOT,
    FLAG_PLOT_AGAINST,
    FLAG_THEME,
    FLAG_BARE,
    FLAG_RENDERER,
    FLAG_WINDOW,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT
} Flag;

typedef struct FlagInfo {
    const char *name;
    const char *argument; /* NULL if it takes none */
    const char *help;
} FlagInfo;

typedef struct Options {
    const char *flag[FLAG_COUNT]; /* its value, or NULL if it was not given */
    const char *first_word;       /* if it is no flag, and so stands for --load */
    GivenSettings settings;
    double renderer; /* a RendererKind */
    double picture_tolerance;
} Options;

/* The name is NULL for a flag that this demo does not offer. */
FlagInfo kn_flag(const KnDemo *demo, Flag flag);

const char *kn_flag_name(Flag flag);

bool kn_read_options(const KnDemo *demo, int argc, char **argv, Options *options, Error *error);

/* Leaves *value alone if the flag was not given. */
bool kn_flag_number(const Options *options, Flag flag, double low, double high, bool whole,
                    double *value, Error *error);

void kn_print_help(const KnDemo *demo, const char *program);

#endif
