#include "explain/json.h"

#include <inttypes.h>

#include "explain/cures.h"
#include "formats/json.h"
#include "infer/complaints.h"
#include "infer/precision.h"
#include "infer/statement.h"

static void print_number(FILE *out, const char *before, const char *name, double value)
{
    fprintf(out, "%s\"%s\": ", before, name);
    kn_write_json_number(out, value);
}

static void print_walls(FILE *out, const Statement *statement)
{
    static const char *const rules[] = {NULL, "flip", "clamp", "mirror", "exact"};
    for (int i = 0; i < statement->wall_count; i++) {
        const WallStatement *wall = &statement->wall[i];
        fprintf(out, "%s{\"axis\": \"%c\"", i > 0 ? ", " : "", "xy"[wall->axis]);
        print_number(out, ", ", "at", wall->at);
        print_number(out, ", ", "restitution", wall->restitution);
        if (wall->grip != 1)
            print_number(out, ", ", "grip", wall->grip);
        fputs(", \"rule\": ", out);
        kn_write_json_text(out, rules[wall->response]);
        fputc('}', out);
    }
}

static void print_played(FILE *out, const Movement *motion)
{
    const char *before = "";
    for (Span span = {0, -1}; kn_next_stretch(motion, PLAYED, &span); before = ", ")
        fprintf(out, "%s[%" PRId64 ", %" PRId64 "]", before, motion->track.row[span.first].step,
                motion->track.row[span.last].step);
}

static void print_body(FILE *out, const Explanation *explanation, const BodyStory *story)
{
    static const char *const laws[] = {
        [UNKNOWN_LAW] = "unknown",     [STRAIGHT] = "straight", [CONSTANT_FORCE] = "constant-force",
        [GROWING_FORCE] = "unknown",   [SPRING] = "spring",     [CENTRAL] = "central",
        [STEADY_TURN] = "steady-turn", [PENDULUM] = "pendulum"};
    static const char *const integrators[] = {NULL, "euler", "semi-implicit", "second-order"};
    const Statement statement = kn_state_facts(story);
    fprintf(out, "{\"body\": %d, \"law\": \"%s\", \"constants\": {", story->number,
            laws[statement.law]);
    for (int i = 0; i < statement.count; i++)
        print_number(out, i > 0 ? ", " : "", statement.constant[i].name,
                     statement.constant[i].value);
    fputs("}, \"integrator\": ", out);
    kn_write_json_text(out, integrators[statement.order]);
    fputs(", \"walls\": [", out);
    if (!story->motion.is_on_circle)
        print_walls(out, &statement);
    fputs("], \"played\": [", out);
    print_played(out, &story->motion);
    if (story->roll.account.model.law != UNKNOWN_LAW) {
        fputs("], \"rolls\": [", out);
        print_played(out, &story->roll);
    }
    fputc(']', out);
    if (story->about != NOBODY)
        fprintf(out, ", \"about\": %d", explanation->body[story->about].number);
    const Track *track = &story->motion.track;
    if (explanation->has_t && statement.law != UNKNOWN_LAW)
        print_number(out, ", ", "dt",
                     kn_roundest(track->tick, (1e-5 + track->tick_doubt) * track->tick));
    fputc('}', out);
}

static void print_finding(FILE *out, const Explanation *explanation, const Symptom *symptom)
{
    fprintf(out, "{\"kind\": \"%s\", \"step\": %" PRId64, kind_of(symptom->fault), symptom->step);
    if (symptom->body != NOBODY)
        fprintf(out, ", \"body\": %d", explanation->body[symptom->body].number);
    fputs(", \"text\": ", out);
    kn_write_json_text(out, kn_describe_symptom(explanation, symptom).text);
    fputc('}', out);
}

void print_json(FILE *out, const char *file, const Explanation *explanation)
{
    fputs("{\"file\": ", out);
    kn_write_json_text(out, file);
    fputs(", \"bodies\": [", out);
    for (int i = 0; i < explanation->count; i++) {
        fputs(i > 0 ? ", " : "", out);
        print_body(out, explanation, &explanation->body[i]);
    }
    fputs("], \"findings\": [", out);
    for (int i = 0; i < explanation->symptoms.count; i++) {
        fputs(i > 0 ? ", " : "", out);
        print_finding(out, explanation, &explanation->symptoms.item[i]);
    }
    fputs("]}\n", out);
}
