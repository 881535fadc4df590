/* Records a run, and looks for the input that starts a program that stands still. */
#include "watch/watch.h"

#include <string.h>

#include "base/count.h"
#include "watch/plotted.h"
#include "watch/session.h"
#include "watch/things.h"

enum { MAX_PLACES = 10000000 }; /* of 48 bytes each */

/* A trial is short. A thing must keep moving in it, since one hop on a key is no start. */
enum { TRIAL_FRAMES = 120, LEAST_MOVES = 3 };

/* A program may count down before it starts. The first few guesses wait for that. */
enum { LIKELIEST_GUESSES = 4, LONG_TRIAL_FRAMES = 500 };

/* ---- One run ----------------------------------------------------------------------------- */

typedef struct Recorder {
    Tracker tracker;
    KN_LIST(Frame) frames;
    Transform cameras[CAMERA_COUNT];
} Recorder;

/* What the search for a start needs to know of a run. */
typedef struct Outcome {
    bool moves;
    Ending ending;
    int figure_count;
    Habits habits;
} Outcome;

static void record_frame(Recorder *recorder, Session *session)
{
    const Report *report = &session->report;
    const int count = kn_join_plotted_circles(session->figures.item, session->figures.count);
    const bool differs = kn_track_frame(&recorder->tracker, session->figures.item, count);
    KN_APPEND(recorder->frames,
              ((Frame){session->frame, report->t, report->is_waiting && !differs}));
    /* One that changes may be a body's own motion. The first frame may hold the set-up too. */
    for (int i = 0; i < CAMERA_COUNT; i++) {
        if (session->frame <= 2)
            recorder->cameras[i] = report->cameras[i];
        else if (!kn_same_matrix(&recorder->cameras[i], &report->cameras[i]))
            recorder->cameras[i] = IDENTITY;
    }
    if ((int64_t)recorder->tracker.path_count * session->frame > MAX_PLACES)
        kn_session_give_up(session, "its moving shapes, times its frames, come to more than 10 "
                                    "million; ask for fewer --frames");
}

/* The inner camera includes the outer one. Two frames cannot show that either stands still. */
static Transform steady_camera(const Recorder *recorder)
{
    if (recorder->frames.count <= 2)
        return IDENTITY;
    return recorder->cameras[kn_same_matrix(&recorder->cameras[1], &IDENTITY) ? 0 : 1];
}

static bool record(const Program *program, const WatchOptions *options, int least_moves,
                   Recording *recording, Outcome *outcome, Error *error)
{
    Session session;
    if (!kn_session_start(&session, program, options, (Painting){0}, error))
        return false;
    Recorder recorder = {0};
    while (kn_session_next_frame(&session))
        record_frame(&recorder, &session);

    const Habits habits = session.report.habits;
    *recording = (Recording){.frame_count = recorder.frames.count,
                             .frames = recorder.frames.item,
                             .read_clock = habits.read_clock,
                             .used_timer = habits.used_timer,
                             .slept = habits.slept,
                             .never_swaps = habits.has_two_buffers && !habits.swapped,
                             .wanted_typing = habits.wanted_typing,
                             .keeps_old_pixels = habits.keeps_old_pixels};
    recording->ending = kn_session_finish(&session, &recording->why);
    const Transform camera = steady_camera(&recorder);
    kn_find_things(&recorder.tracker, &camera, least_moves, recording);
    *outcome = (Outcome){recording->thing_count > 0, recording->ending,
                         recorder.tracker.tracks.count, habits};
    kn_tracker_free(&recorder.tracker);
    if (!kn_stop_signal())
        return true;
    kn_recording_free(recording);
    return KN_FAIL(error, "interrupted");
}

void kn_recording_free(Recording *recording)
{
    for (int i = 0; i < recording->thing_count; i++)
        free(recording->paths[i]);
    free(recording->paths);
    free(recording->frames);
    *recording = (Recording){0};
}

const char *kn_why_still(const Recording *recording)
{
    if (recording->wanted_typing)
        return "it waits for something to be typed, and --type gives it text";
    if (recording->ending == EXITED)
        return "it ends at once, so main may lack glutMainLoop()";
    if (recording->ending == STOPPED_DRAWING)
        return "it stops drawing. Each step needs a glutPostRedisplay(), and a timer fires only "
               "once. "
               "If it waits for input, try --click or --key";
    return "look for a dt or a speed of 0; in C, 1 / 60 is 0. If it waits for input, try --click "
           "or --key";
}

/* ---- Finding the start ------------------------------------------------------------------- */

static void add_guess(Script *guesses, InputKind kind, int code, int x, int y)
{
    guesses->input[guesses->count++] = (ScriptedInput){kind, .code = code, .x = x, .y = y};
}

/* The likeliest come first. The first click avoids the middle, where a sun or a pivot would be. */
static Script list_guesses(const Habits *habits)
{
    static const char keys[] = " \rsSpPgGrRbBlLfFtT1aAdDwWcCmMnNyYjJxXzZeEhikouv234567890+\t\x1b";
    static const int special_keys[] = {SPECIAL_UP, SPECIAL_RIGHT, SPECIAL_LEFT, SPECIAL_DOWN,
                                       SPECIAL_F1};
    enum { MOST_MENU_ENTRIES = 30 };
    Script guesses = {0};
    if (habits->takes_clicks) {
        add_guess(&guesses, INPUT_CLICK, LEFT_BUTTON, habits->width / 3, habits->height / 3);
        add_guess(&guesses, INPUT_CLICK, LEFT_BUTTON, habits->width / 2, habits->height / 2);
    }
    for (int i = 0; habits->takes_keys && keys[i]; i++)
        add_guess(&guesses, INPUT_KEY, keys[i], 0, 0);
    if (habits->takes_clicks)
        add_guess(&guesses, INPUT_CLICK, RIGHT_BUTTON, habits->width / 3, habits->height / 3);
    for (int i = 1; i <= habits->menu_entries && i <= MOST_MENU_ENTRIES; i++)
        add_guess(&guesses, INPUT_MENU, i, 0, 0);
    for (int i = 0; habits->takes_special_keys && i < KN_COUNT(special_keys); i++)
        add_guess(&guesses, INPUT_SPECIAL_KEY, special_keys[i], 0, 0);
    return guesses;
}

static Outcome try_script(const Program *program, const WatchOptions *trial)
{
    Recording recording;
    Outcome outcome;
    Error error;
    if (!record(program, trial, LEAST_MOVES, &recording, &outcome, &error))
        return (Outcome){.ending = HUNG}; /* which ends the search */
    kn_recording_free(&recording);
    return outcome;
}

/* Adds to the script an input after which something moves, if there is one. A title page may come
 * first. So the first input that showed something new is also tried with a second after it. */
static bool find_start(const Program *program, WatchOptions *trial, const Outcome *still)
{
    const Script guesses = list_guesses(&still->habits);
    ScriptedInput *input = &trial->script.input[trial->script.count++];
    const bool is_first = trial->script.count == 1;
    ScriptedInput turns_page = {0};
    Outcome next_page = {0};
    for (int i = 0; i < guesses.count; i++) {
        *input = guesses.input[i];
        input->frame = is_first ? 1 : 5;
        trial->frames = i < LIKELIEST_GUESSES ? LONG_TRIAL_FRAMES : TRIAL_FRAMES;
        const Outcome outcome = try_script(program, trial);
        if (outcome.moves)
            return true;
        if (outcome.ending == HUNG || outcome.ending == ATE_MEMORY)
            return false;
        if (outcome.ending < EXITED && outcome.figure_count > still->figure_count &&
            !next_page.figure_count) {
            turns_page = *input;
            next_page = outcome;
        }
    }
    *input = turns_page;
    return is_first && next_page.figure_count && find_start(program, trial, &next_page);
}

bool kn_watch(Program *program, const WatchOptions *options, Recording *recording, Error *error)
{
    const bool has_script = options->script.count > 0;
    const int least_moves = has_script || options->frames <= LEAST_MOVES ? 1 : LEAST_MOVES;
    Outcome outcome;
    if (!record(program, options, least_moves, recording, &outcome, error))
        return false;
    if (outcome.moves || outcome.ending >= EXITED || has_script || !options->finds_start)
        return true;

    WatchOptions trial = *options;
    trial.frames = TRIAL_FRAMES;
    if (options->frames < TRIAL_FRAMES) /* it may start by itself, a little later */
        outcome = try_script(program, &trial);
    if (outcome.moves || !find_start(program, &trial, &outcome))
        return true;
    kn_recording_free(recording);
    trial.frames = options->frames;
    if (!record(program, &trial, 1, recording, &outcome, error))
        return false;
    recording->started_by = trial.script;
    return true;
}
