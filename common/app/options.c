#include "app/options.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

#include "base/count.h"
#include "base/number.h"
#include "base/text.h"
#include "render/compare.h"
#include "render/renderer.h"
#include "sim/demo.h"

static const FlagInfo flags[FLAG_COUNT] = {
    [FLAG_STEPS] = {"steps", "N", "run N steps, with no window"},
    [FLAG_TIME] = {"time", "T", "run T simulated seconds, to the nearest step"},
    [FLAG_LOAD] = {"load", "FILE", "a scene file, a PNG that a demo saved, or a built-in scene"},
    [FLAG_SCENES] = {"scenes", NULL, "list the built-in scenes"},
    [FLAG_RECORD] = {"record", "FILE", "write the scene that replays this run"},
    [FLAG_CSV] = {"csv", "FILE", "write the state at each step; - is standard output"},
    [FLAG_EVERY] = {"every", "N", "keep only every Nth row, and the last"},
    [FLAG_DUMP] = {"dump", "FILE", "write every body at the end: id,x,y,vx,vy,ax,ay"},
    [FLAG_SCREENSHOT] = {"screenshot", "FILE",
                         "write a PNG of the last step, with its scene inside"},
    [FLAG_GIF] = {"gif", "FILE", "write the run as a looping animation that plays at --speed"},
    [FLAG_COMPARE] = {"compare", "REF.png", "draw the last step and compare it with a picture"},
    [FLAG_DIFF] = {"diff", "FILE", "write a PNG that marks what --compare found"},
    [FLAG_PICTURE_TOLERANCE] = {"picture-tolerance", "N",
                                "for --compare: how far a colour may be off, 0 to 255; 12"},
    [FLAG_CHECK] = {"check", "FILE", "hold your own program's table of numbers against this run"},
    [FLAG_TOLERANCE] = {"tolerance", "E",
                        "for --check: a match is within E * max(1, |ours|); 1e-4"},
    [FLAG_SWEEP] = {"sweep", "NAME=VALUES",
                    "run once for each value of a setting: FROM:TO:COUNT or A,B,C"},
    [FLAG_CONVERGENCE] = {"convergence", NULL,
                          "print each integrator's error and order as dt halves"},
    [FLAG_BENCH] = {"bench", NULL, "print the median times of a step and of a picture, as JSON"},
    [FLAG_SIZE] = {"size", "WxH", "picture size, 16 to 8192 a side"},
    [FLAG_TEXT_SCALE] = {"text-scale", "F", "larger or smaller text, 0.25 to 8"},
    [FLAG_SHOW] = {"show", "LIST", "exactly these overlays, comma-separated, or none"},
    [FLAG_PLOT] = {"plot", "COLUMNS", "plot one to four of the CSV's columns, comma-separated"},
    [FLAG_PLOT_AGAINST] = {"plot-against", "COLUMN", "plot them against this column, and not time"},
    [FLAG_THEME] = {"theme", "KIND", "the colours: own, light or dark"},
    [FLAG_BARE] = {"bare", NULL, "only the exercise itself: no overlay, scenery or text"},
    [FLAG_RENDERER] = {"renderer", "KIND", "how to draw: auto, legacy or shader"},
    [FLAG_WINDOW] = {"window", NULL, "open the window for a run with a length, and close it after"},
    [FLAG_HELP] = {"help", NULL, "show this help"},
    [FLAG_VERSION] = {"version", NULL, "show the version"},
};

/* Each option has a code: a flag's own number, or FLAG_COUNT plus a setting's slot. getopt gets
 * FIRST_CODE more than that, to keep clear of the characters that it returns. */
enum { FIRST_CODE = 256, OPTION_COUNT = FLAG_COUNT + KN_SLOTS };

static bool makes_sense(const KnDemo *demo, Flag flag)
{
    if (flag == FLAG_CHECK || flag == FLAG_TOLERANCE)
        return kn_follows_each_body(demo);
    return flag != FLAG_CONVERGENCE || kn_has_integrator(demo);
}

/* A demo's setting keeps its name even if a later release adds a flag called the same. */
FlagInfo kn_flag(const KnDemo *demo, Flag flag)
{
    if (!makes_sense(demo, flag))
        return (FlagInfo){0};
    for (int slot = -1; kn_next_setting(demo, &slot);)
        if (strcmp(kn_setting(demo, slot).name, flags[flag].name) == 0)
            return (FlagInfo){0};
    return flags[flag];
}

const char *kn_flag_name(Flag flag)
{
    return flags[flag].name;
}

/* A switch may stand alone, as in --classic, or take on or off. */
static bool is_switch(const KnDemo *demo, int code)
{
    if (code < FLAG_COUNT)
        return !flags[code].argument;
    const char *choices = kn_setting(demo, code - FLAG_COUNT).choices;
    return kn_list_count(choices) == 2 && kn_list_find(choices, "on") >= 0 &&
           kn_list_find(choices, "off") >= 0;
}

static void list_options(const KnDemo *demo, struct option *table, char *names, size_t size)
{
    for (int code = 0; code < OPTION_COUNT; code++) {
        const char *name = code < FLAG_COUNT ? kn_flag(demo, (Flag)code).name
                                             : kn_setting(demo, code - FLAG_COUNT).name;
        if (!name)
            continue;
        *table++ =
            (struct option){name, is_switch(demo, code) ? optional_argument : required_argument,
                            NULL, FIRST_CODE + code};
        kn_list_add(names, size, name);
    }
    *table = (struct option){0};
}

/* getopt takes any unique start of a name. A script that leaned on that would break when a flag
 * was added, so only whole names pass. */
static bool check_spelling(const KnDemo *demo, const char *word, const struct option *table,
                           const char *names, Error *error)
{
    const size_t dashes = strspn(word, "-");
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word + dashes, "="), word + dashes);
    if (dashes == 0 || !*name)
        return KN_FAIL(error, "unexpected '%.200s'; to open a scene or a screenshot, use --load",
                       word);
    for (; table->name; table++)
        if (dashes == 2 && strcmp(table->name, name) == 0)
            return true;
    for (int flag = 0; flag < FLAG_COUNT; flag++)
        if (dashes == 2 && strcmp(flags[flag].name, name) == 0)
            return KN_FAIL(error, "--%s makes no sense for %s; --help lists what does", name,
                           demo->name);
    const Advice advice = kn_advice(names, name, "--");
    return KN_FAIL(error, "unknown flag '%.*s%s'; %s", (int)dashes, word, name,
                   strchr(advice.text, '?') ? advice.text : "--help lists them all");
}

static bool store(const KnDemo *demo, Options *options, int code, const char *value, Error *error)
{
    const int slot = code - FLAG_COUNT;
    if (slot >= 0) {
        options->settings.has[slot] = true;
        return kn_read_setting(demo, slot, value, &options->settings.value[slot], error) ||
               KN_FAIL_AT(error, "--%s", kn_setting(demo, slot).name);
    }
    if (code == FLAG_RENDERER && !kn_read_choice(RENDERER_NAMES, value, &options->renderer, error))
        return KN_FAIL_AT(error, "--renderer");
    if (code == FLAG_LOAD && options->first_word)
        return KN_FAIL(error, "unexpected '%.200s', since --load names a scene too",
                       options->first_word);
    if (code == FLAG_SWEEP && options->flag[code])
        return KN_FAIL(error, "--sweep is given twice; a sweep varies one setting");
    if (code == FLAG_PLOT && options->flag[code])
        return KN_FAIL(error, "--plot is given twice; name the columns together, as in --plot A,B");
    bool on = true;
    if (is_switch(demo, code) && !kn_read_switch(value, &on, error))
        return KN_FAIL_AT(error, "--%s", flags[code].name);
    /* A switch that is off counts as not given. But `--bare off` must overrule a scene. */
    options->flag[code] = on || code == FLAG_BARE ? value : NULL;
    return true;
}

static bool check_together(const Options *options, Error *error)
{
    static const Flag needs[][2] = {
        {FLAG_EVERY, FLAG_CSV},
        {FLAG_DIFF, FLAG_COMPARE},
        {FLAG_PICTURE_TOLERANCE, FLAG_COMPARE},
        {FLAG_TOLERANCE, FLAG_CHECK},
    };
    static const Flag clashes[][2] = {
        {FLAG_STEPS, FLAG_TIME},         {FLAG_CHECK, FLAG_STEPS},
        {FLAG_CHECK, FLAG_TIME},         {FLAG_CONVERGENCE, FLAG_RECORD},
        {FLAG_CONVERGENCE, FLAG_DUMP},   {FLAG_CONVERGENCE, FLAG_SCREENSHOT},
        {FLAG_CONVERGENCE, FLAG_GIF},    {FLAG_CONVERGENCE, FLAG_COMPARE},
        {FLAG_CONVERGENCE, FLAG_CHECK},  {FLAG_CONVERGENCE, FLAG_BENCH},
        {FLAG_CONVERGENCE, FLAG_WINDOW}, {FLAG_BENCH, FLAG_CSV},
        {FLAG_BENCH, FLAG_GIF},          {FLAG_BENCH, FLAG_CHECK},
        {FLAG_BENCH, FLAG_WINDOW},
    };
    for (int i = 0; i < KN_COUNT(clashes); i++)
        if (options->flag[clashes[i][0]] && options->flag[clashes[i][1]])
            return KN_FAIL(error, "--%s and --%s cannot go together; give one of them",
                           flags[clashes[i][0]].name, flags[clashes[i][1]].name);
    for (int i = 0; i < KN_COUNT(needs); i++)
        if (options->flag[needs[i][0]] && !options->flag[needs[i][1]])
            return KN_FAIL(error, "--%s needs --%s", flags[needs[i][0]].name,
                           flags[needs[i][1]].name);
    return true;
}

/* A first word that is no flag is short for --load. That is how a dropped file arrives. It then
 * takes the place of the program's name, which getopt skips. */
static bool take_file(int *argc, char ***argv, Options *options, Error *error)
{
    char **words = *argv;
    if (*argc < 2 || words[1][0] == '-' || kn_asks_for_help(words[1]))
        return true;
    if (*argc > 2 && words[2][0] != '-')
        return KN_FAIL(error,
                       "unexpected '%.200s' and '%.200s'; a flag starts with two plain hyphens, "
                       "and a demo opens one scene or screenshot at a time",
                       words[1], words[2]);
    options->flag[FLAG_LOAD] = options->first_word = words[1];
    *argc -= 1;
    *argv += 1;
    return true;
}

bool kn_read_options(const KnDemo *demo, int argc, char **argv, Options *options, Error *error)
{
    struct option table[OPTION_COUNT + 1];
    char names[2048] = "";
    list_options(demo, table, names, sizeof names);
    *options = (Options){.picture_tolerance = USUAL_PICTURE_TOLERANCE};
    if (!take_file(&argc, &argv, options, error))
        return false;
    opterr = optind = 0; /* zero starts getopt afresh */
    for (int next = 1, code = -1; next < argc; next = optind) {
        if ((code == FLAG_SWEEP || code == FLAG_PLOT) && argv[next][0] != '-')
            return KN_FAIL(error, "unexpected '%.200s'; write it with no spaces, as in %s",
                           argv[next], code == FLAG_PLOT ? "--plot A,B" : "--sweep NAME=A,B,C");
        if (kn_asks_for_help(argv[next])) {
            options->flag[FLAG_HELP] = "on";
            return true;
        }
        if (!check_spelling(demo, argv[next], table, names, error))
            return false;
        code = getopt_long(argc, argv, "+:", table, NULL) - FIRST_CODE;
        if (code < 0 || (optarg && optind == next + 2 && strncmp(optarg, "--", 2) == 0))
            return KN_FAIL(error, "%s needs a value", argv[next]);
        const char *value = optarg ? optarg : "on";
        bool on = false;
        if (!optarg && optind < argc && kn_read_switch(argv[optind], &on, error))
            value = argv[optind++];
        if (!store(demo, options, code, value, error))
            return false;
    }
    return check_together(options, error) &&
           kn_flag_number(options, FLAG_PICTURE_TOLERANCE, 0, 255, true,
                          &options->picture_tolerance, error);
}

bool kn_flag_number(const Options *options, Flag flag, double low, double high, bool whole,
                    double *value, Error *error)
{
    return !options->flag[flag] ||
           kn_read_in_range(options->flag[flag], low, high, whole, value, error) ||
           KN_FAIL_AT(error, "--%s", flags[flag].name);
}
