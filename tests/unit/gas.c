#include "crowd.h"
#include "gas/advance.h"

static KnWorld *gas_of(int count, double packing, double dt, int seed)
{
    double set[KN_SLOTS];
    kn_default_settings(&kn_demo, set);
    set_named(set, "count", count);
    set_named(set, "packing", packing);
    set[KN_DT] = dt;
    set[KN_SEED] = seed;
    return kn_world_new(&kn_demo, set);
}

static double deepest_overlap(const KnWorld *w)
{
    const double half = w->contacts.box.max.x / 2;
    double nearest = HUGE_VAL;
    double beyond = -1;
    for (int i = 0; i < w->count; i++) {
        const KnVec p = w->body[i].pos;
        beyond = fmax(beyond, fmax(fabs(p.x - half), fabs(p.y - half)) - (half - 0.5));
        for (int j = 0; j < i; j++) {
            const KnVec d = kn_sub(p, w->body[j].pos);
            nearest = kn_dot(d, d) < nearest ? kn_dot(d, d) : nearest;
        }
    }
    return fmax(beyond, 1 - sqrt(nearest));
}

/* The next event of all, by trying every pair and wall. `other` is -1 or -2 for a wall. */
static double next_event(const KnWorld *w, int *disc, int *other)
{
    const double side = w->contacts.box.max.x;
    double soonest = HUGE_VAL;
    for (int i = 0; i < w->count; i++)
        for (int j = -2; j < i; j++) {
            const KnBody *a = &w->body[i];
            const double x = j == -1 ? a->pos.x : a->pos.y;
            const double u = j == -1 ? a->vel.x : a->vel.y;
            double t = ((u < 0 ? 0.5 : side - 0.5) - x) / u;
            if (j >= 0) {
                const KnVec d = kn_sub(a->pos, w->body[j].pos);
                const KnVec v = kn_sub(a->vel, w->body[j].vel);
                const double b = kn_dot(d, v);
                const double root = b * b - kn_dot(v, v) * (kn_dot(d, d) - 1);
                t = b < 0 && root > 0 ? (-b - sqrt(root)) / kn_dot(v, v) : HUGE_VAL;
            }
            if (t < soonest) {
                soonest = t;
                *disc = i;
                *other = j;
            }
        }
    return soonest;
}

static int brute_force(KnWorld *w, double left)
{
    for (int collisions = 0;;) {
        int i = 0;
        int j = 0;
        const double t = next_event(w, &i, &j);
        for (int k = 0; k < w->count; k++)
            w->body[k].pos = kn_add_scaled(w->body[k].pos, w->body[k].vel, fmin(t, left));
        if ((left -= t) < 0)
            return collisions;
        KnBody *a = &w->body[i];
        if (j < 0) {
            a->vel = j == -1 ? kn_vec(-a->vel.x, a->vel.y) : kn_vec(a->vel.x, -a->vel.y);
            continue;
        }
        const KnVec n = kn_unit(kn_sub(a->pos, w->body[j].pos));
        const double swap = kn_dot(kn_sub(a->vel, w->body[j].vel), n);
        a->vel = kn_add_scaled(a->vel, n, -swap);
        w->body[j].vel = kn_add_scaled(w->body[j].vel, n, swap);
        collisions++;
    }
}

TEST(a_small_gas_equals_the_brute_force_solution)
{
    static const double packings[] = {0.3, 0.6, 0.01, 0.1};
    for (int seed = 0; seed < 48; seed++) {
        const double packing = packings[seed % 4];
        const double seconds = packing > 0.5 ? 0.1 : 0.4; /* before chaos shows the last bit */
        const int steps = seed % 3 ? 24 : 1;
        KnWorld *w = gas_of(4 + seed * seed / 8, packing, seconds / steps, seed);
        KnWorld *plain = kn_world_clone(w);
        const int collisions = brute_force(plain, seconds);
        play(w, steps);
        double readout[KN_MAX_READOUTS];
        kn_measure_readouts(w, readout);
        assert_near(readout[0], collisions, 0);
        assert_near(kn_distance_between(w, plain), 0, 1e-6);
        kn_world_free(w);
        kn_world_free(plain);
    }
}

TEST(every_count_starts_apart_at_the_tightest_packing)
{
    for (int count = 4; count < 700; count++) {
        KnWorld *w = gas_of(count, 0.6, 1, 1);
        assert_false(kn_read_private(w)->start_warning);
        assert_true(deepest_overlap(w) < -1e-3);
        kn_world_free(w);
    }
}

TEST(no_overlap_and_no_drift_when_dense_or_coarse)
{
    static const double cases[][3] = {
        {0.6, 1.0 / 60, 10000}, {0.6, 1.0 / 6, 1000}, {0.3, 1.0 / 6, 1000}, {1e-3, 1, 2000}};
    for (int k = 0; k < KN_COUNT(cases); k++) {
        KnWorld *w = gas_of(300, cases[k][0], cases[k][1], k);
        for (int step = 0; step < cases[k][2]; step++) {
            play(w, 1);
            assert_true(deepest_overlap(w) <= 1e-9);
        }
        assert_near(kn_kinetic_energy(w) / (300 * 7.5 * 7.5 / 2), 1, 1e-10);
        kn_world_free(w);
    }
}

/* One disc with all the energy moves far beyond the cells that were laid out for a typical one. */
TEST(kicks_and_bullets_leave_no_overlap)
{
    KnWorld *w = gas_of(2000, 0.5, 1.0 / 60, 1);
    const double before = kn_kinetic_energy(w);
    for (int step = 0; step < 60; step++) {
        if (step % 20 == 10)
            w->body[step].vel = kn_polar(20.0 * step, step);
        if (step % 20 == 0)
            kn_apply_event(w, &(Event){.kind = PRESS, .pos = {step, 20}});
        const double energy = kn_kinetic_energy(w);
        assert_true(energy > before);
        play(w, 1);
        assert_true(deepest_overlap(w) <= 1e-9);
        assert_near(kn_kinetic_energy(w) / energy, 1, 1e-12);
    }
    kn_world_free(w);
}

TEST(any_number_of_strips_gives_the_bits_of_the_whole_box)
{
    static const double packings[] = {0.001, 0.3, 0.6};
    for (int k = 0; k < 3 * KN_COUNT(packings); k++) {
        KnWorld *whole = gas_of(12000, packings[k / 3], k < 3 ? 0.2 : 1.0 / 60, k);
        KnWorld *cut = kn_world_clone(whole);
        GasTally tallies[2] = {{0}};
        for (int step = 0; step < 24; step++) {
            const KnVec bullet = kn_polar(10.0 * step * (k % 3), step);
            const int shot = 500 * step;
            if (step % 4 == 3 && k % 3 > 0)
                whole->body[shot].vel = cut->body[shot].vel = bullet;
            const double kinetic = kn_kinetic_energy(whole);
            gas_advance_in_strips(whole, kinetic, &tallies[0], 1);
            gas_advance_in_strips(cut, kinetic, &tallies[1], 2 + step % 7);
        }
        assert_same_bodies(whole, cut);
        assert_true(tallies[0].collisions > 100);
        assert_int_equal(tallies[0].collisions, tallies[1].collisions);
        assert_near(tallies[0].impulse, tallies[1].impulse, 0);
        kn_world_free(whole);
        kn_world_free(cut);
    }
}

static void assert_same_in_any_strips(KnWorld *whole, int least_collisions)
{
    KnWorld *cut = kn_world_clone(whole);
    GasTally tallies[2] = {{0}};
    const double kinetic = kn_kinetic_energy(whole);
    gas_advance_in_strips(whole, kinetic, &tallies[0], 1);
    gas_advance_in_strips(cut, kinetic, &tallies[1], 2);
    assert_same_bodies(whole, cut);
    assert_true(tallies[1].collisions >= least_collisions);
    kn_world_free(cut);
}

/* Discs at rest along the left wall, from which a test takes a few. */
static KnWorld *parked_gas(void)
{
    KnWorld *w = gas_of(3000, 0.3, 1.0 / 60, 1); /* in a box of side 88.6 */
    for (int i = 0; i < w->count; i++) {
        const div_t place = div(i, 80);
        w->body[i].pos = kn_vec(1 + 1.05 * place.quot, 1 + 1.05 * place.rem);
        w->body[i].vel = kn_vec(0, 0);
    }
    return w;
}

/* As in Newton's cradle, no disc moves far. Only the seam can show that a strip has missed it. */
TEST(a_push_through_touching_discs_crosses_a_border)
{
    KnWorld *w = parked_gas();
    for (int i = 0; i < 60; i++)
        w->body[i].pos = kn_vec(70, 15 + 1.0005 * i);
    w->body[0].vel = kn_vec(0, 7.5);
    assert_same_in_any_strips(w, 59);
    kn_world_free(w);
}

/* The upper strip never hears of the bullet, and nothing happens in the seam. */
TEST(a_bullet_from_beyond_the_margin_hits_its_mark)
{
    KnWorld *w = parked_gas();
    w->set[KN_DT] = 1e-3;
    w->body[0] =
        (KnBody){{70, 2}, {0, 58 / 1e-3}, .mass = 1e-12}; /* too light to shorten a slice */
    w->body[1].pos = kn_vec(70.3, 56);
    assert_same_in_any_strips(w, 1);
    kn_world_free(w);
}

TEST(slow_motion_shows_no_overlap_between_steps)
{
    static const double steps[] = {1.0 / 60, 0.25, 2};
    for (int k = 0; k < KN_COUNT(steps); k++) {
        Player *player = rig_open(&kn_demo);
        Timeline *timeline = &player->app->timeline;
        set_named(timeline->scene.set, "count", 100);
        timeline->scene.set[KN_DT] = steps[k];
        timeline->scene.set[KN_SPEED] = 0.05;
        kn_timeline_reload(timeline);
        kn_timeline_seek(timeline, 30);
        for (int tenths = 1; tenths < 10; tenths++) {
            const KnWorld *shown = kn_moment(timeline, tenths / 10.0).world;
            assert_true(deepest_overlap(shown) <= 1e-9);
            assert_true(steps[k] > 1 || kn_distance_between(shown, timeline->run.world) > 0);
        }
        rig_close(player);
    }
}

TEST(the_pressure_is_hendersons_and_the_speeds_maxwells)
{
    static const double packings[] = {0.3, 0.5};
    for (int k = 0; k < 2; k++) {
        const double eta = packings[k];
        KnWorld *w = gas_of(10000, eta, 1.0 / 60, 1);
        double readout[KN_MAX_READOUTS];
        kn_measure_readouts(w, readout);
        assert_near(readout[1], 1, 0);
        play(w, 3600);
        kn_measure_readouts(w, readout);
        assert_near(readout[1] / ((1 + eta * eta / 8) / pow(1 - eta, 2)), 1, 0.01);
        int slow = 0;
        for (int i = 0; i < w->count; i++)
            slow += kn_length(w->body[i].vel) < 7.5;
        assert_near(slow / 10000.0, 1 - exp(-1), 0.015);
        kn_world_free(w);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_gas_equals_the_brute_force_solution),
        cmocka_unit_test(every_count_starts_apart_at_the_tightest_packing),
        cmocka_unit_test(no_overlap_and_no_drift_when_dense_or_coarse),
        cmocka_unit_test(kicks_and_bullets_leave_no_overlap),
        cmocka_unit_test(any_number_of_strips_gives_the_bits_of_the_whole_box),
        cmocka_unit_test(a_push_through_touching_discs_crosses_a_border),
        cmocka_unit_test(a_bullet_from_beyond_the_margin_hits_its_mark),
        cmocka_unit_test(slow_motion_shows_no_overlap_between_steps),
        cmocka_unit_test(the_pressure_is_hendersons_and_the_speeds_maxwells),
        cmocka_unit_test(rewinding_is_exact_and_keeps_the_recent_past),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
