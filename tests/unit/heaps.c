/* Up to 64 discs in a heap, where exact impacts give way to the solver for piles. */
#include "base/random.h"
#include "bench_top.h"

static const KnDemo loose_discs = {.name = "discs",
                                   .bodies = KN_MAX_BODIES,
                                   .count = top_count,
                                   .start = top_start,
                                   .forces = top_forces,
                                   .press = kn_grab};

static double between(uint64_t *seed, double low, double high)
{
    return low + (high - low) * kn_next_random(seed);
}

/* Rows of discs of radius 0.5, a little out of line, above the floor of a box. */
static void stack(int count, double half_width, double height, double restitution, uint64_t *seed)
{
    const int columns = (int)(2 * half_width / 1.1);
    clear_apparatus();
    for (int i = 0; i < count; i++) {
        const int row = i / columns;
        const double x = -half_width + 0.55 + 1.1 * (i % columns) + between(seed, -0.04, 0.04);
        add_body(kn_vec(x, height + 1.1 * row), 0.5);
    }
    apparatus.contacts = (KnContacts){.box = {{-half_width, 0}, {half_width, 0}},
                                      .walls = KN_MIN_X | KN_MAX_X | KN_MIN_Y,
                                      .restitution = restitution,
                                      .discs = true};
}

static bool are_joined(int a, int b)
{
    for (int k = 0; k < apparatus.rods; k++)
        if (apparatus.rod[k].body == a && apparatus.rod[k].other == b)
            return true;
    return false;
}

/* With a wall, a segment or another disc, as a share of the smaller radius. */
static double worst_overlap(const KnWorld *w)
{
    double worst = 0;
    for (int i = 0; i < w->count; i++) {
        const KnBody a = w->body[i];
        double room = fmin(a.pos.y, w->contacts.box.max.x - fabs(a.pos.x));
        for (int k = 0; k < apparatus.segments; k++) { /* it must stay above each */
            const KnSegment s = apparatus.segment[k];
            room = fmin(room, kn_cross(kn_unit(kn_sub(s.to, s.from)), kn_sub(a.pos, s.from)));
        }
        worst = fmax(worst, 1 - room / a.radius);
        for (int j = 0; j < i; j++) {
            const KnBody b = w->body[j];
            const double depth = a.radius + b.radius - distance(a.pos, b.pos);
            if (depth > 0 && !are_joined(j, i))
                worst = fmax(worst, depth / fmin(a.radius, b.radius));
        }
    }
    return worst;
}

/* The work is counted, not timed. It may go past the allowance only by the last piece of it. */
static void step_soundly(KnWorld *w)
{
    step_once(w);
    assert_true(kn_workspace(w)->effort.left > -EFFORT_OF_A_STEP / 2);
    assert_near(worst_overlap(w), 0, 0.02);
    assert_near(worst_stretch(w), 0, 0.01);
}

static bool is_soft(KnWorld *w)
{
    return kn_pile(w)->status.is_in_use;
}

static KnWorld *settled_heap(int count)
{
    uint64_t seed = 1;
    stack(count, 4, 0.6, 0.5, &seed);
    KnWorld *w = set_demo_going(&loose_discs, VERLET, 1.0 / 60);
    do
        step_soundly(w);
    while (kn_kinetic_energy(w) > 0 && w->t < 30);
    return w;
}

TEST(a_heap_of_9_16_or_64_comes_to_rest_and_the_floor_carries_it)
{
    static const int counts[] = {9, 16, 64};
    for (int k = 0; k < KN_COUNT(counts); k++) {
        KnWorld *w = settled_heap(counts[k]);
        assert_true(is_soft(w));
        assert_near(kn_kinetic_energy(w), 0, 0);
        assert_near(worst_overlap(w), 0, 1e-3);
        for (int i = 0; i < w->count; i++)
            assert_near(distance(kn_constraint_force(w, i), kn_vec(0, G)), 0, 0.03 * G);
        kn_world_free(w);
    }
}

TEST(a_disc_that_is_dragged_through_a_heap_follows_the_pointer_and_flings_nothing_far)
{
    KnWorld *w = settled_heap(64);
    KnVec hand = w->body[0].pos;
    kn_apply_event(w, &(Event){.kind = PRESS, .pos = hand});
    for (int step = 0; step < 200; step++) {
        if (step < 180) /* at 6 m/s across the heap, and then up and out */
            hand = kn_add(hand, step < 60 ? kn_vec(0.08, 0.06) : kn_vec(-0.02, 0.1));
        kn_apply_event(w, &(Event){.kind = MOVE, .pos = hand});
        step_once(w);
        for (int i = 0; i < w->count; i++)
            assert_near(kn_length(w->body[i].vel), 0, 25);
    }
    assert_near(distance(w->body[0].pos, hand), 0, 0.1);
    kn_world_free(w);
}

static void throw_in(uint64_t seed, bool with_parts)
{
    const int count = seed % 4 == 0 ? KN_MAX_BODIES : (int)between(&seed, 3, 65);
    const double half_width = between(&seed, 2.3, 5);
    const double heaviest = pow(10, floor(between(&seed, 0, 3)));
    stack(count, half_width, with_parts ? 3 : 0.6, fmax(0, between(&seed, -0.2, 0.9)), &seed);
    for (int i = 0; i < count; i++) {
        KnBody *body = &apparatus.body[i];
        body->radius = between(&seed, 0.25, 0.5);
        body->mass = pow(heaviest, between(&seed, 0, 1));
        body->vel = kn_vec(between(&seed, -5, 5), between(&seed, -5, 5));
    }
    if (!with_parts)
        return;
    for (int i = 1; i < count; i++)
        if (apparatus.body[i].pos.y == apparatus.body[i - 1].pos.y && between(&seed, 0, 1) < 0.3)
            add_rod(i - 1, i);
    const KnVec bottom = {between(&seed, -1, 1), between(&seed, 0, 1)};
    add_segment(kn_vec(-half_width - 1, 2.2), bottom, between(&seed, 0, 0.6));
    add_segment(bottom, kn_vec(half_width + 1, 2.2), between(&seed, 0, 0.6));
}

/* A few smooth discs make no heap, and may slide to and fro on the floor for a long time. */
static void check_random_heaps(const KnDemo *demo)
{
    int soft_runs = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        const int integrator = (int)(seed / 3);
        throw_in(seed, demo->constraints);
        KnWorld *w = set_demo_going(demo, integrator, 1.0 / 60);
        const double start = energy(w);
        do {
            step_soundly(w);
            assert_true(energy(w) < start * (integrator == EULER ? 1.02 : 1.0001));
        } while (kn_kinetic_energy(w) > 1e-6 * start && w->t < 20);
        assert_near(kn_kinetic_energy(w), 0, (is_soft(w) ? 1e-6 : 1e-3) * start);
        soft_runs += is_soft(w);
        kn_world_free(w);
    }
    assert_true(soft_runs >= 8);
}

TEST(any_discs_thrown_into_a_box_settle)
{
    check_random_heaps(&loose_discs);
}

TEST(so_do_those_with_rods_in_a_rough_valley)
{
    check_random_heaps(&bench_top);
}

static KnVec hoop(const KnWorld *w, int body, double u)
{
    (void)w;
    (void)body;
    return kn_add(kn_vec(0, 3), kn_polar(2.4, 2 * KN_PI * u));
}

TEST(a_bead_under_a_heap_stays_on_its_wire)
{
    uint64_t seed = 2;
    stack(30, 3, 0.6, 0.3, &seed);
    apparatus.wire = hoop;
    KnWorld *w = set_going(VERLET, 1.0 / 60);
    while (w->t < 3) {
        step_soundly(w);
        assert_near(distance(w->body[0].pos, kn_vec(0, 3)), 2.4, 1e-3);
    }
    assert_true(is_soft(w));
    kn_world_free(w);
}

TEST(an_elastic_crowd_and_a_struck_row_stay_exact)
{
    uint64_t seed = 3;
    stack(KN_MAX_BODIES, 4, 0.6, 1, &seed);
    KnWorld *w = set_demo_going(&loose_discs, VERLET, 1.0 / 60);
    const double start = energy(w);
    run_to(w, 1.5);
    assert_true(w->impacts > 1000);
    assert_near(energy(w), start, 1e-9);
    kn_world_free(w);

    stack(0, 40, 0, 0.9, &seed);
    for (int i = 0; i < 16; i++)
        add_body(kn_vec(i == 0 ? -1 : i, 0.5), 0.5)->vel.x = i == 0 ? 5 : 0;
    w = set_demo_going(&loose_discs, VERLET, 1.0 / 60);
    run_to(w, 0.5);
    assert_near(w->body[15].vel.x, 5 * pow(0.95, 15), 1e-12);
    assert_int_equal(kn_private(w)->first_inexact_step, 0);
    kn_world_free(w);
}

TEST(a_heap_that_is_scattered_is_exact_again)
{
    KnWorld *w = settled_heap(16);
    run_to(w, w->t + 1);
    for (int i = 0; i < w->count; i++) {
        w->body[i].pos = kn_vec(0, 100 + 2 * i);
        kn_launch(w, i, kn_vec(0, 0));
    }
    run_to(w, w->t + 0.05);
    assert_false(is_soft(w));
    const double before = energy(w);
    run_to(w, w->t + 1);
    assert_near(energy(w), before, 1e-9);
    kn_world_free(w);
}

TEST(a_copy_from_before_or_after_the_change_goes_the_same_way)
{
    uint64_t seed = 4;
    stack(16, 4, 0.6, 0.5, &seed);
    KnWorld *w = set_demo_going(&loose_discs, VERLET, 1.0 / 60);
    KnWorld *early = kn_world_clone(w);
    run_to(w, 1);
    assert_true(is_soft(w));
    KnWorld *late = kn_world_clone(w);
    run_to(w, 1.5);
    run_to(late, 1.5);
    assert_memory_equal(w->body, late->body, 16 * sizeof(KnBody));
    kn_world_copy(w, early);
    assert_false(is_soft(w));
    run_to(w, 1.5);
    assert_memory_equal(w->body, late->body, 16 * sizeof(KnBody));
    kn_world_free(w);
    kn_world_free(early);
    kn_world_free(late);
}

TEST(a_few_bodies_can_have_rough_walls_too)
{
    uint64_t seed = 5;
    stack(0, 40, 0, 0, &seed);
    add_body(kn_vec(0, 0.5), 0.5)->vel.x = 5;
    apparatus.contacts.friction = 0.4;
    KnWorld *w = set_demo_going(&loose_discs, VERLET, 1.0 / 60);
    run_to(w, 3);
    assert_near(w->body[0].pos.x, 25 / (2 * 0.4 * G), 1e-3);
    assert_near(kn_kinetic_energy(w), 0, 0);
    kn_world_free(w);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_heap_of_9_16_or_64_comes_to_rest_and_the_floor_carries_it),
        cmocka_unit_test(
            a_disc_that_is_dragged_through_a_heap_follows_the_pointer_and_flings_nothing_far),
        cmocka_unit_test(any_discs_thrown_into_a_box_settle),
        cmocka_unit_test(so_do_those_with_rods_in_a_rough_valley),
        cmocka_unit_test(a_bead_under_a_heap_stays_on_its_wire),
        cmocka_unit_test(an_elastic_crowd_and_a_struck_row_stay_exact),
        cmocka_unit_test(a_heap_that_is_scattered_is_exact_again),
        cmocka_unit_test(a_copy_from_before_or_after_the_change_goes_the_same_way),
        cmocka_unit_test(a_few_bodies_can_have_rough_walls_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
