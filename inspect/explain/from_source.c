#include "explain/from_source.h"

#include "infer/statement.h"

enum { SLOWING = 16, MOST_SLOWED_FRAMES = 60000 };

static bool has_input(const Script *script, int frame)
{
    for (int i = 0; i < script->count; i++)
        if (script->input[i].frame == frame)
            return true;
    return false;
}

/* The table that watch would write, in the columns of kn_explained_columns. */
static Table table_of(const Recording *recording, const WatchOptions *options)
{
    const int things =
        recording->thing_count < KN_MAX_BODIES ? recording->thing_count : KN_MAX_BODIES;
    Table table = {.width = 3 + 2 * things,
                   .column = {STEP_COLUMN, T_COLUMN, INPUT_COLUMN},
                   .rows = (size_t)recording->frame_count};
    for (int i = 0; i < 2 * things; i++)
        table.column[3 + i] = FIRST_BODY_COLUMN + COLUMNS_PER_BODY * (i / 2) + i % 2;
    double *cell = table.cells = kn_allocate(table.rows + 1, (size_t)table.width * sizeof *cell);
    for (int i = 0; i < recording->frame_count; i++) {
        *cell++ = recording->frames[i].number;
        *cell++ = recording->frames[i].t * options->clock_rate;
        *cell++ = has_input(&options->script, recording->frames[i].number);
        for (int thing = 0; thing < things; thing++) {
            const KnVec pos = recording->paths[thing][i];
            *cell++ = isnan(pos.x) ? EMPTY_CELL : pos.x;
            *cell++ = isnan(pos.y) ? EMPTY_CELL : pos.y;
        }
    }
    return table;
}

static Explanation explain_recording(const Recording *recording, const WatchOptions *options)
{
    Table table = table_of(recording, options);
    Explanation explanation = kn_explain_table(&table, ANY_BODIES);
    explanation.has_no_dt = !recording->read_clock;
    kn_table_free(&table);
    return explanation;
}

/* How much an explanation tells: a law counts most, and then each thing that it is sure of. */
static int count_facts(const Explanation *explanation)
{
    int facts = 0;
    for (int i = 0; i < explanation->count; i++) {
        const Account *account = &explanation->body[i].motion.account;
        const Statement statement = kn_state_facts(&explanation->body[i]);
        if (statement.law == UNKNOWN_LAW)
            continue;
        facts += account->playback.surprises < 5 ? 10 : 8;
        facts += account->model.method != ROUGHLY;
        facts += statement.order != UNTOLD_ORDER;
        for (int wall = 0; wall < statement.wall_count; wall++)
            facts += statement.wall[wall].response != UNTOLD_RESPONSE;
    }
    return facts;
}

static void renumber_track(Track *track)
{
    for (int i = 0; i < track->count; i++)
        track->row[i].step = (track->row[i].step + SLOWING - 1) / SLOWING;
}

/* Steps are given as the frames of a run at its true speed, which is what its author sees. */
static void renumber(Explanation *explanation)
{
    for (int i = 0; i < explanation->count; i++) {
        renumber_track(&explanation->body[i].motion.track);
        renumber_track(&explanation->body[i].roll.track);
    }
    for (int i = 0; i < explanation->symptoms.count; i++)
        explanation->symptoms.item[i].step =
            (explanation->symptoms.item[i].step + SLOWING - 1) / SLOWING;
}

/* A program that asks the clock how many steps are due takes now six in a frame, and now seven.
 * With its clock slowed, every step gets a frame of its own. */
static bool try_slow_motion(Program *program, WatchOptions options, Watched *watched, Error *error)
{
    options.clock_rate = 1.0 / SLOWING;
    options.frames =
        (int)fmin(SLOWING * (double)options.frames, fmax(options.frames, MOST_SLOWED_FRAMES));
    for (int i = 0; i < options.script.count; i++)
        options.script.input[i].frame *= SLOWING;
    Recording slowed;
    if (!kn_watch(program, &options, &slowed, error))
        return false;
    Explanation other = explain_recording(&slowed, &options);
    renumber(&other);
    watched->is_slowed = count_facts(&other) > count_facts(&watched->explanation);
    kn_explanation_free(watched->is_slowed ? &watched->explanation : &other);
    if (watched->is_slowed)
        watched->explanation = other;
    kn_recording_free(&slowed);
    return true;
}

/* How far all the things move from one frame to the next. */
static double move_to(const Recording *recording, int frame)
{
    double move = 0;
    for (int thing = 0; thing < recording->thing_count; thing++) {
        const double own =
            kn_length(kn_sub(recording->paths[thing][frame], recording->paths[thing][frame - 1]));
        move += isfinite(own) ? own : 0;
    }
    return move;
}

static double whole_distance(const Recording *recording)
{
    double distance = 0;
    for (int frame = 1; frame < recording->frame_count; frame++)
        distance += move_to(recording, frame);
    return distance;
}

/* The seconds that it takes from a tenth of this distance to nine tenths. */
static double time_to_travel(const Recording *recording, double distance)
{
    double travelled = 0;
    double start = NAN;
    for (int frame = 1; frame < recording->frame_count; frame++) {
        travelled += move_to(recording, frame);
        if (isnan(start) && travelled >= 0.1 * distance)
            start = recording->frames[frame].t;
        if (travelled >= 0.9 * distance)
            return recording->frames[frame].t - start;
    }
    return NAN;
}

/* Runs it on two virtual computers. Both are fast enough for any sensible timer, so that a program
 * that keeps time goes at the same pace on both. */
static bool race_computers(Program *program, WatchOptions options, Watched *watched, Error *error)
{
    Recording slow;
    Recording fast;
    options.frames = (int)fmax(options.frames, 1000);
    options.frame_time = 1.0 / 400;
    options.slows_timers = true;
    if (!kn_watch(program, &options, &slow, error))
        return false;
    options.frame_time /= 2;
    if (!kn_watch(program, &options, &fast, error)) {
        kn_recording_free(&slow);
        return false;
    }
    const double distance = fmin(whole_distance(&slow), whole_distance(&fast));
    const double fast_time = time_to_travel(&fast, distance);
    const double ratio = time_to_travel(&slow, distance) / fast_time;
    if (slow.thing_count == fast.thing_count && fast_time > 4 * options.frame_time && ratio > 1.5)
        KN_APPEND(watched->explanation.symptoms, ((Symptom){FRAME_RATE, NOBODY, 1, -1, ratio}));
    kn_recording_free(&slow);
    kn_recording_free(&fast);
    return true;
}

bool explain_program(Program *program, WatchOptions options, Watched *watched, Error *error)
{
    *watched = (Watched){0};
    const Recording *recording = &watched->recording;
    if (!kn_watch(program, &options, &watched->recording, error))
        return false;
    watched->explanation = explain_recording(recording, &options);
    if (recording->thing_count == 0 || recording->ending > EXITED)
        return true;
    if (recording->started_by.count > 0)
        options.script = recording->started_by;
    options.finds_start = false;
    if (recording->read_clock && !try_slow_motion(program, options, watched, error))
        return false;
    if (recording->never_swaps)
        KN_APPEND(watched->explanation.symptoms, ((Symptom){NEVER_SWAPS, NOBODY, 1, -1, 0}));
    return race_computers(program, options, watched, error);
}

void watched_free(Watched *watched)
{
    kn_recording_free(&watched->recording);
    kn_explanation_free(&watched->explanation);
}
