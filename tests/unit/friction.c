/* Segments and Coulomb's friction, against closed forms and conserved quantities. */
#include "bench_top.h"

#include <stdlib.h>

#include "base/random.h"
#include "sim/support.h"

static const KnVec origin = {0, 0};

/* A body at rest at the top of a long ramp that falls to the right. Returns the way down. */
static KnVec ramp(double angle, double friction, double radius)
{
    const KnVec down = kn_polar(1, -angle);
    clear_apparatus();
    add_body(kn_scale(kn_left_of(down), radius), radius)->mass = 2;
    add_segment(kn_scale(down, -50), kn_scale(down, 50), friction);
    return down;
}

TEST(a_slide_is_exact_at_any_dt_and_any_radius)
{
    for (int integrator = VERLET; integrator <= RK4; integrator++)
        for (int i = 0; i < 6; i++) {
            const KnVec down = ramp(0.6, 0.3, i % 2 ? 0 : 0.4);
            KnWorld *w = set_going(integrator, pow(0.1, i % 3));
            run_to(w, 3);
            assert_near(kn_dot(w->body[0].pos, down), G * (sin(0.6) - 0.3 * cos(0.6)) * 4.5, 1e-12);
            assert_int_equal(w->impacts, 0);
            kn_world_free(w);
        }
}

TEST(a_block_sent_uphill_stops_where_it_should_and_never_creeps)
{
    for (int integrator = 0; integrator < INTEGRATOR_COUNT; integrator++) {
        const KnVec down = ramp(0.3, 0.32, 0.2);
        apparatus.body[0].vel = kn_scale(down, -7);
        KnWorld *w = set_going(integrator, 1.0 / 60);
        run_to(w, 2);
        const KnVec stop = w->body[0].pos;
        assert_near(kn_dot(stop, down), -49 / (2 * G * (sin(0.3) + 0.32 * cos(0.3))),
                    integrator >= VERLET ? 1e-12 : 0.07);
        run_to(w, 100);
        assert_near(distance(w->body[0].pos, stop), 0, 0);
        assert_near(kn_kinetic_energy(w), 0, 0);
        kn_world_free(w);
    }
}

TEST(static_friction_holds_until_it_cannot_and_then_the_sliding_one_acts)
{
    for (int slips = 0; slips < 2; slips++) {
        const KnVec down = ramp(0.5, 0.2, 0.2);
        apparatus.segment[0].static_friction = tan(0.5) + (slips ? -1e-6 : 1e-6);
        KnWorld *w = set_going(VERLET, 1.0 / 60);
        run_to(w, 2);
        assert_near(kn_dot(w->body[0].pos, down), slips * 2 * G * (sin(0.5) - 0.2 * cos(0.5)),
                    1e-12);
        KnForces *sums = kn_all_forces(w);
        assert_string_equal(sums[0].named[2].name, "normal");
        assert_near(kn_dot(sums[0].named[2].force, kn_left_of(down)), 2 * G * cos(0.5), 1e-12);
        assert_string_equal(sums[0].named[3].name, "friction");
        assert_near(kn_dot(sums[0].named[3].force, down),
                    -2 * G * (slips ? 0.2 * cos(0.5) : sin(0.5)), 1e-12);
        free(sums);
        kn_world_free(w);
    }
}

/* Each half swing is shorter by 2 mu m g / k, until the spring is too weak to move the block. */
TEST(a_spring_on_a_rough_floor_loses_the_same_amplitude_in_each_swing)
{
    ramp(0, 0.1, 0.2);
    apparatus.stiffness = 20;
    apparatus.body[0].pos.x = 1;
    KnWorld *w = set_going(RK4, 1.0 / 240);
    run_to(w, 10);
    assert_near(w->body[0].pos.x, -(1 - 5 * 2 * 0.1 * 2 * G / 20), 1e-8);
    assert_near(kn_kinetic_energy(w), 0, 0);
    kn_world_free(w);
}

TEST(a_block_crosses_joins_with_no_bump_and_flies_off_the_edge)
{
    for (int i = 0; i < 2; i++) {
        const double radius = 0.1 * i;
        clear_apparatus();
        add_body(kn_vec(0, radius), radius)->vel = kn_vec(5, 0);
        for (int k = 0; k < 10; k++)
            add_segment(kn_vec(0.3 * k, 0), kn_vec(0.3 * (k + 1), 0), k < 5 ? 0 : 0.4);
        apparatus.contacts.restitution = 0.5;
        KnWorld *w = set_going(VERLET, 1.0 / 60);
        run_to(w, 1.5);
        const double speed = sqrt(25 - 2 * 0.4 * G * 1.5);
        const double flight = 1.5 - 0.3 - (5 - speed) / (0.4 * G);
        const KnVec wanted = {3 + speed * flight, radius - G * flight * flight / 2};
        assert_near(distance(w->body[0].pos, wanted), 0, radius > 0 ? 1e-10 : 1e-8);
        assert_int_equal(w->impacts, 0);
        kn_world_free(w);
    }
}

/* From the top, it leaves where the cosine of its angle is 2/3. */
TEST(a_disc_slides_round_a_corner_and_leaves_it_at_the_textbook_angle)
{
    clear_apparatus();
    add_body(kn_vec(-0.001, 1), 1)->vel = kn_vec(0.01, 0);
    add_segment(kn_vec(-5, 0), origin, 0);
    KnWorld *w = set_going(RK4, 1.0 / 480);
    run_to(w, 3);
    const double cosine = 2.0 / 3 + 0.01 * 0.01 / (3 * G);
    assert_near(w->body[0].vel.x, sqrt(G * cosine) * cosine, 1e-5);
    assert_near(energy(w), G + 0.01 * 0.01 / 2, 1e-6);
    kn_world_free(w);
}

TEST(a_bounce_has_friction_too)
{
    for (int grips = 0; grips < 2; grips++) {
        ramp(0, grips ? 2 : 0.1, 0.2);
        apparatus.body[0].pos.y += G / 8; /* it lands after half a second */
        apparatus.body[0].vel.x = 3;
        apparatus.contacts.restitution = 0.8;
        KnWorld *w = set_going(VERLET, 0.2);
        run_to(w, 0.6);
        assert_near(w->body[0].vel.y, 0.8 * G / 2 - 0.1 * G, 1e-12);
        assert_near(w->body[0].vel.x, grips ? 0 : 3 - 0.1 * 1.8 * G / 2, 1e-12);
        kn_world_free(w);
    }
}

TEST(a_body_comes_to_rest_in_a_v_and_does_not_fall_through)
{
    for (int i = 0; i < 4 * 12; i++) {
        const double radius = i / 4 % 2 ? 0 : 0.2;
        const double slope = (const double[]){0.3, 1, 6}[i / 16];
        clear_apparatus();
        add_body(kn_vec(0.3, 0.3 * slope + 1.5), radius);
        add_segment(kn_vec(-9, 9 * slope), origin, 0);
        add_segment(kn_vec(9, 9 * slope), origin, 0);
        apparatus.contacts.restitution = i / 8 % 2 ? 0.5 : 0;
        KnWorld *w = set_going(i % 4, 1.0 / 120);
        run_to(w, 30);
        /* Euler's method gains energy, which in a shallow V makes up for what the impacts take. */
        const bool rocks = i % 4 == EULER && slope < 1;
        assert_near(distance(w->body[0].pos, kn_vec(0, radius * hypot(1, slope))), 0,
                    rocks ? 0.01 : 1e-7);
        assert_true(rocks || kn_kinetic_energy(w) < 1e-14);
        kn_world_free(w);
    }
}

/* On a circle, v^2 = 2 g R ((1 - 2 mu^2) - 3 mu e^(-mu pi)) / (1 + 4 mu^2) at the bottom. Each kink
 * takes a little more, and so the answer comes closer as the segments get shorter. */
TEST(many_segments_make_a_rough_curve)
{
    const double mu = 0.2;
    const double wanted =
        sqrt(2 * G * (1 - 2 * mu * mu - 3 * mu * exp(-mu * KN_PI)) / (1 + 4 * mu * mu));
    for (int pieces = 50; pieces <= 200; pieces *= 4) {
        clear_apparatus();
        add_body(kn_vec(-1 + 1e-6, 0), 0);
        for (int k = 0; k < pieces; k++)
            add_segment(kn_polar(1, KN_PI * (1 + 0.5 * k / pieces)),
                        kn_polar(1, KN_PI * (1 + 0.5 * (k + 1) / pieces)), mu);
        KnWorld *w = set_going(VERLET, 1.0 / 60);
        run_to(w, 2);
        assert_near(w->body[0].vel.x, wanted * (1 - 0.5 / pieces), wanted * 0.5 / pieces);
        kn_world_free(w);
    }
}

/* With equal masses at its ends and a smooth wall, it stands if mu >= 1 / (2 tan(its angle)). */
TEST(a_ladder_stands_only_if_the_floor_is_rough_enough)
{
    for (int i = 0; i < 4; i++) {
        const bool slips = i % 2;
        const double r = i < 2 ? 0.1 : 0; /* with no radius, it starts on the very lines */
        clear_apparatus();
        add_body(kn_vec(r + cos(1), r), r);
        add_body(kn_vec(r, r + sin(1)), r);
        add_rod(0, 1);
        add_segment(origin, kn_vec(9, 0), (slips ? 0.99 : 1.01) / (2 * tan(1)));
        add_segment(origin, kn_vec(0, 9), 0);
        KnWorld *w = set_going(VERLET, 1.0 / 120);
        run_to(w, 20);
        assert_near(w->body[1].pos.y, slips ? r : r + sin(1), r > 0 ? 1e-12 : 1e-8);
        assert_near(kn_kinetic_energy(w), 0, 1e-20);
        kn_world_free(w);
    }
}

TEST(a_break_that_is_dead_centre_stays_even_and_keeps_its_energy)
{
    clear_apparatus();
    add_body(kn_vec(0, 2), 0.1)->vel = kn_vec(0, -8);
    for (int row = 0; row < 5; row++)
        for (int i = 0; i <= row; i++)
            add_body(kn_vec(0.1 * (2 * i - row), -0.1 * sqrt(3) * row), 0.1);
    apparatus.contacts = (KnContacts){.restitution = 1, .discs = true};
    KnWorld *w = set_going(VERLET, 1.0 / 240);
    const double start = energy(w);
    run_to(w, 0.5);
    assert_true(w->body[15].vel.x > 1);
    assert_near(w->body[11].vel.x, -w->body[15].vel.x, 1e-9);
    assert_near(w->body[0].vel.x, 0, 1e-9);
    assert_near(energy(w), start, 1e-9);
    kn_world_free(w);
}

TEST(the_textbook_rule_works_with_segments_too)
{
    ramp(0, 0, 0.2);
    apparatus.body[0].pos.y = 1;
    apparatus.contacts = (KnContacts){.restitution = 1, .flip = true};
    KnWorld *w = set_going(VERLET, 0.05);
    run_to(w, 0.45);
    assert_near(w->body[0].pos.y, 1 - G * 0.45 * 0.45 / 2, 1e-12);
    assert_near(w->body[0].vel.y, G * 0.45, 1e-12);
    kn_world_free(w);
}

/* ---- Random mechanisms in a box --------------------------------------------------------- */

static double between(uint64_t *seed, double low, double high)
{
    return low + (high - low) * kn_next_random(seed);
}

static void scatter(uint64_t seed)
{
    clear_apparatus();
    const double friction = seed % 3 ? between(&seed, 0, 1) : 0;
    KnVec corner = {-3, 9};
    for (int k = 0; k <= 7; k++) {
        const KnVec next = k < 7 ? kn_vec(k - 3, between(&seed, -1, 0.5)) : kn_vec(3, 9);
        add_segment(corner, next, friction);
        corner = next;
    }
    const int count = (int)between(&seed, 1, 7);
    for (int i = 0; i < count; i++) {
        KnBody *body = add_body(kn_vec(0.8 * i - 2, 0), between(&seed, 0.05, 0.35));
        body->pos.y = between(&seed, 1, 3);
        body->vel = kn_polar(3, between(&seed, 0, 7));
        body->mass = pow(10, between(&seed, -0.5, 0.5));
        const double chance = between(&seed, 0, 1);
        if (chance < 0.4 && i > 0)
            add_rod(i, i - 1);
        else if (chance > 0.85)
            add_pivot(i, kn_vec(0, 2));
    }
    apparatus.contacts =
        (KnContacts){.restitution = fmax(0, between(&seed, -0.3, 0.9)), .discs = true};
}

static double deepest_overlap(const KnWorld *w)
{
    double deepest = 0;
    for (int i = 0; i < w->count; i++) {
        const KnBody body = w->body[i];
        for (int j = 0; j < i; j++)
            deepest =
                fmax(deepest, body.radius + w->body[j].radius - distance(body.pos, w->body[j].pos));
        for (int k = 0; k < apparatus.segments; k++) {
            const KnSegment s = apparatus.segment[k];
            const KnVec span = kn_sub(s.to, s.from);
            const double along = kn_dot(kn_sub(body.pos, s.from), span) / kn_dot(span, span);
            const KnVec nearest = kn_add_scaled(s.from, span, kn_clamp(along, 0, 1));
            deepest = fmax(deepest, body.radius - distance(body.pos, nearest));
        }
    }
    return deepest;
}

TEST(random_mechanisms_gain_no_energy_and_never_overlap)
{
    /* In these, friction jams a rod, or tiny hops go round and round a heap. */
    static const uint64_t hard[] = {823, 827, 971, 4209, 5070, 14549, 20777};
    int soft_runs = 0;
    for (int trial = 0; trial < 40 + KN_COUNT(hard); trial++) {
        const uint64_t seed = trial < 40 ? (uint64_t)trial : hard[trial - 40];
        scatter(seed);
        const int integrator = (int)(seed % 4);
        KnWorld *w = set_going(integrator, 1.0 / 120);
        const double start = energy(w);
        double earlier = start;
        while (w->t < 5) {
            const double before = energy(w);
            step_once(w);
            /* A jam that is too much work goes on with soft contacts; see heaps.c. Those are
             * springs, and one that is squeezed as a step ends gives some energy back in the next.
             */
            const bool is_exact = !kn_pile(w)->status.is_in_use;
            assert_true(integrator != RK4 ||
                        energy(w) < (is_exact ? before : fmax(before, earlier)) + 0.01);
            earlier = before;
            assert_near(deepest_overlap(w), 0, is_exact ? 1e-6 : 2e-4);
            assert_near(worst_stretch(w), 0, is_exact ? 1e-11 : 1e-4);
        }
        soft_runs += kn_private(w)->first_inexact_step > 0;
        assert_true(integrator == EULER || energy(w) < start + 0.5);
        for (int i = 0; i < w->count; i++)
            assert_true(fabs(w->body[i].pos.x) < 3 && w->body[i].pos.y > -1);
        kn_world_free(w);
    }
    assert_in_range(soft_runs, 0, 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slide_is_exact_at_any_dt_and_any_radius),
        cmocka_unit_test(a_block_sent_uphill_stops_where_it_should_and_never_creeps),
        cmocka_unit_test(static_friction_holds_until_it_cannot_and_then_the_sliding_one_acts),
        cmocka_unit_test(a_spring_on_a_rough_floor_loses_the_same_amplitude_in_each_swing),
        cmocka_unit_test(a_block_crosses_joins_with_no_bump_and_flies_off_the_edge),
        cmocka_unit_test(a_disc_slides_round_a_corner_and_leaves_it_at_the_textbook_angle),
        cmocka_unit_test(a_bounce_has_friction_too),
        cmocka_unit_test(a_body_comes_to_rest_in_a_v_and_does_not_fall_through),
        cmocka_unit_test(many_segments_make_a_rough_curve),
        cmocka_unit_test(a_ladder_stands_only_if_the_floor_is_rough_enough),
        cmocka_unit_test(a_break_that_is_dead_centre_stays_even_and_keeps_its_energy),
        cmocka_unit_test(the_textbook_rule_works_with_segments_too),
        cmocka_unit_test(random_mechanisms_gain_no_energy_and_never_overlap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
