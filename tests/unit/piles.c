/* Flight and contacts in a pile, against closed forms and conserved quantities. */
#include "yard.h"

/* By every pair, so that one which the list of neighbours had missed would show. */
static double deepest_overlap(const KnWorld *w)
{
    double deepest = 0;
    for (int i = 0; i < w->count; i++)
        for (int j = 0; j < i; j++) {
            const double reach = w->body[i].radius + w->body[j].radius;
            if (fabs(w->body[i].pos.x - w->body[j].pos.x) < reach)
                deepest = fmax(deepest, reach - distance(w->body[i].pos, w->body[j].pos));
        }
    return deepest;
}

/* ---- Flight and impacts ----------------------------------------------------------------- */

TEST(flight_is_semi_implicit_euler_at_the_sub_step_even_far_away)
{
    KnWorld *w = open_yard(G);
    kn_add_body(w, (KnBody){.pos = {1e9, 0}, .vel = {3, 10}});
    play(w, 120);
    const double h = 1.0 / 60 / 24;
    assert_near(w->body[0].pos.x, 1e9 + 6, 1e-4);
    assert_near(w->body[0].pos.y, 20 - G * 2 * (2 + h) / 2, 1e-3);
    assert_near(w->body[0].vel.x, 3, 0);
    kn_world_free(w);
}

TEST(a_spring_keeps_its_energy_though_its_force_is_found_once_a_step)
{
    KnWorld *w = open_yard(0);
    yard.stiffness = 25;
    add_disc(w, 1, 0, 0);
    for (int step = 0; step < 6000; step++) {
        play(w, 1);
        assert_near(energy(w), 12.5, 0.06);
    }
    kn_world_free(w);
}

static KnImpact heard;

static void listen(KnWorld *w, KnImpact impact)
{
    (void)w;
    heard = impact;
}

TEST(a_hit_follows_newtons_law_of_restitution_and_is_reported)
{
    for (int tenths = 0; tenths <= 10; tenths += 5) {
        const double e = tenths / 10.0;
        KnWorld *w = open_yard(0);
        yard.impact = listen;
        w->contacts = (KnContacts){.discs = true, .restitution = e};
        kn_add_body(w, (KnBody){.vel = {4, 0}, .mass = 3, .radius = 0.1});
        add_disc(w, 1.2, 0, 0.1);
        play(w, 30);
        assert_near(w->body[0].vel.x, 3 - e, 1e-3);
        assert_near(w->body[1].vel.x, 3 + 3 * e, 1e-3);
        assert_int_equal(w->impacts, 1);
        assert_near(heard.impulse.x, -3 * (1 + e), 1e-3);
        assert_near(heard.t, 0.25, 1e-3);
        assert_near(heard.point.x, 1.1, 5e-3);
        kn_world_free(w);
    }
}

TEST(a_ball_rises_to_e_squared_of_its_height)
{
    for (int tenths = 5; tenths <= 10; tenths += 5) {
        KnWorld *w = open_yard(G);
        w->contacts = open_box(10);
        w->contacts.restitution = tenths / 10.0;
        add_disc(w, 5, 2.1, 0.1);
        play(w, tenths == 10 ? 1200 : 55);
        assert_near(energy(w) / G - 0.1, 2 * pow(w->contacts.restitution, 2), 0.005);
        kn_world_free(w);
    }
}

TEST(an_elastic_gas_keeps_its_momentum_and_nearly_its_energy)
{
    KnWorld *w = open_yard(0);
    uint64_t seed = 1;
    w->contacts = (KnContacts){.discs = true, .restitution = 1};
    for (int row = 0; row < 20; row++)
        for (int column = 0; column < 20; column++) {
            const KnVec pos = {0.2 * column - 1.9, 0.2 * row - 1.9};
            kn_add_body(w, (KnBody){pos, kn_polar(1, between(&seed, 0, 7)),
                                    .mass = between(&seed, 1, 5), .radius = 0.06});
        }
    const double before = energy(w);
    const KnVec total = momentum(w);
    play(w, 120);
    assert_true(w->impacts > 1000);
    assert_near(energy(w) / before, 0.995, 0.0051);
    assert_near(distance(momentum(w), total), 0, 1e-3);
    kn_world_free(w);
}

/* ---- Friction --------------------------------------------------------------------------- */

static KnWorld *block_on_ramp(double degrees, double friction, double static_friction)
{
    KnWorld *w = open_yard(G);
    const KnVec down = kn_polar(1, -degrees * KN_DEGREE);
    yard.segment[yard.segments++] =
        (KnSegment){kn_scale(down, -1), kn_scale(down, 100), friction, static_friction};
    kn_add_body(w, (KnBody){.pos = kn_scale(kn_left_of(down), 0.1), .radius = 0.1});
    return w;
}

TEST(a_block_slides_by_coulombs_law_or_holds_with_no_creep)
{
    KnWorld *w = block_on_ramp(30, 0.3, 0);
    play(w, 120);
    assert_near(kn_length(w->body[0].vel), 2 * G * (0.5 - 0.3 * cos(KN_PI / 6)), 1e-3);
    kn_world_free(w);

    w = block_on_ramp(30, 0.3, 0.6);
    const KnVec start = w->body[0].pos;
    play(w, 600);
    assert_near(distance(w->body[0].pos, start), 0, 1e-6);
    assert_near(distance(kn_constraint_force(w, 0), kn_vec(0, G)), 0, 1e-3);
    kn_world_free(w);
}

/* A disc on the floor, with another on top. The two stand if tan(15 degrees) = 0.268 is within mu.
 */
TEST(three_discs_stand_as_a_pyramid_only_if_they_are_rough_enough)
{
    for (int is_rough = 0; is_rough <= 1; is_rough++) {
        KnWorld *w = open_yard(G);
        w->contacts = open_box(10);
        w->contacts.friction = is_rough ? 0.3 : 0.1;
        add_disc(w, 4.9, 0.1, 0.1);
        add_disc(w, 5.1, 0.1, 0.1);
        add_disc(w, 5, 0.1 + 0.1 * sqrt(3), 0.1);
        play(w, 180);
        assert_near(w->body[2].pos.y, is_rough ? 0.1 + 0.1 * sqrt(3) : 0.1, 1e-3);
        kn_world_free(w);
    }
}

/* ---- Heaps ------------------------------------------------------------------------------ */

static double sinking_of_column(int substeps)
{
    KnWorld *w = open_yard(G);
    w->contacts = open_box(1);
    w->contacts.substeps = substeps;
    w->contacts.friction = 0.5; /* or else it topples */
    for (int i = 0; i < 20; i++)
        add_disc(w, 0.5, 0.05 + 0.1 * i, 0.05);
    play(w, 240);
    const double overlap = kn_deepest_overlap(w);
    kn_world_free(w);
    return overlap;
}

/* The lowest pair carries 19 weights, and its reduced mass is a half. */
TEST(the_overlap_is_as_the_docs_say_and_falls_with_the_square_of_the_sub_step)
{
    for (int substeps = 6; substeps <= 24; substeps *= 2) {
        const double h = 1.0 / 60 / substeps;
        assert_near(sinking_of_column(substeps) / (2.5 * 19 * G * h * h), 1, 0.05);
    }
}

static KnWorld *poured(int count, uint64_t seed, double smallest)
{
    KnWorld *w = open_yard(G);
    const int columns = (int)ceil(sqrt(count));
    w->contacts = open_box(0.15 * columns);
    w->contacts.friction = w->contacts.restitution = 0.3;
    for (int i = 0; i < count; i++) {
        const int row = i / columns;
        add_disc(w, 0.15 * (i % columns + between(&seed, 0.34, 0.66)), 0.12 * (row + 0.5),
                 between(&seed, smallest, 0.05));
    }
    return w;
}

TEST(two_thousand_discs_come_to_rest_and_overlap_by_under_a_twentieth)
{
    KnWorld *w = poured(2000, 1, 0.05);
    play_until_asleep(w);
    assert_near(deepest_overlap(w), 0, 0.05 * 0.05);
    assert_near(kn_deepest_overlap(w), deepest_overlap(w), 0);
    kn_world_free(w);
}

TEST(twenty_thousand_land_without_gaining_energy_or_leaving_their_box)
{
    KnWorld *w = poured(KN_MAX_PILE, 2, 0.05);
    for (int step = 0; step < 15; step++) {
        const double before = energy(w);
        play(w, 1);
        assert_true(energy(w) < before);
    }
    assert_true(w->impacts > 500);
    for (int i = 0; i < w->count; i++)
        assert_true(w->body[i].pos.y > 0.049);
    kn_world_free(w);
}

TEST(a_boulder_and_a_far_flung_speck_do_not_hide_any_neighbour)
{
    KnWorld *w = poured(400, 3, 0.02);
    kn_add_body(w, (KnBody){.pos = {1.5, 3.3}, .mass = 30, .radius = 0.8});
    kn_add_body(w, (KnBody){.pos = {1, 1e15}, .vel = {0, 1e6}, .radius = 0.01});
    for (int round = 0; round < 12; round++) {
        play(w, 10);
        assert_near(deepest_overlap(w), 0, 0.01);
    }
    assert_near(kn_deepest_overlap(w), deepest_overlap(w), 0);
    assert_true(w->body[400].pos.y > 1);
    kn_world_free(w);
}

TEST(nothing_gets_out_of_a_ring_of_segments_however_fast_or_small)
{
    for (int has_size = 0; has_size <= 1; has_size++) {
        KnWorld *w = open_yard(G);
        uint64_t seed = 4;
        w->contacts = (KnContacts){.discs = has_size, .restitution = 0.8};
        for (int k = 0; k < 12; k++)
            yard.segment[yard.segments++] = (KnSegment){
                kn_polar(2, k * KN_PI / 6), kn_polar(2, (k + 1) * KN_PI / 6), .friction = 0.2};
        for (int i = 0; i < 300; i++)
            kn_add_body(w, (KnBody){kn_polar(0.1 * sqrt(i + 0.5), 2.4 * i),
                                    kn_polar(between(&seed, 0, 100), between(&seed, 0, 7)),
                                    .radius = has_size ? 0.04 : 0});
        play(w, 180);
        for (int i = 0; i < w->count; i++)
            assert_near(kn_length(w->body[i].pos), 0, 2);
        kn_world_free(w);
    }
}

TEST(discs_on_one_spot_part_gently)
{
    KnWorld *w = open_yard(0);
    w->contacts.discs = true;
    for (int i = 0; i < 10; i++)
        add_disc(w, 1, 1, 0.05);
    play(w, 60);
    assert_near(deepest_overlap(w), 0, 1e-3);
    for (int i = 0; i < w->count; i++)
        assert_near(kn_length(w->body[i].vel), 0, 10);
    kn_world_free(w);
}

TEST(a_row_that_is_too_long_for_its_floor_buckles)
{
    KnWorld *w = open_yard(G);
    w->contacts = open_box(1);
    for (int i = 0; i < 11; i++)
        add_disc(w, 0.05 + 0.09 * i, 0.05, 0.05);
    play(w, 180);
    assert_near(deepest_overlap(w), 0, 1e-3);
    kn_world_free(w);
}

/* ---- Sleep ------------------------------------------------------------------------------ */

static void disturb(KnWorld *w, int way)
{
    if (way == 0)
        yard.gravity.x = 8;
    else if (way == 1)
        w->body[w->count - 1].vel.y = 1;
    else if (way == 2)
        w->contacts.box.min.y = -1;
    else if (way == 3)
        w->contacts.friction = 0;
    else if (way == 4)
        kn_remove_body(w, 3);
    else if (way == 5)
        add_disc(w, 0.5, 3, 0.05);
    else if (way == 6)
        w->body[3].radius = 0.08;
    else if (way == 7)
        kn_add_link(w, (KnLink){0, w->count - 1, .length = 0.3});
    else
        yard.segment[yard.segments++] = (KnSegment){.from = {0, 0.1}, .to = {1, 0.15}};
}

TEST(a_sleeping_heap_wakes_at_any_change)
{
    KnWorld *asleep = poured(60, 5, 0.05);
    play_until_asleep(asleep);
    play(asleep, 5);
    assert_near(kn_kinetic_energy(asleep), 0, 0);
    for (int way = 0; way <= 8; way++) {
        KnWorld *w = kn_world_clone(asleep);
        yard = (struct Yard){.gravity = {0, -G}};
        disturb(w, way);
        play(w, 2);
        assert_true(kn_kinetic_energy(w) > 0);
        kn_world_free(w);
    }
    kn_world_free(asleep);
}

TEST(a_slow_drift_or_a_feeble_force_is_not_taken_for_rest)
{
    KnWorld *w = open_yard(0);
    kn_add_body(w, (KnBody){.vel = {1e-9, 0}});
    play(w, 60);
    assert_near(w->body[0].pos.x, 1e-9, 1e-14);
    w->body[0].vel.x = 0;
    yard.gravity.y = 1e-9;
    play(w, 60);
    assert_near(w->body[0].vel.y, 1e-9, 1e-13);
    kn_world_free(w);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flight_is_semi_implicit_euler_at_the_sub_step_even_far_away),
        cmocka_unit_test(a_spring_keeps_its_energy_though_its_force_is_found_once_a_step),
        cmocka_unit_test(a_hit_follows_newtons_law_of_restitution_and_is_reported),
        cmocka_unit_test(a_ball_rises_to_e_squared_of_its_height),
        cmocka_unit_test(an_elastic_gas_keeps_its_momentum_and_nearly_its_energy),
        cmocka_unit_test(a_block_slides_by_coulombs_law_or_holds_with_no_creep),
        cmocka_unit_test(three_discs_stand_as_a_pyramid_only_if_they_are_rough_enough),
        cmocka_unit_test(the_overlap_is_as_the_docs_say_and_falls_with_the_square_of_the_sub_step),
        cmocka_unit_test(two_thousand_discs_come_to_rest_and_overlap_by_under_a_twentieth),
        cmocka_unit_test(twenty_thousand_land_without_gaining_energy_or_leaving_their_box),
        cmocka_unit_test(a_boulder_and_a_far_flung_speck_do_not_hide_any_neighbour),
        cmocka_unit_test(nothing_gets_out_of_a_ring_of_segments_however_fast_or_small),
        cmocka_unit_test(discs_on_one_spot_part_gently),
        cmocka_unit_test(a_row_that_is_too_long_for_its_floor_buckles),
        cmocka_unit_test(a_sleeping_heap_wakes_at_any_change),
        cmocka_unit_test(a_slow_drift_or_a_feeble_force_is_not_taken_for_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
