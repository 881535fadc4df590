/* Rods and wires, against closed forms, orders and conserved quantities. */
#include "bench_top.h"

#include <stdlib.h>

#include "physics/bodies.h"
#include "sim/support.h"

static const KnVec origin = {0, 0};

static KnVec hanging_at(double degrees)
{
    return kn_polar(1, (degrees - 90) * KN_PI / 180);
}

static void double_pendulum(void)
{
    clear_apparatus();
    add_body(hanging_at(100), 0);
    add_body(kn_add(hanging_at(100), hanging_at(60)), 0);
    add_pivot(0, origin);
    add_rod(1, 0);
}

static KnWorld *after(int integrator, double dt, double seconds)
{
    KnWorld *w = set_going(integrator, dt);
    run_to(w, seconds);
    return w;
}

static void check_orders(double seconds)
{
    static const double order[] = {1, 1, 2, 4};
    KnWorld *truth = after(RK4, 1.0 / 4000, seconds);
    for (int integrator = 0; integrator < INTEGRATOR_COUNT; integrator++) {
        const double dt = integrator == RK4 ? 1.0 / 200 : 1.0 / 2000;
        KnWorld *coarse = after(integrator, dt, seconds);
        KnWorld *fine = after(integrator, dt / 2, seconds);
        const double gain = kn_distance_between(coarse, truth) / kn_distance_between(fine, truth);
        assert_near(log2(gain), order[integrator], 0.25);
        assert_near(worst_stretch(coarse), 0, 1e-13);
        kn_world_free(coarse);
        kn_world_free(fine);
    }
    kn_world_free(truth);
}

TEST(each_integrator_keeps_its_order_and_the_lengths)
{
    double_pendulum();
    check_orders(1);
}

TEST(shake_and_rattle_have_no_drift_of_energy)
{
    clear_apparatus();
    add_body(hanging_at(120), 0);
    add_pivot(0, origin);
    for (int integrator = SEMI_IMPLICIT; integrator <= VERLET; integrator++) {
        KnWorld *w = set_going(integrator, 1.0 / 120);
        const double start = energy(w);
        double worst[2] = {0, 0};
        while (w->t < 200) {
            step_once(w);
            worst[w->t > 10] = fmax(worst[w->t > 10], fabs(energy(w) - start));
        }
        assert_near(worst[1], worst[0], 0.01 * worst[0]);
        assert_true(worst[0] < (integrator == VERLET ? 0.01 : 0.3));
        kn_world_free(w);
    }
}

TEST(the_tension_is_the_weight_along_the_rod_plus_the_centripetal_force)
{
    clear_apparatus();
    add_body(hanging_at(170), 0)->mass = 3;
    add_pivot(0, origin);
    KnWorld *w = set_going(RK4, 1.0 / 480);
    for (int i = 1; i <= 20; i++) {
        run_to(w, 0.1 * i);
        const double tension = 3 * G * (-3 * w->body[0].pos.y + 2 * hanging_at(170).y);
        assert_near(distance(kn_constraint_force(w, 0), kn_scale(w->body[0].pos, -tension)), 0,
                    1e-6);
        KnForces *sums = kn_all_forces(w);
        assert_string_equal(sums[0].named[2].name, tension > 0 ? "tension" : "compression");
        free(sums);
    }
    kn_world_free(w);
}

TEST(a_long_chain_with_a_heavy_end_holds)
{
    clear_apparatus();
    for (int i = 0; i < KN_MAX_BODIES; i++) {
        add_body(kn_scale(hanging_at(60), 0.05 * (i + 1)), 0);
        if (i > 0)
            add_rod(i, i - 1);
    }
    add_pivot(0, origin);
    apparatus.body[KN_MAX_BODIES - 1].mass = 100;
    for (int integrator = VERLET; integrator <= RK4; integrator++) {
        KnWorld *w = set_going(integrator, 1.0 / 60);
        const double start = energy(w);
        run_to(w, 1.5);
        assert_near(worst_stretch(w), 0, 1e-13);
        assert_near(energy(w), start, 1e-3 * fabs(start));
        kn_world_free(w);
    }
}

TEST(a_rod_too_many_changes_nothing)
{
    clear_apparatus();
    for (int i = 0; i < 4; i++)
        add_body(kn_add(kn_vec(2, 0), kn_polar(0.5, i * KN_PI / 2)), 0);
    add_pivot(2, origin);
    for (int i = 0; i < 4; i++)
        add_rod(i, (i + 1) % 4);
    add_rod(0, 2);
    KnWorld *braced = after(RK4, 1.0 / 240, 2);
    add_rod(1, 3);
    KnWorld *overbraced = after(RK4, 1.0 / 240, 2);
    assert_near(kn_distance_between(braced, overbraced), 0, 1e-6);
    assert_near(worst_stretch(overbraced), 0, 1e-12);
    kn_world_free(braced);
    kn_world_free(overbraced);
}

TEST(an_oblique_hit_goes_through_the_rods_and_keeps_the_energy)
{
    double_pendulum();
    apparatus.body[1].radius = 0.3;
    add_body(kn_vec(0.2, -1.6), 0.3)->mass = 2;
    add_pivot(2, kn_vec(-0.5, 0));
    add_segment(kn_vec(-2, -2), kn_vec(-0.5, 1), 0);
    apparatus.contacts = (KnContacts){.restitution = 1, .discs = true};
    KnWorld *w = set_going(RK4, 1.0 / 960);
    const double start = energy(w);
    run_to(w, 10);
    assert_true(w->impacts > 8);
    assert_near(energy(w), start, 1e-6);
    kn_world_free(w);
}

TEST(a_held_body_with_a_velocity_is_a_moving_pivot)
{
    double_pendulum();
    KnWorld *still = after(RK4, 1.0 / 240, 2);
    add_body(origin, 0)->held = true;
    apparatus.rod[0].other = 2;
    for (int i = 0; i < 3; i++)
        apparatus.body[i].vel = kn_vec(1.5, 0);
    KnWorld *moving = after(RK4, 1.0 / 240, 2);
    assert_near(distance(moving->body[1].pos, kn_add(still->body[1].pos, kn_vec(3, 0))), 0, 1e-10);
    kn_world_free(still);
    kn_world_free(moving);
}

TEST(the_pointer_can_take_a_chain_anywhere)
{
    clear_apparatus();
    for (int i = 0; i < 6; i++) {
        add_body(kn_vec(0, -0.5 * (i + 1)), 0);
        if (i > 0)
            add_rod(i, i - 1);
    }
    add_pivot(0, origin);
    KnWorld *w = set_going(VERLET, 1.0 / 240);
    kn_apply_event(w, &(Event){.kind = PRESS, .pos = {0, -3}});
    for (int i = 0; i < 60; i++) {
        const double reach = 6 * kn_random(w);
        const KnVec pos = kn_polar(reach, 2 * KN_PI * kn_random(w));
        kn_apply_event(w, &(Event){.kind = MOVE, .pos = pos});
        run_to(w, w->t + 0.1);
        assert_near(distance(w->body[5].pos, pos), fmax(0, reach - 3), reach < 2.9 ? 0 : 0.1);
        assert_near(worst_stretch(w), 0, 1e-12);
        assert_true(kn_kinetic_energy(w) < 500);
    }
    kn_world_free(w);
}

/* ---- Wires ------------------------------------------------------------------------------ */

static KnVec hoop(const KnWorld *w, int body, double u)
{
    (void)w, (void)body;
    return kn_polar(1, 2 * KN_PI * u);
}

TEST(a_bead_on_a_hoop_is_a_pendulum)
{
    clear_apparatus();
    add_body(hanging_at(170), 0)->vel = kn_scale(hanging_at(260), 2);
    add_pivot(0, origin);
    KnWorld *on_rod = after(RK4, 1.0 / 240, 5);
    apparatus.rods = 0;
    apparatus.wire = hoop;
    KnWorld *on_wire = after(RK4, 1.0 / 240, 5);
    assert_near(kn_distance_between(on_rod, on_wire), 0, 1e-7);
    assert_near(distance(kn_constraint_force(on_rod, 0), kn_constraint_force(on_wire, 0)), 0, 1e-5);
    kn_world_free(on_rod);
    kn_world_free(on_wire);
}

/* It crosses itself once. */
static KnVec loop_the_loop(const KnWorld *w, int body, double u)
{
    (void)w, (void)body;
    const double angle = 2 * KN_PI * (2 * u - 0.5);
    return kn_vec(0.3 * angle + sin(angle), -cos(angle));
}

TEST(a_bead_keeps_to_its_strand_and_bounces_off_the_ends)
{
    clear_apparatus();
    add_body(loop_the_loop(NULL, 0, 0), 0)->vel = kn_vec(-1, 0);
    apparatus.wire = loop_the_loop;
    apparatus.contacts.restitution = 1;
    KnWorld *w = set_going(RK4, 1.0 / 960);
    const double start = energy(w);
    while (w->impacts == 0 && w->t < 20)
        step_once(w);
    assert_near(distance(w->body[0].pos, loop_the_loop(w, 0, 1)), 0, 0.01);
    assert_near(energy(w), start, 1e-5);
    kn_world_free(w);
}

static KnVec rail(const KnWorld *w, int body, double u)
{
    (void)w, (void)body;
    return kn_vec(10 * u - 5, 0);
}

TEST(a_pendulum_on_a_sliding_bead_keeps_its_centre_of_mass_and_the_orders)
{
    clear_apparatus();
    add_body(origin, 0)->mass = 2;
    add_body(hanging_at(80), 0);
    add_rod(1, 0);
    apparatus.wire = rail;
    KnWorld *w = after(VERLET, 1.0 / 240, 5);
    assert_near(2 * w->body[0].pos.x + w->body[1].pos.x, hanging_at(80).x, 1e-12);
    assert_true(w->body[0].pos.x > 0.01);
    kn_world_free(w);
    apparatus.body[0].pos = hanging_at(-30);
    apparatus.wire = hoop;
    check_orders(1);
}

/* ---- Impossible set-ups ----------------------------------------------------------------- */

static void expect_fault(const char *words)
{
    double set[KN_SLOTS];
    Error error;
    kn_default_settings(&bench_top, set);
    assert_false(kn_check_start(&bench_top, set, &error));
    if (!strstr(error.text, words))
        fail_msg("'%s' does not say '%s'", error.text, words);
    KnWorld *w = set_going(VERLET, 0.01);
    assert_int_equal(kn_step(w), IMPOSSIBLE);
    assert_string_equal(kn_step_fault(w).text, error.text);
    kn_world_free(w);
    double_pendulum();
}

static KnVec speck(const KnWorld *w, int body, double u)
{
    (void)w, (void)body, (void)u;
    return kn_vec(1, 1);
}

static KnVec broken(const KnWorld *w, int body, double u)
{
    (void)w, (void)body;
    return kn_vec(u, sqrt(u - 0.5));
}

static KnVec hoop_with_a_rough_pi(const KnWorld *w, int body, double u)
{
    return hoop(w, body, u * 3.14 / KN_PI);
}

TEST(an_impossible_set_up_is_named)
{
    double_pendulum();
    apparatus.rod[1].length = 0;
    expect_fault("the rod on body 1 has a length of 0");
    apparatus.rod[1].other = 2;
    expect_fault("body 2, which is not there");
    apparatus.rod[0].body = -3;
    expect_fault("body -3, which is not there");
    apparatus.rod[1].other = 1;
    expect_fault("joins body 1 to itself");
    apparatus.rod[0].point.x = NAN;
    expect_fault("not a number");
    apparatus.body[1].mass = 0;
    expect_fault("body 1 has a mass of 0");
    apparatus.rod[apparatus.rods++] = (Rod){1, KN_WALL, {5, 0}, 1};
    expect_fault("fits all its rods");
    add_segment(kn_vec(1, 2), kn_vec(1, 2), 0);
    expect_fault("the segment at (1, 2) has no length");
    add_segment(origin, kn_vec(1, 2), -1);
    expect_fault("friction of 0 or more");
    apparatus.wire = speck;
    expect_fault("the wire of body 0 has no length");
    apparatus.wire = hoop_with_a_rough_pi;
    expect_fault("just miss each other");
    apparatus.wire = broken;
    expect_fault("the wire of body 0 has a point that is not a number");
}

TEST(a_start_that_does_not_fit_is_moved_to_one_that_does)
{
    double_pendulum();
    apparatus.body[0].pos = apparatus.body[1].pos = origin;
    apparatus.body[1].vel = kn_vec(1, 1);
    KnWorld *w = set_going(VERLET, 0.01);
    assert_non_null(strstr(kn_read_private(w)->start_warning, "did not fit"));
    assert_near(worst_stretch(w), 0, 1e-13);
    assert_near(kn_dot(w->body[0].vel, w->body[0].pos), 0, 1e-13);
    kn_world_free(w);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_integrator_keeps_its_order_and_the_lengths),
        cmocka_unit_test(shake_and_rattle_have_no_drift_of_energy),
        cmocka_unit_test(the_tension_is_the_weight_along_the_rod_plus_the_centripetal_force),
        cmocka_unit_test(a_long_chain_with_a_heavy_end_holds),
        cmocka_unit_test(a_rod_too_many_changes_nothing),
        cmocka_unit_test(an_oblique_hit_goes_through_the_rods_and_keeps_the_energy),
        cmocka_unit_test(a_held_body_with_a_velocity_is_a_moving_pivot),
        cmocka_unit_test(the_pointer_can_take_a_chain_anywhere),
        cmocka_unit_test(a_bead_on_a_hoop_is_a_pendulum),
        cmocka_unit_test(a_bead_keeps_to_its_strand_and_bounces_off_the_ends),
        cmocka_unit_test(a_pendulum_on_a_sliding_bead_keeps_its_centre_of_mass_and_the_orders),
        cmocka_unit_test(an_impossible_set_up_is_named),
        cmocka_unit_test(a_start_that_does_not_fit_is_moved_to_one_that_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
