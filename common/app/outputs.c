#include "app/outputs.h"

#include "render/compare.h"
#include "sim/row.h"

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
static bool may_replace(Flag output, Flag input, const char *name)
{
    FILE *file = input == FLAG_LOAD ? fopen(name, "rb") : NULL;
    if (!file)
        return input == FLAG_LOAD; /* no such file, so nothing to lose */
    const bool is_png = getc(file) == PNG_FIRST_BYTE;
    fclose(file);
    return output == (is_png ? FLAG_SCREENSHOT : FLAG_RECORD);
}

static bool check_clashes(const Options *options, int index, Problem *problem)
{
    static const Flag inputs[] = {FLAG_LOAD, FLAG_COMPARE, FLAG_CHECK};
    const Flag flag = output_flags[index];
    const char *name = options->flag[flag];
    for (int i = 0; i < KN_COUNT(inputs); i++) {
        const char *input = options->flag[inputs[i]];
        if (input && kn_would_replace(name, input) && !may_replace(flag, inputs[i], input))
            return KN_FAIL(problem, "it would overwrite '%s', which --%s reads; give another name",
                           name, kn_flag(inputs[i]).name);
    }
    for (int i = 0; i < index; i++) {
        const char *other = options->flag[output_flags[i]];
        if (other && (kn_would_replace(name, other) ||
                      (kn_is_standard_output(name) && kn_is_standard_output(other))))
            return KN_FAIL(problem, "--%s writes to '%s' too; give each its own file",
                           kn_flag(output_flags[i]).name, name);
    }
    return true;
}

bool kn_outputs_open(Outputs *outputs, const Options *options, Problem *problem)
{
    double every = 1;
    if (!kn_flag_number(options, FLAG_EVERY, 1, MAX_STEPS, true, &every, problem))
        return false;
    outputs->every = (int64_t)every;
    outputs->last_row = -1;
    outputs->voice = stdout;
    for (int i = 0; i < KN_COUNT(output_flags); i++) {
        const Flag flag = output_flags[i];
        const char *name = options->flag[flag];
        if (name && !(check_clashes(options, i, problem) &&
                      kn_outfile_open(&outputs->file[flag], name, problem)))
            return KN_FAIL_AT(problem, "--%s", kn_flag(flag).name);
        if (outputs->file[flag].stream == stdout)
            outputs->voice = stderr;
    }
    return true;
}

static void write_row(Outputs *outputs, const Lab *lab)
{
    FILE *csv = outputs->file[FLAG_CSV].stream;
    if (outputs->last_row < 0)
        kn_write_header(csv);
    kn_write_row(csv, kn_run_row(&lab->run));
    outputs->last_row = lab->run.world->step;
}

bool kn_outputs_step(Outputs *outputs, const Lab *lab)
{
    FILE *csv = outputs->file[FLAG_CSV].stream;
    if (!csv || lab->run.world->step % outputs->every != 0)
        return true;
    write_row(outputs, lab);
    return !ferror(csv);
}

/* Writes what is still missing from one file. */
static bool complete(Outputs *outputs, Flag flag, Lab *lab, Painter *painter, Problem *problem)
{
    FILE *stream = outputs->file[flag].stream;
    if (flag == FLAG_SCREENSHOT)
        return kn_write_screenshot(painter, lab, stream, problem);
    if (flag == FLAG_GIF) {
        if (!outputs->film.gif)
            kn_film_replay(&outputs->film, painter, lab, stream);
        return kn_film_finish(&outputs->film, problem);
    }
    if (flag == FLAG_CSV && outputs->last_row != lab->run.world->step)
        write_row(outputs, lab);
    if (flag == FLAG_DUMP)
        kn_write_bodies(stream, kn_run_row(&lab->run));
    if (flag == FLAG_RECORD) {
        Scene recording = lab->scene;
        recording.steps = lab->run.world->step;
        recording.paused = false;
        kn_scene_write(&recording, stream);
    }
    return true;
}

static void report(FILE *voice, const char *name, const Image *expected, const Image *actual,
                   Comparison result)
{
    char shown[512];
    snprintf(shown, sizeof shown, "%s", name);
    kn_make_printable(shown);
    if (expected->width != actual->width || expected->height != actual->height)
        fprintf(voice, "%s: the pictures differ in size: it is %dx%d, and this run's is %dx%d\n",
                shown, expected->width, expected->height, actual->width, actual->height);
    else if (result.differ)
        fprintf(
            voice,
            "%s: the pictures differ: %ld bad pixels, %d of them in the 16x16 window at %d, %d\n",
            shown, result.bad_pixels, result.worst, result.x, result.y);
    else
        fprintf(voice, "%s: the pictures match\n", shown);
}

static int compare(Outputs *outputs, const char *name, Lab *lab, Painter *painter)
{
    Problem problem;
    Image actual = {0};
    Png diff = {0};
    OutFile *file = &outputs->file[FLAG_DIFF];
    int status = EXIT_TROUBLE;
    if (kn_paint(painter, lab, &actual, &problem)) {
        const Image *expected = &outputs->reference.image;
        const Comparison result = kn_compare(expected, &actual, file->stream ? &diff.image : NULL);
        report(outputs->voice, name, expected, &actual, result);
        if (!file->stream ||
            (kn_png_write(file->stream, &diff, &problem) && kn_outfile_finish(file, &problem)))
            status = result.differ ? EXIT_DIFFERENT : EXIT_SUCCESS;
    }
    if (status == EXIT_TROUBLE)
        kn_tell("%s", problem.text);
    kn_image_free(&actual);
    kn_png_free(&diff);
    return status;
}

int kn_outputs_finish(Outputs *outputs, const Options *options, Lab *lab, Painter *painter)
{
    int status = EXIT_SUCCESS;
    if (options->flag[FLAG_COMPARE])
        status = compare(outputs, options->flag[FLAG_COMPARE], lab, painter);
    for (int i = 0; i < KN_COUNT(output_flags); i++) {
        const Flag flag = output_flags[i];
        Problem problem;
        if (flag == FLAG_DIFF || !outputs->file[flag].stream)
            continue;
        if (!complete(outputs, flag, lab, painter, &problem) ||
            !kn_outfile_finish(&outputs->file[flag], &problem)) {
            kn_tell("--%s: %s", kn_flag(flag).name, problem.text);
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
