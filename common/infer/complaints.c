#include "infer/complaints.h"

#include <inttypes.h>
#include <string.h>

#include "base/number.h"
#include "infer/precision.h"
#include "infer/wall_statement.h"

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
    case NEVER_SWAPS:
        kn_append(s->text, size, "never shows what it draws, so a real window stays empty");
        break;
    case REPELS:
        kn_append(s->text, size, "is pushed away from the centre, where gravity would pull it in");
        break;
    case NO_DYNAMICS:
    case FAKES_HOPS:
        kn_append(s->text, size, "moves as a script would move it, with no sign of a force");
        break;
    default:
        if (symptom->amount > 9)
            kn_append(
                s->text, size, "gains energy in flight: it ends with %s times as much",
                kn_compact_digits(kn_roundest(symptom->amount + 1, 0.03 * symptom->amount)).text);
        else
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
        } else if (symptom->other >= 0) {
            const WallStatement stated = kn_stated_wall(story, symptom->other);
            if (!isnan(stated.at))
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
