#include "app/load.h"

#include <errno.h>
#include <string.h>

#include "app/comparison.h"
#include "app/lessons.h"
#include "base/count.h"
#include "base/memory.h"
#include "formats/scene_file.h"
#include "formats/sweep_text.h"
#include "platform/platform.h"
#include "sim/row.h"
#include "sim/timeline.h"

static bool too_large(const char *name, Error *error)
{
    return KN_FAIL(error, "%s: the scene is larger than the limit of 64 MB", name);
}

static bool load_text(Scene *scene, FILE *file, const char *name, Error *error)
{
    if (kn_file_size(file) > MAX_SCENE_BYTES)
        return too_large(name, error);
    char *text = NULL;
    size_t size = 0;
    size_t capacity = 0;
    while (size <= MAX_SCENE_BYTES && !feof(file) && !ferror(file)) { /* a pipe tells no size */
        text = kn_grow(text, &capacity, size + BUFSIZ, 1);
        size += fread(text + size, 1, BUFSIZ, file);
    }
    bool ok = false;
    if (ferror(file))
        kn_set_error(error, "cannot read '%s': %s", name, strerror(errno));
    else
        ok = size > MAX_SCENE_BYTES ? too_large(name, error)
                                    : kn_scene_read(scene, text, size, name, error);
    free(text);
    return ok;
}

static bool load_png(Scene *scene, FILE *file, const char *name, Error *error)
{
    Png png;
    if (!kn_png_read(file, false, KN_BLACK, &png, error))
        return KN_FAIL_AT(error, "%s", name);
    const bool ok = png.scene ? kn_scene_read(scene, png.scene, png.scene_size, name, error)
                              : KN_FAIL(error,
                                        "%s has no scene inside: no demo saved it, or an editor "
                                        "has stripped its text; --compare can still use it",
                                        name);
    kn_png_free(&png);
    return ok;
}

bool kn_load_scene(Scene *scene, const char *name, Error *error)
{
    FILE *file = strcmp(name, "-") == 0 ? stdin : fopen(name, "rb");
    if (!file && errno == ENOENT && kn_file_name(name) == name && !strchr(name, '.'))
        return kn_read_named_lesson(scene, name, error);
    if (!file)
        return KN_FAIL(error, "cannot read '%s': %s", name, kn_why_not_opened(name));
    const bool is_png = ungetc(getc(file), file) == PNG_FIRST_BYTE;
    const bool ok =
        is_png ? load_png(scene, file, name, error) : load_text(scene, file, name, error);
    if (file != stdin)
        fclose(file);
    if (!ok && kn_same_name(kn_ending(name), "csv"))
        kn_append(error->text, sizeof error->text,
                  "; a table is no scene, so give it to --check, or to the program explain");
    return ok;
}

/* A flag's sweep replaces a scene's. A flag for the setting that a scene sweeps ends that sweep. */
static bool apply_settings(const Options *options, Scene *scene, Error *error)
{
    Sweep *sweep = &scene->sweep;
    GivenSettings given = options->settings;
    const char *text = options->flag[FLAG_SWEEP];
    if (text && !kn_read_sweep(scene->demo, text, sweep, error))
        return KN_FAIL_AT(error, "--sweep");
    if (sweep->count > 0 && given.has[sweep->slot] && !text)
        kn_sweep_free(sweep);
    if (sweep->count > 0)
        given.has[sweep->slot] = false;
    kn_apply_given(scene->demo, scene->set, &given);
    scene->has_seed = scene->has_seed || given.has[KN_SEED];
    for (int slot = 0; slot < KN_SLOTS; slot++)
        sweep->keep[slot] = sweep->keep[slot] || given.has[slot];
    if (text) {
        sweep->followed = kn_finest_shown_run(scene);
        sweep->matches_steps = scene->steps >= 0;
    }
    return kn_check_starts(scene->demo, sweep, scene->set, error);
}

static bool check_flags_suit_sweep(const Options *options, const Scene *scene, Error *error)
{
    static const Flag for_one_run[] = {FLAG_EVERY, FLAG_DUMP, FLAG_CHECK, FLAG_CONVERGENCE,
                                       FLAG_BENCH};
    for (int i = 0; i < KN_COUNT(for_one_run) && scene->sweep.count > 0; i++)
        if (options->flag[for_one_run[i]])
            return KN_FAIL(error, "--%s is for one run, and cannot go with a sweep%s",
                           kn_flag_name(for_one_run[i]),
                           options->flag[FLAG_SWEEP] ? "" : "; --sweep none turns the scene's off");
    return true;
}

static bool apply_length(const Options *options, Scene *scene, Error *error)
{
    double steps = -1;
    double seconds = -1;
    if (!kn_flag_number(options, FLAG_STEPS, 0, MAX_STEPS, true, &steps, error) ||
        !kn_flag_number(options, FLAG_TIME, 0, kn_longest_duration(scene), false, &seconds, error))
        return false;
    if (seconds >= 0)
        kn_set_duration(scene, seconds);
    if (steps >= 0) {
        scene->steps = (int64_t)steps;
        scene->sweep.matches_steps = true;
    }
    return true;
}

/* A sweep's chart is against its setting anyway, so --plot-against may say so. */
static bool is_against_swept_setting(const Options *options, const Scene *scene)
{
    const char *name = options->flag[FLAG_PLOT_AGAINST];
    return name && scene->sweep.count > 0 && kn_find_column(scene->demo, name) < 0 &&
           kn_same_name(name, kn_setting(scene->demo, scene->sweep.slot).name);
}

static bool apply_view(const Options *options, Scene *scene, Error *error)
{
    static const Flag keys[] = {FLAG_SIZE,  FLAG_TEXT_SCALE, FLAG_SHOW,        FLAG_BARE,
                                FLAG_THEME, FLAG_PLOT,       FLAG_PLOT_AGAINST};
    for (int i = 0; i < KN_COUNT(keys); i++) {
        const char *value = options->flag[keys[i]];
        if (keys[i] == FLAG_PLOT_AGAINST && is_against_swept_setting(options, scene))
            value = "t"; /* in a sweep, the setting takes the place of time */
        if (value && !kn_read_view(scene->demo, &scene->view, kn_flag_name(keys[i]), value, error))
            return KN_FAIL_AT(error, "--%s", kn_flag_name(keys[i]));
    }
    return !options->flag[FLAG_PLOT_AGAINST] || scene->view.plot_count > 0 ||
           KN_FAIL(error, "--plot-against needs --plot");
}

bool kn_apply_flags(const Options *options, Scene *scene, Error *error)
{
    if (!apply_settings(options, scene, error) || !check_flags_suit_sweep(options, scene, error) ||
        !apply_length(options, scene, error) || !apply_view(options, scene, error))
        return false;
    if (options->flag[FLAG_PLOT] || options->flag[FLAG_STEPS] || options->flag[FLAG_TIME])
        kn_plot_whole_run(scene);
    return true;
}

/* A teacher who describes the run with flags does not expect the picture to add settings to it. */
static void warn_of_hidden_scene(const Options *options, const Scene *scene)
{
    double from_flags[KN_SLOTS];
    kn_default_settings(scene->demo, from_flags);
    kn_apply_given(scene->demo, from_flags, &options->settings);
    char taken[512] = "";
    for (int slot = -1; kn_next_setting(scene->demo, &slot);)
        if (scene->set[slot] != from_flags[slot])
            kn_append(taken, sizeof taken, ", %s %s", kn_setting(scene->demo, slot).name,
                      kn_setting_text(scene->demo, slot, scene->set[slot]).text);
    if (scene->event_count > 0)
        kn_append(taken, sizeof taken, ", its input");
    if (*taken)
        kn_print_error("warning: '%s' has a scene inside, and this run takes from it: %s",
                       options->flag[FLAG_COMPARE], taken + 2);
}

/* These are allowed, but are seldom what was meant. */
static void warn_of_surprises(const Options *options, const Scene *scene, const Png *reference)
{
    const char *const *flag = options->flag;
    if (reference->scene && !flag[FLAG_LOAD] && (flag[FLAG_STEPS] || flag[FLAG_TIME]))
        warn_of_hidden_scene(options, scene);
    if (scene->sweep.is_range && scene->sweep.count == 1)
        kn_print_error("warning: the sweep has one run; COUNT in FROM:TO:COUNT is how many runs, "
                       "and not the gap between two");
    if (kn_plots_table(scene) && flag[FLAG_PLOT_AGAINST] && scene->view.plot_against == T_COLUMN &&
        !is_against_swept_setting(options, scene))
        kn_print_error("warning: a sweep is plotted against its setting, with one point for each "
                       "run, and not against time");
}

bool kn_build_scene(const Options *options, Scene *scene, Png *reference, Error *error)
{
    const char *load = options->flag[FLAG_LOAD];
    const char *compare = options->flag[FLAG_COMPARE];
    if (load && !kn_load_scene(scene, load, error))
        return false;
    if (compare) {
        if (!kn_read_reference(compare, scene->demo->background, reference, error))
            return false;
        if (!load && reference->scene &&
            !kn_scene_read(scene, reference->scene, reference->scene_size, compare, error))
            return false;
        scene->view.width = reference->image.width;
        scene->view.height = reference->image.height;
    }
    if (!kn_apply_flags(options, scene, error))
        return false;
    warn_of_surprises(options, scene, reference);
    return true;
}
