/* watch: builds a learner's GLUT program, runs it with no display, and saves what it does. */
#include <string.h>

#include "app/app.h"
#include "app/comparison.h"
#include "base/names.h"
#include "base/number.h"
#include "watch/command/pictures.h"
#include "watch/program.h"

/* ---- Before the run ---------------------------------------------------------------------- */

static bool check_output(const Request *request, const Program *program, int flag, Error *error)
{
    const char *name = request->file[flag];
    if (kn_program_uses(program, name))
        return KN_FAIL(error, "it would overwrite '%s', which the program uses; give another name",
                       name);
    if (kn_is_source_name(name))
        return KN_FAIL(error, "'%s' is the name of a source; give another name", name);
    for (int i = flag + 1; i <= REFERENCE_FILE; i++) {
        const char *other = request->file[i];
        if (other && (kn_would_replace(name, other) ||
                      (kn_is_standard_output(name) && kn_is_standard_output(other))))
            return KN_FAIL(error, "--%s names '%s' too; give each its own file",
                           kn_list_item(FILE_FLAGS, i).text, name);
    }
    return true;
}

static bool open_outputs(const Request *request, const Program *program, OutFile *files,
                         Error *error)
{
    for (int flag = 0; flag < OUTPUT_COUNT; flag++)
        if (request->file[flag] && !(check_output(request, program, flag, error) &&
                                     kn_outfile_open(&files[flag], request->file[flag], error)))
            return KN_FAIL_AT(error, "--%s", kn_list_item(FILE_FLAGS, flag).text);
    return true;
}

/* A bad reference should cost no waiting. It is read again once the background is known. */
static bool check_reference(const char *name, Error *error)
{
    Png reference = {0};
    if (name && !kn_read_reference(name, KN_BLACK, &reference, error))
        return false;
    kn_png_free(&reference);
    return true;
}

/* ---- After it ---------------------------------------------------------------------------- */

static bool write_table(const Recording *recording, OutFile *file, Error *error)
{
    FILE *out = file->stream;
    if (!out || recording->frame_count == 0)
        return true;
    fputs("frame,t", out);
    for (int thing = 1; thing <= recording->thing_count; thing++)
        fprintf(out, ",x%d,y%d", thing, thing);
    fputc('\n', out);
    for (int i = 0; i < recording->frame_count && !ferror(out); i++) {
        fprintf(out, "%d,%.10g", recording->frames[i].number, recording->frames[i].t);
        for (int thing = 0; thing < recording->thing_count; thing++) {
            const KnVec p = recording->paths[thing][i];
            if (isfinite(p.x) && isfinite(p.y))
                fprintf(out, ",%s,%s", kn_exact_digits(p.x).text, kn_exact_digits(p.y).text);
            else
                fputs(",,", out);
        }
        fputc('\n', out);
    }
    return kn_outfile_finish(file, error);
}

static bool write_log(const Program *program, OutFile *file, Error *error)
{
    if (!file->stream)
        return true;
    Buffer text = {0};
    const bool ok = kn_read_whole_file(program->printed.text, MAX_WRITTEN_MEGABYTES, &text, error);
    if (ok)
        fwrite(text.bytes, 1, text.size, file->stream);
    free(text.bytes);
    return ok && kn_outfile_finish(file, error);
}

static void tell_what_happened(const Recording *recording)
{
    const int count = recording->thing_count;
    if (recording->started_by.count > 0)
        kn_print_error("nothing moved until it was started by %s",
                       kn_script_text(&recording->started_by).text);
    if (count > 0)
        kn_print_error("%d %s in %d frames", count, count == 1 ? "thing moves" : "things move",
                       recording->frame_count);
    else if (recording->ending <= EXITED)
        kn_print_error("nothing moves by itself: %s", kn_why_still(recording));
    if (recording->never_swaps)
        kn_print_error("it asks for GLUT_DOUBLE but never calls glutSwapBuffers, so a real window "
                       "stays empty");
    if (recording->moves_in_depth || strcmp(recording->axes, "xy") != 0)
        kn_print_error("the table's x and y are the program's %c and %c%s", recording->axes[0],
                       recording->axes[1],
                       recording->moves_in_depth ? "; the motion along its third axis is left out"
                                                 : "");
    if (recording->wanted_typing && (count > 0 || recording->ending > EXITED))
        kn_print_error(
            "it waited for something to be typed, and got nothing; --type gives it text");
    if (recording->ending != RAN_ITS_FRAMES)
        kn_print_error("%s", recording->why.text);
}

/* ---- The two ways to run ----------------------------------------------------------------- */

static int watch(const Request *request, Program *program, OutFile *files)
{
    Error error;
    Recording recording;
    if (!open_outputs(request, program, files, &error) ||
        !kn_watch(program, &request->options, &recording, &error))
        return kn_report_trouble(&error);
    FILE *message_stream = stdout;
    for (int flag = 0; flag < OUTPUT_COUNT; flag++)
        if (files[flag].stream == stdout)
            message_stream = stderr;

    int status =
        recording.ending > EXITED || recording.frame_count == 0 ? EXIT_TROUBLE : EXIT_SUCCESS;
    if (!write_table(&recording, &files[CSV_FILE], &error))
        status = kn_report_trouble(&error);
    if (!write_log(program, &files[LOG_FILE], &error))
        status = kn_report_trouble(&error);
    tell_what_happened(&recording);
    if (recording.never_swaps && request->file[REFERENCE_FILE] && status == EXIT_SUCCESS)
        status = EXIT_DIFFERENT;
    if (kn_request_has_pictures(request) && recording.frame_count > 0) {
        const int verdict = kn_make_pictures(program, request, &recording, files, message_stream);
        status = verdict > status ? verdict : status;
    }
    kn_recording_free(&recording);
    return status;
}

static int open_window(const Program *program)
{
    Error error;
    const Launch launch = {(const char *const[]){program->binary.text, NULL},
                           .folder = program->run_folder.text};
    Process *process =
        kn_prepare_run_folder(program, &error) ? kn_process_start(&launch, &error) : NULL;
    if (!process)
        return kn_report_trouble(&error);
    const ProcessEnd end = kn_process_finish(process);
    if (kn_stop_signal() || (end.kind == PROCESS_EXITED && end.status == 0))
        return EXIT_SUCCESS;
    if (end.kind == PROCESS_CRASHED)
        kn_print_error("it crashed: %s", end.cause);
    else
        kn_print_error("it exited with status %d", end.status);
    return EXIT_TROUBLE;
}

static int serve(const Request *request, const char *own_name)
{
    if (request->wants_help) {
        kn_print_watch_help(own_name);
        return EXIT_SUCCESS;
    }
    if (request->wants_version) {
        printf("watch (kinema) %s\n", KINEMA_VERSION);
        return EXIT_SUCCESS;
    }
    if (request->wants_window && !kn_may_have_display()) {
        kn_print_error(
            "there is no display to open a window on; --screenshot FILE and --gif FILE need none");
        return EXIT_TROUBLE;
    }
    Error error;
    if (!check_reference(request->file[REFERENCE_FILE], &error))
        return kn_report_trouble(&error);
    Program *program =
        kn_program_build(request->sources.item, request->sources.count,
                         request->wants_window ? FOR_A_WINDOW : FOR_WATCHING, &error);
    if (!program)
        return kn_report_trouble(&error);
    OutFile files[OUTPUT_COUNT] = {0};
    const int status =
        request->wants_window ? open_window(program) : watch(request, program, files);
    for (int flag = 0; flag < OUTPUT_COUNT; flag++)
        kn_outfile_abandon(&files[flag]);
    kn_program_free(program);
    return status;
}

int main(int argc, char **argv)
{
    kn_set_program_name("watch");
    kn_catch_signals();
    Request request;
    Error error;
    const bool is_understood = kn_read_request(argc, argv, &request, &error);
    const int status =
        is_understood ? serve(&request, kn_file_name(argv[0])) : kn_report_trouble(&error);
    free(request.sources.item);
    kn_exit_if_signalled();
    return kn_flush_output(status);
}
