#include "app/outputs.h"

#include <string.h>

#include "app/reference.h"
#include "app/sweeping.h"
#include "base/count.h"
#include "formats/csv_file.h"
#include "formats/scene_file.h"

static const Flag output_flags[] = {FLAG_CSV,        FLAG_DUMP, FLAG_RECORD,
                                    FLAG_SCREENSHOT, FLAG_GIF,  FLAG_DIFF};

bool kn_wants_output(const Options *options)
{
    for (int i = 0; i < KN_COUNT(output_flags); i++)
        if (options->flag[output_flags[i]])
            return true;
    return false;
}

bool kn_wants_picture(const Options *options)
{
    return options->flag[FLAG_SCREENSHOT] || options->flag[FLAG_GIF] || options->flag[FLAG_BENCH] ||
           options->flag[FLAG_COMPARE];
}

/* A scene may be recorded over itself, and a screenshot drawn over the one that it came from. */
static bool may_replace_loaded(Flag output, const char *name)
{
    FILE *file = fopen(name, "rb");
    if (!file)
        return true; /* there is no such file, so there is nothing to lose */
    const bool is_png = getc(file) == PNG_FIRST_BYTE;
    fclose(file);
    return output == (is_png ? FLAG_SCREENSHOT : FLAG_RECORD);
}

static bool would_lose_input(const Options *options, Flag output, Flag input)
{
    const char *written = options->flag[output];
    const char *read = options->flag[input];
    if (!read)
        return false;
    const bool is_standard_input = strcmp(read, "-") == 0 && input != FLAG_COMPARE;
    const bool replaces = is_standard_input ? kn_would_replace_standard_input(written)
                                            : kn_would_replace(written, read);
    return replaces && !(input == FLAG_LOAD && may_replace_loaded(output, written));
}

static bool check_clashes(const Options *options, int index, Error *error)
{
    static const Flag inputs[] = {FLAG_LOAD, FLAG_COMPARE, FLAG_CHECK};
    const Flag flag = output_flags[index];
    const char *name = options->flag[flag];
    for (int i = 0; i < KN_COUNT(inputs); i++)
        if (would_lose_input(options, flag, inputs[i]))
            return KN_FAIL(error, "it would overwrite '%s', which --%s reads; give another name",
                           name, kn_flag_name(inputs[i]));
    for (int i = 0; i < index; i++) {
        const char *other = options->flag[output_flags[i]];
        if (other && (kn_would_replace(name, other) ||
                      (kn_is_standard_output(name) && kn_is_standard_output(other))))
            return KN_FAIL(error, "--%s writes to '%s' too; give each its own file",
                           kn_flag_name(output_flags[i]), name);
    }
    return true;
}

bool kn_outputs_open(Outputs *outputs, const Options *options, Error *error)
{
    double every = 1;
    if (!kn_flag_number(options, FLAG_EVERY, 1, MAX_STEPS, true, &every, error))
        return false;
    outputs->every = (int64_t)every;
    outputs->last_row = -1;
    outputs->message_stream = stdout;
    for (int i = 0; i < KN_COUNT(output_flags); i++) {
        const Flag flag = output_flags[i];
        const char *name = options->flag[flag];
        if (name && !(check_clashes(options, i, error) &&
                      kn_outfile_open(&outputs->file[flag], name, error)))
            return KN_FAIL_AT(error, "--%s", kn_flag_name(flag));
        if (outputs->file[flag].stream == stdout)
            outputs->message_stream = stderr;
    }
    return true;
}

void kn_outputs_expect_table(Outputs *outputs, const Options *options)
{
    const bool has_other_work = kn_wants_output(options) || options->flag[FLAG_COMPARE];
    if (options->flag[FLAG_CSV] || outputs->message_stream != stdout ||
        (has_other_work && !options->flag[FLAG_SWEEP]))
        return;
    Error impossible;
    kn_outfile_open(&outputs->file[FLAG_CSV], "-", &impossible);
    outputs->message_stream = stderr;
}

/* A sweep that a window opens later does not change what the file is for. */
static bool csv_is_for_sweep(const Outputs *outputs, const Timeline *timeline)
{
    return timeline->scene.sweep.count > 0 && outputs->last_row < 0;
}

static void write_row(Outputs *outputs, const Timeline *timeline)
{
    FILE *csv = outputs->file[FLAG_CSV].stream;
    if (outputs->last_row < 0)
        kn_write_header(csv, timeline->scene.demo);
    kn_write_row(csv, kn_run_row(&timeline->run));
    outputs->last_row = timeline->run.world->step;
}

bool kn_outputs_step(Outputs *outputs, const Timeline *timeline)
{
    FILE *csv = outputs->file[FLAG_CSV].stream;
    if (!csv || csv_is_for_sweep(outputs, timeline) ||
        timeline->run.world->step % outputs->every != 0)
        return true;
    write_row(outputs, timeline);
    return !ferror(csv);
}

void kn_write_recording(const Scene *scene, int64_t steps, bool paused, FILE *file)
{
    Scene recording = *scene;
    recording.steps = steps;
    recording.paused = paused;
    Buffer text = {0};
    kn_scene_write(&recording, &text);
    fwrite(text.bytes, 1, text.size, file);
    free(text.bytes);
}

/* Writes what is still missing from one file. */
static bool complete(Outputs *outputs, Flag flag, Timeline *timeline, Painter *painter,
                     Error *error)
{
    FILE *stream = outputs->file[flag].stream;
    if (flag == FLAG_SCREENSHOT)
        return kn_write_screenshot(painter, timeline, stream, error);
    if (flag == FLAG_GIF) {
        if (!outputs->animation.gif)
            kn_animation_replay(&outputs->animation, painter, timeline, stream);
        return kn_animation_finish(&outputs->animation, error);
    }
    if (flag == FLAG_CSV && !csv_is_for_sweep(outputs, timeline) &&
        outputs->last_row != timeline->run.world->step)
        write_row(outputs, timeline);
    if (flag == FLAG_DUMP)
        kn_write_bodies(stream, kn_run_row(&timeline->run));
    if (flag == FLAG_RECORD)
        kn_write_recording(&timeline->scene, timeline->run.world->step, false, stream);
    return true;
}

int kn_outputs_finish(Outputs *outputs, const Options *options, Timeline *timeline,
                      Painter *painter)
{
    int status = EXIT_SUCCESS;
    if (options->flag[FLAG_COMPARE])
        status = kn_compare_with_reference(&outputs->reference, options, timeline, painter,
                                           &outputs->file[FLAG_DIFF], outputs->message_stream);
    FILE *csv = outputs->file[FLAG_CSV].stream;
    const int64_t end =
        outputs->table_is_for_end ? timeline->scene.steps : timeline->run.world->step;
    if (csv && csv_is_for_sweep(outputs, timeline) &&
        kn_write_sweep(timeline, end, csv) != EXIT_SUCCESS)
        status = EXIT_TROUBLE;
    for (int i = 0; i < KN_COUNT(output_flags); i++) {
        const Flag flag = output_flags[i];
        Error error;
        if (flag == FLAG_DIFF || !outputs->file[flag].stream)
            continue;
        if (!complete(outputs, flag, timeline, painter, &error) ||
            !kn_outfile_finish(&outputs->file[flag], &error)) {
            kn_print_error("--%s: %s", kn_flag_name(flag), error.text);
            status = EXIT_TROUBLE;
        }
    }
    return status;
}

void kn_outputs_close(Outputs *outputs)
{
    for (int i = 0; i < FLAG_COUNT; i++)
        kn_outfile_abandon(&outputs->file[i]);
    kn_png_free(&outputs->reference);
}
