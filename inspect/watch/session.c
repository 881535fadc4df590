#include "watch/session.h"

#include <string.h>

#include "watch/program.h"

bool kn_session_start(Session *session, const Program *program, const WatchOptions *options,
                      Painting painting, Error *error)
{
    *session = (Session){.program = program, .patience = options->patience};
    const Plan plan = {options->frames,       options->frame_time,    options->clock_rate,
                       options->slows_timers, painting.first_picture, painting.first_painted,
                       options->script};
    const Path plan_file = kn_path_in(program->run_folder.text, PLAN_FILE);
    const Path typed_file = kn_path_in(program->folder, "typed");
    Buffer typed = {0};
    kn_buffer_print(&typed, "%s%s", options->typed ? options->typed : "",
                    options->typed ? "\n" : "");
    const bool ok = kn_prepare_run_folder(program, error) &&
                    kn_write_whole_file(plan_file.text, &plan, sizeof plan, error) &&
                    kn_write_whole_file(typed_file.text, typed.bytes, typed.size, error);
    free(typed.bytes);

    /* Starting the OpenGL driver takes time that is not the program's fault. */
    const Launch launch = {.words = (const char *const[]){"../program", NULL},
                           .folder = program->run_folder.text,
                           .input = typed_file.text,
                           .output = program->printed.text,
                           .patience = options->patience + (painting.first_picture ? 10 : 0)};
    session->process = ok ? kn_process_start(&launch, error) : NULL;
    return session->process != NULL;
}

/* ---- Frames ------------------------------------------------------------------------------ */

void kn_session_give_up(Session *session, const char *reason)
{
    kn_process_stop(session->process);
    session->report.is_last = true;
    session->report.ending = CANNOT_BE_FOLLOWED;
    snprintf(session->report.reason, sizeof session->report.reason, "%s", reason);
}

/* The stand-in shares its memory with a program that may write past the end of an array. */
static bool is_sound(const Report *report)
{
    const Habits *habits = &report->habits;
    return report->figure_count >= 0 && report->figure_count <= MAX_FIGURES && habits->width > 0 &&
           habits->width <= MAX_WINDOW_SIDE && habits->height > 0 &&
           habits->height <= MAX_WINDOW_SIDE;
}

static bool read_picture(Session *session)
{
    Image image = kn_image_new(session->report.habits.width, session->report.habits.height);
    const bool ok = kn_process_read(session->process, image.rgb,
                                    3 * (size_t)image.width * (size_t)image.height);
    kn_image_free(ok ? &session->picture : &image);
    if (ok)
        session->picture = image;
    return ok;
}

bool kn_session_next_frame(Session *session)
{
    Report report;
    if (session->report.is_last || !kn_process_read(session->process, &report, sizeof report))
        return false;
    if (!is_sound(&report) || (!report.is_last && session->frame == MAX_FRAMES)) {
        kn_session_give_up(session, "it writes to memory that is not its own");
        return false;
    }
    session->report = report;
    if (report.is_last)
        return false;
    KN_RESIZE(session->figures, report.figure_count);
    const size_t size = (size_t)report.figure_count * sizeof(Figure);
    if (!kn_process_read(session->process, session->figures.item, size) ||
        (report.has_pixels && !read_picture(session)))
        return false;
    session->frame++;
    return true;
}

/* ---- The ending -------------------------------------------------------------------------- */

/* A program that gives up often says why. */
static void add_last_words(const Program *program, Error *why)
{
    FILE *file = fopen(program->printed.text, "rb");
    if (!file)
        return;
    char tail[160] = "";
    if (fseek(file, 1 - (long)sizeof tail, SEEK_END) != 0)
        rewind(file);
    tail[fread(tail, 1, sizeof tail - 1, file)] = '\0';
    fclose(file);
    char *text = kn_trim(tail);
    char *line = strrchr(text, '\n') ? strrchr(text, '\n') + 1 : text;
    kn_make_printable(line);
    if (*line)
        kn_append(why->text, sizeof why->text, "; the last that it printed was \"%s\"",
                  kn_trim(line));
}

static Ending ending_from_report(const Report *report, const char *when, Error *why)
{
    if (report->ending == RAN_ITS_FRAMES)
        kn_set_error(why, "it drew all its frames");
    else if (report->ending == STOPPED_DRAWING)
        kn_set_error(why, "it stopped drawing %s, and waits for input", when);
    else
        kn_set_error(why, "it cannot be followed: %.255s", report->reason);
    return report->ending;
}

static Ending ending_from_process(ProcessEnd end, double patience, const char *when, Error *why)
{
    switch (end.kind) {
    case PROCESS_EXITED:
        kn_set_error(why, "it exited %s, with status %d", when, end.status);
        return end.status == 0 ? EXITED : EXITED_WITH_ERROR;
    case PROCESS_CRASHED:
        kn_set_error(why, "it crashed %s: %s", when, end.cause);
        return CRASHED;
    case PROCESS_TOO_LARGE:
        kn_set_error(why, "it was stopped %s, for taking more than %d MB of memory", when,
                     MAX_PROCESS_MEGABYTES);
        return ATE_MEMORY;
    case PROCESS_WROTE_TOO_MUCH:
        kn_set_error(why, "it was stopped %s, for writing more than %d MB", when,
                     MAX_WRITTEN_MEGABYTES);
        return HUNG;
    default:
        kn_set_error(
            why,
            "it was stopped %s, for drawing nothing in %g s of computing: a loop may never end",
            when, patience);
        return HUNG;
    }
}

Ending kn_session_finish(Session *session, Error *why)
{
    const ProcessEnd end = kn_process_finish(session->process);
    free(session->figures.item);
    kn_image_free(&session->picture);
    char when[64] = "before its first frame";
    if (session->frame > 0)
        snprintf(when, sizeof when, "after frame %d", session->frame);
    if (session->report.is_last && session->report.ending != EXITED)
        return ending_from_report(&session->report, when, why);
    const Ending ending = ending_from_process(end, session->patience, when, why);
    if (ending != EXITED || session->frame == 0)
        add_last_words(session->program, why);
    return ending;
}
