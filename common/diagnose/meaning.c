#include "diagnose/meaning.h"

#include <string.h>

#include "base/number.h"
#include "physics/bodies.h"
#include "sim/presets.h"
#include "sim/settings.h"
#include "sim/slips.h"
#include "sim/world.h"

/* ---- A method --------------------------------------------------------------------------- */

static int rule_for_contacts(const KnDemo *demo, const double *set)
{
    KnWorld *w = kn_world_new(demo, set);
    const int rule = kn_contact_rule(w);
    kn_world_free(w);
    return rule;
}

/* What it says about a program that this choice makes it fit. It may say nothing. */
static void print_method(FILE *out, const Scene *scene, const Theory *theory, int slot)
{
    static const char *const rules[] = {
        [KN_EXACT] = "",
        [KN_FLIP] = ": it reverses the velocity after the move, and leaves the overlap",
        [KN_CLAMP] = ": it puts the body back on the wall, and reverses the velocity",
        [KN_MIRROR] = ": it puts the body as far out as it went in, and reverses the velocity"};
    const char *mistakes = kn_setting(scene->demo, slot).mistakes;
    const char *words = mistakes ? kn_list_from(mistakes, (int)theory->set[slot]) : "";
    const int length = (int)strcspn(words, "|");
    Theory without = *theory;
    without.set[slot] = scene->set[slot];
    const int rule = rule_for_contacts(scene->demo, theory->set);
    if (length > 0)
        fprintf(out, ": %.*s", length, words);
    else if (slot == KN_DT)
        fputs(theory->set[slot] == 1 ? ": another dt, or none at all" : ": another dt", out);
    else if (rule != rule_for_contacts(scene->demo, without.set))
        fputs(rules[rule], out);
}

/* ---- A number --------------------------------------------------------------------------- */

static bool is_close(double a, double b)
{
    return fabs(a - b) <= 1e-9 * fabs(b);
}

static void print_ratio(FILE *out, double value, double own, double dt)
{
    const double ratio = value / own;
    const Digits ours = kn_short_digits(own);
    if (is_close(ratio, -1))
        fprintf(out, "our %s with the wrong sign", ours.text);
    else if (is_close(ratio, 1 / dt))
        fprintf(out, "our %s divided by dt, so a dt is forgotten, or used twice", ours.text);
    else if (is_close(ratio, dt))
        fprintf(out, "our %s times dt, so a dt is forgotten, or used twice", ours.text);
    else if (is_close(ratio, 0.5))
        fprintf(out, "half of our %s", ours.text);
    else if (ratio > 1.5 && is_close(ratio, round(ratio)))
        fprintf(out, "%g times our %s", ratio, ours.text);
    else if (ratio > 0 && ratio < 0.5 && is_close(1 / ratio, round(1 / ratio)))
        fprintf(out, "our %s divided by %g", ours.text, 1 / ratio);
    else if (fabs(ratio - 1) < 0.02)
        fprintf(out, "only %.2g%% from our %s, but it is another number, and no rounding error",
                100 * fabs(ratio - 1), ours.text);
    else
        fprintf(out, "in place of our %s", ours.text);
}

static void print_number(FILE *out, const Scene *scene, const Finding *finding)
{
    const int slot = finding->fitted;
    const KnSetting setting = kn_setting(scene->demo, slot);
    const double value = finding->theory.set[slot];
    Theory before = finding->theory;
    before.set[slot] = finding->own;
    fprintf(out, "    --%s %.9g: ", setting.name, value);
    if (finding->is_unbounded)
        fprintf(out, "or any number beyond that; your program may leave out what our %s does",
                kn_short_digits(finding->own).text);
    else if (finding->is_rough)
        fprintf(out, "or a number near that, in place of our %s",
                kn_short_digits(finding->own).text);
    else
        print_ratio(out, value, finding->own, scene->set[KN_DT]);
    Slip slip;
    for (int i = 0; kn_read_slip(scene->demo, before.set, slot, i, &slip); i++)
        if (is_close(value, slip.value))
            fprintf(out, "; %.*s", slip.length, slip.words);
    if (value < setting.range[0] || value > setting.range[1])
        fputs(" (the flag itself does not go that far)", out);
    fputc('\n', out);
}

/* ---- The rest --------------------------------------------------------------------------- */

static void print_coordinates(FILE *out, const Evidence *evidence, const Finding *finding)
{
    const Theory *theory = &finding->theory;
    const double shift[] = {finding->outcome.shift.x, finding->outcome.shift.y};
    KnWorld *w = kn_world_new(evidence->scene->demo, theory->set);
    const double radius = w->body[0].radius;
    kn_world_free(w);
    for (int axis = 0; axis < 2 && theory->shifted; axis++) {
        const Digits amount = kn_short_digits(kn_round_to(
            shift[axis], evidence->tolerance > 0 ? kn_round_step(evidence->tolerance) : 1e-9));
        const char name = "xy"[axis];
        if (theory->mirrored[axis])
            fprintf(out, "    a mirrored %c axis: your %c is %s minus ours\n", name, name,
                    amount.text);
        else if (fabs(shift[axis]) > evidence->tolerance * fmax(1, radius))
            fprintf(out, "    a constant offset of %s in %c%s\n", amount.text, name,
                    fabs(fabs(shift[axis]) - radius) < 0.01 * radius
                        ? ": one radius, so you print a corner where we print the centre"
                        : "");
    }
    if (theory->counts_early)
        fputs("    rows numbered one step early: either count from 1, or print before the update\n",
              out);
}

static void print_wide_walls(FILE *out, int sides)
{
    const char *which = "the walls";
    if (!(sides & (KN_MIN_Y | KN_MAX_Y)))
        which = "the walls in x";
    else if (!(sides & (KN_MIN_X | KN_MAX_X)))
        which = "the walls in y";
    fprintf(out,
            "    %s ignore the radius: they stop the centre, where they should stop the edge\n",
            which);
}

/* Whether several changes of method come to the same as --classic. */
static bool is_classic(const Scene *scene, const Theory *theory)
{
    if (!kn_setting(scene->demo, KN_CLASSIC).name || scene->set[KN_CLASSIC] != 0)
        return false;
    Theory classic = *theory;
    memcpy(classic.set, scene->set, sizeof classic.set);
    kn_change_setting(scene->demo, classic.set, KN_CLASSIC, 1);
    int changes = 0;
    for (int slot = -1; kn_next_setting(scene->demo, &slot);) {
        if (slot != KN_CLASSIC && theory->set[slot] != classic.set[slot])
            return false;
        changes += theory->set[slot] != scene->set[slot];
    }
    return changes > 1 && theory->set[KN_CLASSIC] == 0;
}

void kn_print_finding(FILE *out, const Evidence *evidence, const Finding *finding)
{
    const Theory *theory = &finding->theory;
    const Scene *scene = evidence->scene;
    for (int slot = -1; kn_next_setting(scene->demo, &slot);) {
        const KnSetting setting = kn_setting(scene->demo, slot);
        const bool stands_in_for_dt = theory->clock_dt > 0 && !setting.choices;
        if (slot == finding->fitted) {
            print_number(out, scene, finding);
        } else if (theory->set[slot] != scene->set[slot] && !stands_in_for_dt) {
            fprintf(out, "    --%s %s", setting.name,
                    kn_setting_text(scene->demo, slot, theory->set[slot]).text);
            print_method(out, scene, theory, slot);
            fputc('\n', out);
        }
    }
    if (is_classic(scene, theory))
        fputs("    that is the textbook's rule, which --classic gives\n", out);
    print_coordinates(out, evidence, finding);
    if (theory->wide_walls)
        print_wide_walls(out, theory->wide_walls);
    if (theory->clock_dt > 0)
        fputs("    a forgotten dt in the move: x += vx, where x += vx * dt is meant\n", out);
}

Advice kn_flags_of(const Evidence *evidence, const Theory *theory)
{
    const Scene *scene = evidence->scene;
    Advice flags = {""};
    for (int slot = -1; kn_next_setting(scene->demo, &slot);)
        if (theory->set[slot] != scene->set[slot])
            kn_append(flags.text, sizeof flags.text, " --%s %s", kn_setting(scene->demo, slot).name,
                      kn_setting_text(scene->demo, slot, theory->set[slot]).text);
    return flags;
}
