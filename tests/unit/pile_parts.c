/* Adding and removing the bodies and links of a pile, and its limits. */
#include "sim/descriptor_check.h"
#include "sim/event.h"
#include "yard.h"

static int label_of(const KnWorld *w, int index)
{
    return *(const int *)kn_read_body_state(w, index);
}

static int add_labelled(KnWorld *w, int label)
{
    const int index = add_disc(w, label, 0, 0.1);
    assert_int_equal(label_of(w, index), 0);
    *(int *)kn_body_state(w, index) = label;
    return index;
}

TEST(the_rest_close_up_in_order_with_their_states_ages_and_links)
{
    KnWorld *w = open_yard(0);
    for (int i = 0; i < 6; i++) {
        add_labelled(w, i);
        if (i > 0)
            kn_add_link(w, (KnLink){.body = i, .other = i - 1});
        play(w, 60);
    }
    kn_remove_body(w, 1);
    kn_remove_body(w, 1);
    kn_remove_link(w, 3);
    assert_int_equal(w->count, 6);
    play(w, 1);
    static const int left[] = {0, 2, 3, 4, 5};
    assert_int_equal(w->count, KN_COUNT(left));
    for (int i = 0; i < w->count; i++) {
        assert_int_equal(label_of(w, i), left[i]);
        assert_near(w->body[i].pos.x, left[i], 1e-6);
        assert_near(kn_age(w, i), w->t - left[i], 1e-12);
    }
    assert_int_equal(kn_link_count(w), 2);
    assert_int_equal(label_of(w, kn_link(w, 0).body), 3);
    assert_int_equal(label_of(w, kn_link(w, 1).other), 4);
    add_labelled(w, 9);
    kn_world_free(w);
}

static int hits;

static void pop_both(KnWorld *w, KnImpact impact)
{
    hits++;
    kn_remove_body(w, impact.body);
    kn_remove_body(w, impact.other);
}

TEST(the_impact_hook_may_remove_bodies_and_never_hears_of_one_that_has_gone)
{
    KnWorld *w = open_yard(0);
    yard.impact = pop_both;
    w->contacts = (KnContacts){.discs = true, .restitution = 1};
    for (int row = 0; row < 50; row++)
        for (int column = -1; column <= 1; column++)
            kn_add_body(w, (KnBody){{0.5 * column, row}, {-column, 0}, .radius = 0.1});
    play(w, 30);
    assert_int_equal(hits, 50);
    assert_int_equal(w->count, 50);
    kn_world_free(w);
}

TEST(the_pointer_keeps_its_body_and_an_empty_pile_can_be_clicked)
{
    KnWorld *w = open_yard(G);
    kn_apply_event(w, &(Event){.kind = PRESS});
    kn_apply_event(w, &(Event){.kind = RELEASE});
    play(w, 20);
    for (int i = 0; i < 3; i++)
        add_labelled(w, i);
    kn_apply_event(w, &(Event){.kind = PRESS, .pos = {2, 0}});
    kn_remove_body(w, 0);
    play(w, 5);
    assert_int_equal(label_of(w, w->pointer.body), 2);
    assert_near(w->body[w->pointer.body].pos.y, 0, 0);
    assert_true(w->body[0].pos.y < 0);
    kn_world_free(w);
}

TEST(an_anchor_cannot_be_picked_up_or_thrown)
{
    KnWorld *w = open_yard(G);
    kn_add_body(w, (KnBody){.pos = {1, 1}, .held = true});
    kn_apply_event(w, &(Event){.kind = PRESS, .pos = {1, 1}});
    kn_apply_event(w, &(Event){.kind = MOVE, .pos = {3, 3}});
    play(w, 5);
    kn_apply_event(w, &(Event){.kind = RELEASE, .pos = {3, 3}});
    play(w, 5);
    assert_near(distance(w->body[0].pos, kn_vec(1, 1)), 0, 0);
    kn_world_free(w);
}

TEST(nor_does_the_hand_pass_to_an_anchor_when_its_own_body_is_removed)
{
    KnWorld *w = open_yard(G);
    kn_add_body(w, (KnBody){.pos = {1, 1}, .held = true});
    const int disc = add_disc(w, 3, 3, 0.1);
    kn_apply_event(w, &(Event){.kind = PRESS, .pos = {3, 3}});
    kn_remove_body(w, disc);
    play(w, 5);
    kn_apply_event(w, &(Event){.kind = RELEASE, .pos = {3, 3}});
    play(w, 5);
    assert_near(distance(w->body[0].pos, kn_vec(1, 1)), 0, 0);
    kn_world_free(w);
}

static void assert_refused(KnWorld *w, const char *words)
{
    assert_int_equal(kn_step(w), IMPOSSIBLE);
    assert_non_null(strstr(kn_step_fault(w).text, words));
    kn_world_free(w);
}

static KnWorld *full_yard(void)
{
    KnWorld *w = open_yard(0);
    for (int i = 0; i < KN_MAX_PILE; i++)
        add_disc(w, i, 0, 0.1);
    return w;
}

TEST(one_body_too_many_is_refused_unless_another_makes_room)
{
    KnWorld *w = full_yard();
    kn_remove_body(w, 0);
    add_disc(w, 0, 1, 0.1);
    play(w, 1);
    assert_int_equal(w->count, KN_MAX_PILE);
    add_disc(w, 0, 2, 0.1);
    assert_refused(w, "no room: .bodies is 20000");
}

TEST(so_is_one_link_too_many)
{
    KnWorld *w = full_yard();
    for (int k = 0; k < KN_MAX_LINKS; k++)
        kn_add_link(w, (KnLink){.body = k / 4, .other = (k / 4 + 1 + k % 4) % KN_MAX_PILE});
    play(w, 1);
    kn_add_link(w, (KnLink){.body = 0, .other = 9});
    assert_refused(w, "more links than the limit of 80000");
}

TEST(impossible_piles_say_why)
{
    KnWorld *w = open_yard(0);
    add_disc(w, 0, 0, 0);
    kn_add_link(w, (KnLink){.body = 0, .other = 0, .length = 1});
    assert_refused(w, "joins body 0 to itself");

    w = open_yard(0);
    kn_add_link(w, (KnLink){.body = add_disc(w, 0, 0, 0), .other = add_disc(w, 0, 0, 0)});
    assert_refused(w, "a length of 0");

    w = open_yard(0);
    kn_add_body(w, (KnBody){.mass = -1});
    assert_refused(w, "a mass of -1");

    w = open_yard(0);
    add_disc(w, NAN, 0, 0);
    assert_refused(w, "not a number");

    w = open_yard(0);
    add_disc(w, 0, 0, 0);
    w->count--;
    assert_refused(w, "w->count is read only");

    w = open_yard(0);
    w->contacts.friction = -1;
    assert_refused(w, "friction must be");

    w = open_yard(0);
    w->contacts.substeps = 1000000;
    assert_refused(w, "substeps must be");

    w = full_yard();
    w->contacts.discs = true;
    for (int i = 0; i < w->count; i++)
        w->body[i].pos = kn_vec(0, 0);
    assert_refused(w, "on top of one another");
}

static int too_many(const double *set)
{
    (void)set;
    return 101;
}

static void draw_nothing(const KnWorld *w, KnCanvas *c)
{
    (void)w;
    (void)c;
}

TEST(a_descriptor_or_a_count_past_the_limit_is_refused_before_the_run)
{
    KnDemo demo = {.name = "pile", .bodies = KN_MAX_PILE + 1, .draw = draw_nothing};
    Error error;
    assert_false(kn_check_descriptor(&demo, &error));
    assert_non_null(strstr(error.text, "1 to 20000"));

    double set[KN_SLOTS];
    demo.bodies = 100;
    kn_default_settings(&demo, set);
    assert_true(kn_check_descriptor(&demo, &error) && kn_check_start(&demo, set, &error));
    demo.count = too_many;
    assert_false(kn_check_start(&demo, set, &error));
    assert_non_null(strstr(error.text, "101 bodies, but .bodies is 100"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rest_close_up_in_order_with_their_states_ages_and_links),
        cmocka_unit_test(the_impact_hook_may_remove_bodies_and_never_hears_of_one_that_has_gone),
        cmocka_unit_test(the_pointer_keeps_its_body_and_an_empty_pile_can_be_clicked),
        cmocka_unit_test(an_anchor_cannot_be_picked_up_or_thrown),
        cmocka_unit_test(nor_does_the_hand_pass_to_an_anchor_when_its_own_body_is_removed),
        cmocka_unit_test(one_body_too_many_is_refused_unless_another_makes_room),
        cmocka_unit_test(so_is_one_link_too_many),
        cmocka_unit_test(impossible_piles_say_why),
        cmocka_unit_test(a_descriptor_or_a_count_past_the_limit_is_refused_before_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
