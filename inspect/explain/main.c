/* explain: says which law a learner's program follows, and what is wrong with it. The work is done
 * in common/infer/. */
#include <string.h>

#include "app/app.h"
#include "diagnose/table_file.h"
#include "explain/from_source.h"
#include "explain/json.h"
#include "explain/picture.h"
#include "explain/report.h"
#include "explain/request.h"

typedef struct Report {
    const Request *request;
    FILE *out;
    const char *launcher; /* see cures.h */
    OutFile screenshot;
} Report;

/* Prints and draws an explanation, and returns the exit status. */
static int present(Report *report, const char *name, const Explanation *explanation)
{
    if (report->request->wants_json)
        print_json(report->out, name, explanation);
    else
        print_in_words(report->out, explanation, report->launcher);
    Error error;
    if (report->screenshot.stream && !save_picture(explanation, name, &report->screenshot, &error))
        return kn_report_trouble(&error);
    return kn_has_faults(explanation) ? EXIT_DIFFERENT : EXIT_SUCCESS;
}

/* What is said beside the explanation must not spoil the JSON. */
static FILE *notes_stream(const Report *report)
{
    return report->request->wants_json ? stderr : report->out;
}

static int explain_table(Report *report, const char *file)
{
    Table table;
    Error error;
    if (!kn_table_load(kn_explained_columns(), file, &table, &error))
        return kn_report_trouble(&error);
    Explanation explanation;
    if (!explain_within_limits(&table, &explanation, &error)) {
        kn_table_free(&table);
        return kn_report_trouble(&error);
    }
    if (!report->request->wants_json)
        print_table_heading(report->out, &table);
    print_table_notes(notes_stream(report), &table);
    const int status = present(report, table.source, &explanation);
    kn_explanation_free(&explanation);
    kn_table_free(&table);
    return status;
}

static void print_how_it_ran(const Report *report, const char *name, const Watched *watched)
{
    const Recording *recording = &watched->recording;
    if (!report->request->wants_json)
        fprintf(report->out, "%s: %d frames. Below, a step is a frame, and t is in seconds.\n",
                name, recording->frame_count);
    FILE *out = notes_stream(report);
    if (recording->started_by.count > 0)
        fprintf(out, "Note: nothing moved until it was started by %s\n",
                kn_script_text(&recording->started_by).text);
    if (watched->is_slowed)
        fputs("Note: it was watched in slow motion, to see each of its own steps\n", out);
    if (recording->thing_count > KN_MAX_BODIES)
        fprintf(out, "Note: only the first %d of its %d things are explained\n", KN_MAX_BODIES,
                recording->thing_count);
    if (strcmp(recording->axes, "xy") != 0)
        fprintf(out, "Note: x and y here are the program's %c and %c\n", recording->axes[0],
                recording->axes[1]);
    if (recording->moves_in_depth)
        fputs("Note: the motion along its third axis is left out\n", out);
    if (recording->ending != RAN_ITS_FRAMES && recording->ending <= EXITED)
        fprintf(out, "Note: %s\n", recording->why.text);
}

static int present_program(Report *report, const char *file, const Watched *watched)
{
    const Recording *recording = &watched->recording;
    char name[512];
    snprintf(name, sizeof name, "%s", file);
    kn_make_printable(name);
    int status = EXIT_TROUBLE;
    if (recording->thing_count > 0) {
        print_how_it_ran(report, name, watched);
        status = present(report, name, &watched->explanation);
    } else if (recording->wanted_typing || recording->ending <= EXITED) {
        kn_print_error("nothing moves in %s: %s", name, kn_why_still(recording));
    }
    if (recording->ending <= EXITED)
        return status;
    kn_print_error("%s: %s", name, recording->why.text);
    return EXIT_TROUBLE;
}

static int explain_sources(Report *report, const char *const *files, int count)
{
    const Request *request = report->request;
    Error error;
    kn_catch_signals();
    Program *program = kn_program_build(files, count, FOR_WATCHING, &error);
    if (!program)
        return kn_report_trouble(&error);
    Watched watched = {0};
    const bool ran = (!request->screenshot || !kn_program_uses(program, request->screenshot) ||
                      KN_FAIL(&error, "--screenshot would overwrite '%s', which the program uses",
                              request->screenshot)) &&
                     explain_program(program, request->options, &watched, &error);
    kn_program_free(program);
    const int status =
        ran ? present_program(report, files[0], &watched) : kn_report_trouble(&error);
    watched_free(&watched);
    return status;
}

static int serve(const Request *request, const char *own_name)
{
    if (request->wants_help) {
        print_help(own_name);
        return EXIT_SUCCESS;
    }
    if (request->wants_version) {
        printf("explain (kinema) %s\n", KINEMA_VERSION);
        return EXIT_SUCCESS;
    }
    Report report = {
        request, stdout, strncmp(own_name, "kinema-", 7) == 0 ? "kinema-" : "./run ", {0}};
    Error error;
    if (request->screenshot && !kn_outfile_open(&report.screenshot, request->screenshot, &error))
        return kn_report_trouble(&error);
    if (report.screenshot.stream == stdout)
        report.out = stderr;

    int worst = EXIT_SUCCESS;
    const int together = request->is_one_program ? request->files.count : 1;
    for (int i = 0; i < request->files.count && !kn_stop_signal(); i += together) {
        if (i > 0 && !request->wants_json)
            fputc('\n', report.out);
        fflush(report.out);
        const char *const *files = request->files.item + i;
        const int status = request->has_sources ? explain_sources(&report, files, together)
                                                : explain_table(&report, *files);
        worst = status > worst ? status : worst;
    }
    kn_outfile_abandon(&report.screenshot);
    return worst;
}

int main(int argc, char **argv)
{
    kn_prepare_terminal(argc, argv);
    kn_set_program_name("explain");
    Request request;
    Error error;
    const bool is_understood = read_request(argc, argv, &request, &error);
    const int status =
        is_understood ? serve(&request, kn_file_name(argv[0])) : kn_report_trouble(&error);
    free(request.files.item);
    kn_exit_if_signalled();
    return kn_flush_output(status);
}
