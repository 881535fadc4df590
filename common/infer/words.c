#include "infer/words.h"

#include <inttypes.h>
#include <string.h>

#include "base/number.h"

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
    return isnan(account->lead) ? "the velocities, printed beside the positions, would tell"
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
    if (stretches > 0 && rows == track->count)
        fprintf(out, " (all %d rows)\n", rows);
    else if (stretches > 0)
        fprintf(out, " (%d of %d rows)\n", rows, track->count);
}

typedef enum Disturbance { COLLISION, JUMP, OTHER_DISTURBANCE } Disturbance;

static Disturbance disturbance_at(const Track *track, int row)
{
    for (int i = row - 2; i <= row + 1 && i < track->count; i++)
        if (track->row[i].partner != NOBODY)
            return COLLISION;
    const double before = kn_length(kn_mean_velocity(track, row - 2, row - 1));
    const double after =
        row + 1 < track->count ? kn_length(kn_mean_velocity(track, row, row + 1)) : 0;
    return kn_length(kn_mean_velocity(track, row - 1, row)) > 3 * fmax(before, after)
               ? JUMP
               : OTHER_DISTURBANCE;
}

static void print_disturbances(FILE *out, const Movement *motion, Disturbance kind)
{
    static const char *const heading[] = {"Collides", "Jumps", "Disturbed"};
    static const char *const ending[] = {"with another body; collisions are not checked",
                                         "as if it were put back at a start",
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
    print_stretches(out, "At rest", motion, RESTING);
    print_stretches(out, "Not played", motion, UNEXPLAINED);
}

/* Each may use the wall, as "the wall at y = 0", and then the amount. */
static void add_complaint(Sentence *s, const Symptom *symptom, const char *wall)
{
    const Digits amount =
        kn_short_digits(kn_roundest(symptom->amount, 0.004 * fabs(symptom->amount)));
    const Digits percent =
        kn_compact_digits(kn_roundest(100 * fabs(symptom->amount), 3 * fabs(symptom->amount)));
    const size_t size = sizeof s->text;
    switch (symptom->fault) {
    case STICKS:
    case SINKS:
        kn_append(s->text, size, "sticks in %s, and reverses at every step", wall);
        break;
    case LOCKS:
        kn_append(s->text, size, "locks to %s, and both reverse at every step", wall);
        break;
    case FALLS_THROUGH:
        kn_append(s->text, size, "goes through %s, where it had bounced before", wall);
        break;
    case NEVER_RESTS:
        kn_append(s->text, size, "never comes to rest on %s: its hops stay %s high", wall,
                  kn_short_digits(kn_roundest(symptom->amount, 0.05 * symptom->amount)).text);
        break;
    case GAINS_BY_RESTITUTION:
        kn_append(s->text, size, "gains energy at %s: it leaves faster than it came", wall);
        break;
    case GAINS_BY_RULE:
    case LOSES_BY_RULE:
        kn_append(s->text, size, "%s energy as it bounces: its hops end %s%% %s",
                  symptom->amount > 0 ? "gains" : "loses", percent.text,
                  symptom->amount > 0 ? "higher" : "lower");
        break;
    case FORCE_ACCUMULATES:
        kn_append(s->text, size, "feels a force that piles up from one step to the next");
        break;
    case BLOWS_UP:
        kn_append(s->text, size, "blows up: its position runs away, or is no number at all");
        break;
    case FRAME_RATE:
        kn_append(s->text, size, "runs %s times as fast on a computer that draws twice as fast",
                  kn_short_digits(kn_roundest(symptom->amount, 0.05)).text);
        break;
    case NOT_INVERSE_SQUARE:
        kn_append(s->text, size, "feels a force of power %s, where gravity's is 2", amount.text);
        break;
    case NO_DYNAMICS:
        kn_append(s->text, size, "moves as a script would move it, with no sign of a force");
        break;
    default:
        kn_append(s->text, size, "%s energy in flight: %s%% by the end",
                  symptom->amount > 0 ? "gains" : "loses", percent.text);
    }
}

Sentence kn_describe_symptom(const Explanation *explanation, const Symptom *symptom)
{
    Sentence sentence = {"The program "};
    Name wall = {"a wall"};
    if (symptom->body != NOBODY) {
        const BodyStory *story = &explanation->body[symptom->body];
        if (explanation->count > 1)
            snprintf(sentence.text, sizeof sentence.text, "Body %d ", story->number);
        else
            strcpy(sentence.text, "The body ");
        if (symptom->fault == LOCKS) {
            snprintf(wall.text, sizeof wall.text, "body %d",
                     explanation->body[symptom->other].number);
        } else if (symptom->other >= 0 && !story->motion.is_on_circle) {
            const WallStatement stated = kn_state_facts(story).wall[symptom->other];
            snprintf(wall.text, sizeof wall.text, "the wall at %c = %s", "xy"[stated.axis],
                     kn_short_digits(stated.at).text);
        }
    }
    add_complaint(&sentence, symptom, wall.text);
    if (symptom->fault < FRAME_RATE)
        kn_append(sentence.text, sizeof sentence.text, ". It shows from step %" PRId64,
                  symptom->step);
    kn_append(sentence.text, sizeof sentence.text, ".");
    return sentence;
}
