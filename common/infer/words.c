#include "infer/words.h"

#include <inttypes.h>

#include "base/number.h"
#include "infer/kinks.h"

enum { MOST_LISTED = 4 }; /* of steps or stretches, in one line */

const char *kn_law_in_words(const Model *model)
{
    switch (model->law) {
    case STRAIGHT:
        return model->constants ? "a straight line, with only a drag or friction"
                                : "a straight line at one speed, with no force";
    case CONSTANT_FORCE:
        return model->constants > (ONLY(AX) | ONLY(AY)) ? "a constant force, and a drag"
                                                        : "a constant force";
    case GROWING_FORCE:
        return "a force that grows by the same amount at every step";
    case SPRING:
        return model->goes_slack ? "a band that pulls only while it is stretched" : "a spring";
    case CENTRAL:
        return model->number[PULL] > 0 ? "a pull toward a centre, of strength / r^power"
                                       : "a push from a centre, of -strength / r^power";
    case STEADY_TURN:
        return "a circle at one speed";
    case PENDULUM:
        return model->small_angles ? "a rigid pendulum, with the angle in place of its sine"
                                   : "a rigid pendulum";
    default:
        return "cannot tell";
    }
}

static void begin_line(FILE *out, const char *heading)
{
    fprintf(out, "  %-12s", heading);
}

static void print_values(FILE *out, const Statement *statement, bool per_step)
{
    for (int i = 0; i < statement->count; i++) {
        const NamedValue *constant = &statement->constant[i];
        const double value = per_step ? constant->per_step : constant->value;
        fprintf(out, "%s%s %s%s", i > 0 ? ", " : "", constant->name, isnan(value) ? "" : "= ",
                isnan(value) ? "cannot be told" : kn_compact_digits(value).text);
    }
    fputc('\n', out);
}

static void print_law(FILE *out, const Explanation *e, const BodyStory *story,
                      const Statement *statement)
{
    const Model *model = &story->motion.account.model;
    begin_line(out, "Law");
    fputs(kn_law_in_words(model), out);
    if (story->about != NOBODY)
        fprintf(out, ", as seen from body %d", e->body[story->about].number);
    fputs(model->method == ROUGHLY ? " (to within about 1% of the force)\n" : "\n", out);
    if (statement->count == 0)
        return;
    begin_line(out, e->has_t ? "Constants" : "Per step");
    print_values(out, statement, false);
    if (e->has_t && e->has_no_dt && !story->motion.track.uneven_steps) {
        begin_line(out, "Per step");
        print_values(out, statement, true);
    }
}

static const char *why_no_order(const Account *account)
{
    const Set methods = account->methods;
    if (methods & ONLY(ROUGHLY))
        return "none plays the rows exactly; there may be several steps in each";
    if ((methods & ONLY(BY_EULER)) && kn_force_depends_on_place(account->model.law) &&
        account->spread[DRAG] + account->spread[DAMPER] > 0)
        return "Euler with more drag and another method with less give the same rows";
    if (!(methods & ONLY(BY_EULER)) && (methods & ONLY(BY_SEMI_IMPLICIT)) &&
        (methods & ONLY(BY_VERLET)))
        return "not Euler, but semi-implicit Euler and Verlet give the same positions";
    return isnan(account->lead) ? "a table that also has the velocities would tell"
                                : "several give the same rows";
}

static void print_integrator(FILE *out, const Account *account, Order order)
{
    static const char *const words[] = {
        [OLD_VELOCITY] = "Euler: it moves with the old velocity, and then changes the velocity",
        [NEW_VELOCITY] = "semi-implicit Euler: it changes the velocity, and moves with the new one",
        [SECOND_ORDER] = "second order or better, such as Verlet or a formula for the path"};
    if (account->model.law == STRAIGHT || account->model.law == STEADY_TURN)
        return;
    begin_line(out, "Integrator");
    if (order == UNTOLD_ORDER)
        fprintf(out, "cannot tell: %s\n", why_no_order(account));
    else
        fprintf(out, "%s\n", words[order]);
    if (order == OLD_VELOCITY && isnan(account->lead) && account->model.law == CONSTANT_FORCE) {
        begin_line(out, "");
        fputs("(or it changes the velocity, tests the wall and moves, which is the same)\n", out);
    }
}

static void print_wall(FILE *out, const WallStatement *wall, bool is_on_circle)
{
    static const char *const words[] = {
        "the table cannot tell the rule", "flip: only the velocity is reversed",
        "clamp: it is put back on the wall", "mirror: it is put back by as much as it went in",
        "exact: the moment of impact is found"};
    begin_line(out, is_on_circle ? "Turns back" : "Wall");
    if (is_on_circle)
        fprintf(out, "at %s degrees from the x axis", kn_short_digits(wall->at).text);
    else
        fprintf(out, "at %c = %s", "xy"[wall->axis], kn_short_digits(wall->at).text);
    if (!isnan(wall->restitution))
        fprintf(out, ", restitution %s", kn_short_digits(wall->restitution).text);
    if (wall->grip < 1)
        fprintf(out, ", and v%c is multiplied by %s", "yx"[wall->axis],
                kn_short_digits(wall->grip).text);
    fprintf(out, "; %s\n", words[wall->response]);
}

/* Lists the stretches of rows with this coverage. It prints nothing if there are none. */
static void print_stretches(FILE *out, const char *heading, const Movement *motion,
                            RowCoverage coverage)
{
    const Track *track = &motion->track;
    int stretches = 0;
    int rows = 0;
    for (Span span = {0, -1}; kn_next_stretch(motion, coverage, &span);) {
        rows += kn_span_rows(span);
        if (stretches == 0)
            begin_line(out, heading);
        if (stretches++ < MOST_LISTED)
            fprintf(out, "%s%" PRId64 " to %" PRId64, stretches == 1 ? "steps " : ", ",
                    track->row[span.first].step, track->row[span.last].step);
    }
    if (stretches > MOST_LISTED)
        fprintf(out, " and %d more stretches", stretches - MOST_LISTED);
    const char *unit = track->tick_doubt > 0 ? "moves" : "rows"; /* rows that repeat were dropped */
    if (stretches > 0 && rows == track->count)
        fprintf(out, " (all %d %s)\n", rows, unit);
    else if (stretches > 0)
        fprintf(out, " (%d of %d %s)\n", rows, track->count, unit);
}

typedef enum Disturbance { COLLISION, INPUT, JUMP, OTHER_DISTURBANCE } Disturbance;

static Disturbance disturbance_at(const Track *track, int row)
{
    for (int i = row - 2; i <= row + 1 && i < track->count; i++)
        if (track->row[i].partner != NOBODY)
            return track->row[i].partner == THE_USER ? INPUT : COLLISION;
    return kn_is_jump(track, row) ? JUMP : OTHER_DISTURBANCE;
}

static void print_disturbances(FILE *out, const Movement *motion, Disturbance kind)
{
    static const char *const heading[] = {"Collides", "Kicked", "Jumps", "Disturbed"};
    static const char *const ending[] = {"with another body; collisions are not checked",
                                         "by a click or a key", "as if it were put back at a start",
                                         "by something that is none of the above"};
    const Playback *playback = &motion->account.playback;
    int count = 0;
    for (int i = 0; i < playback->incidents.count; i++) {
        const Incident *incident = &playback->incidents.item[i];
        if (incident->kind < JOLT || disturbance_at(&motion->track, incident->row) != kind)
            continue;
        if (count == 0)
            begin_line(out, heading[kind]);
        if (count++ < MOST_LISTED)
            fprintf(out, "%s%" PRId64, count == 1 ? "at step " : ", ",
                    motion->track.row[incident->row].step);
    }
    if (count > MOST_LISTED)
        fprintf(out, " and %d more", count - MOST_LISTED);
    if (count > 0)
        fprintf(out, ", %s\n", ending[kind]);
}

static void print_unknown(FILE *out, const BodyStory *story)
{
    begin_line(out, "Law");
    if (story->is_still)
        fputs("it never moves\n", out);
    else if (kn_is_too_short(&story->track))
        fprintf(out, "cannot tell from %d row%s; print a few hundred\n", story->track.count,
                story->track.count == 1 ? "" : "s");
    else if (kn_is_too_coarse(&story->track))
        fputs("cannot tell; print more digits\n", out);
    else
        fputs("cannot tell: no one law that kinema knows plays these rows\n", out);
}

static void print_rest(FILE *out, const BodyStory *story)
{
    const Movement *roll = &story->roll;
    print_stretches(out, roll->track.count ? "On a floor" : "At rest", &story->motion, RESTING);
    if (roll->account.model.law == UNKNOWN_LAW)
        return;
    begin_line(out, "Along it");
    fprintf(out, "%s\n", kn_law_in_words(&roll->account.model));
    print_stretches(out, "Played", roll, PLAYED);
}

void kn_print_body(FILE *out, const Explanation *explanation, int body)
{
    const BodyStory *story = &explanation->body[body];
    const Movement *motion = &story->motion;
    const Statement statement = kn_state_facts(story);
    if (explanation->count > 1)
        fprintf(out, "Body %d\n", story->number);
    if (statement.law == UNKNOWN_LAW) {
        print_unknown(out, story);
        return;
    }
    print_law(out, explanation, story, &statement);
    print_integrator(out, &motion->account, statement.order);
    for (int i = 0; i < statement.wall_count; i++)
        print_wall(out, &statement.wall[i], motion->is_on_circle);
    print_stretches(out, "Played", motion, PLAYED);
    for (int kind = COLLISION; kind <= OTHER_DISTURBANCE; kind++)
        print_disturbances(out, motion, (Disturbance)kind);
    print_stretches(out, "Not played", motion, UNEXPLAINED);
    print_rest(out, story);
}
