#include "diagnose/suspects.h"

#include <limits.h>
#include <string.h>

#include "base/count.h"
#include "diagnose/other_dt.h"
#include "diagnose/wrong_number.h"
#include "sim/presets.h"
#include "sim/settings.h"
#include "sim/world.h"

enum { MOST_METHODS = 256 };

/* ---- What is tried on each mix of methods ----------------------------------------------- */

typedef void Attempt(Search *search, Theory theory);

static void try_as_it_is(Search *search, Theory theory)
{
    kn_try_suspect(search, theory);
}

/* The same motion in other coordinates, or on another clock. The first that fits is enough. */
static void try_other_coordinates(Search *search, Theory theory)
{
    if (search->evidence->table->rows < ENOUGH_ROWS)
        return;
    Theory early = theory;
    early.counts_early = true;
    if (kn_table_key(search->evidence->table) >= 0 && kn_try_suspect(search, early))
        return;
    for (int mirrors = 0; mirrors < 4; mirrors++) {
        Theory moved = theory;
        moved.shifted = true;
        moved.mirrored[1] = mirrors & 1;
        moved.mirrored[0] = mirrors & 2;
        if (kn_try_suspect(search, moved))
            return;
    }
    kn_try_other_dt(search, theory);
}

static void try_wide_walls(Search *search, Theory theory)
{
    KnWorld *w = kn_world_new(search->demo, theory.set);
    const int walls = w->contacts.walls;
    kn_world_free(w);
    const int sides[] = {KN_MIN_X | KN_MAX_X, KN_MIN_Y | KN_MAX_Y, KN_ALL_WALLS};
    for (int i = 0; i < KN_COUNT(sides); i++) {
        theory.wide_walls = sides[i] & walls;
        if (theory.wide_walls && kn_try_suspect(search, theory))
            return;
    }
}

/* With x += v, the move has a dt of 1. If the velocity still changes by a dt, then the forces act
 * as if they were multiplied by dt, and some setting must stand in for that. */
static void try_move_with_no_dt(Search *search, Theory theory)
{
    const double dt = theory.set[KN_DT];
    theory.clock_dt = dt;
    theory.set[KN_DT] = 1;
    theory.is_wild = true;
    if (dt == 1 || kn_try_suspect(search, theory))
        return;
    for (int slot = -1; kn_next_setting(search->demo, &slot);) {
        if (!kn_can_be_fitted(search->demo, slot) || theory.set[slot] == 0)
            continue;
        Theory smaller = theory;
        Theory larger = theory;
        smaller.set[slot] *= dt;
        larger.set[slot] /= dt;
        if (kn_try_suspect(search, smaller) || kn_try_suspect(search, larger))
            return;
    }
}

static void try_other_numbers(Search *search, Theory theory)
{
    if (search->evidence->table->rows < ROWS_FOR_A_FIT)
        return;
    for (int slot = -1; kn_next_setting(search->demo, &slot);)
        if (kn_can_be_fitted(search->demo, slot))
            kn_try_wrong_number(search, theory, slot);
    try_wide_walls(search, theory);
    try_move_with_no_dt(search, theory);
}

/* ---- The mixes, from the simplest ------------------------------------------------------- */

/* A method is a setting that picks a way to compute. This sets the nth combination of all their
 * choices, leaving `classic` aside: n is read as a number with one digit for each method. Returns
 * how many methods it changed, or -1 if n is past the last combination. */
static int mix_methods(const KnDemo *demo, double *set, int n)
{
    int changes = 0;
    for (int slot = -1; kn_next_setting(demo, &slot);) {
        const KnSetting s = kn_setting(demo, slot);
        if (!s.method || !s.choices || slot == KN_CLASSIC)
            continue;
        const int choices = kn_list_count(s.choices);
        if (n % choices != 0)
            changes++;
        set[slot] = ((int)set[slot] + n) % choices;
        n /= choices;
    }
    return n == 0 ? changes : -1;
}

/* Every mix of methods with just this many changes. */
static void try_methods(Search *search, const double *from, int changes, Attempt *attempt)
{
    for (int n = 0; n < MOST_METHODS && changes >= 0; n++) {
        Theory theory = {0};
        memcpy(theory.set, from, sizeof theory.set);
        const int made = mix_methods(search->demo, theory.set, n);
        if (made < 0)
            return;
        if (made == changes)
            attempt(search, theory);
    }
}

/* Switching `classic` counts as two mistakes, since it changes several things at once. */
static void try_classic(Search *search, int changes, Attempt *attempt)
{
    if (!kn_setting(search->demo, KN_CLASSIC).name)
        return;
    Theory toggled = kn_own_theory(search->evidence);
    kn_change_setting(search->demo, toggled.set, KN_CLASSIC, 1 - toggled.set[KN_CLASSIC]);
    try_methods(search, toggled.set, changes - 2, attempt);
}

static void try_mistakes(Search *search, int mistakes)
{
    const double *own = search->evidence->scene->set;
    const Diagnosis *found = search->diagnosis;
    try_methods(search, own, mistakes, try_as_it_is);
    const bool is_a_method = found->count > 0;
    try_methods(search, own, mistakes - 1, try_other_coordinates);
    if (found->count == 0) {
        try_classic(search, mistakes, try_as_it_is);
        if (found->count > 0)
            return;
        try_classic(search, mistakes - 1, try_other_coordinates);
    }
    /* A number can be bent to fit many tables, so a method that fits as it is comes first. */
    if (is_a_method || !search->may_fit_numbers)
        return;
    if (mistakes < 3)
        try_methods(search, own, mistakes - 1, try_other_numbers);
    else
        try_classic(search, 2, try_other_numbers);
}

/* In positions alone, Euler's method looks just like a start velocity that is a little off. So an
 * odd number may stand for a round one and another method. */
static void try_rounder_number(Search *search, Theory theory)
{
    const Finding odd = search->diagnosis->finding[0];
    const int count = search->diagnosis->count;
    if (kn_try_wrong_number(search, theory, odd.fitted) &&
        search->diagnosis->finding[count].digits >= odd.digits)
        search->diagnosis->count = count;
}

/* An odd number that fits is most likely standing in for a round one that fits too. */
static void drop_odd_numbers(Diagnosis *diagnosis)
{
    int fewest = INT_MAX;
    for (int i = 0; i < diagnosis->count; i++)
        if (diagnosis->finding[i].fitted != NO_SLOT && diagnosis->finding[i].digits < fewest)
            fewest = diagnosis->finding[i].digits;
    int kept = 0;
    for (int i = 0; i < diagnosis->count; i++)
        if (diagnosis->finding[i].digits - 1 <= fewest)
            diagnosis->finding[kept++] = diagnosis->finding[i];
    diagnosis->count = kept;
}

void kn_find_suspects(const Evidence *evidence, const Outcome *own, Diagnosis *diagnosis)
{
    *diagnosis = (Diagnosis){0};
    Search search = kn_start_search(evidence, own, diagnosis);
    /* The simplest explanation wins, so two mistakes are tried only if no single one fits. */
    int mistakes = 0;
    while (mistakes < 3 && diagnosis->count == 0)
        try_mistakes(&search, ++mistakes);
    if (mistakes == 1 && diagnosis->finding[0].digits > 2)
        try_methods(&search, evidence->scene->set, 1, try_rounder_number);
    drop_odd_numbers(diagnosis);
}
