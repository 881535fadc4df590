/* Links and rods in a pile, against closed forms and conserved quantities. */
#include "yard.h"

TEST(each_link_of_a_hanging_chain_carries_the_weight_below_it)
{
    KnWorld *w = open_yard(G);
    kn_add_body(w, (KnBody){.held = true});
    for (int i = 1; i <= 20; i++)
        kn_add_link(w, (KnLink){add_disc(w, 0, -0.1 * i, 0), i - 1, .slack = true});
    play_until_asleep(w);
    for (int k = 0; k < 20; k++)
        assert_near(kn_link(w, k).tension, (20 - k) * G, 0.01 * (20 - k) * G);
    assert_near(w->body[20].pos.y, -2, 0.002);
    kn_world_free(w);
}

TEST(a_rod_holds_a_body_up_and_a_thread_does_not)
{
    for (int is_thread = 0; is_thread <= 1; is_thread++) {
        KnWorld *w = open_yard(G);
        kn_add_body(w, (KnBody){.held = true});
        kn_add_link(w, (KnLink){add_disc(w, 0, 1, 0), 0, .slack = is_thread});
        play(w, 120);
        assert_near(w->body[1].pos.y, is_thread ? -1 : 1, 1e-3);
        assert_near(kn_link(w, 0).tension, is_thread ? G : -G, 0.01);
        kn_world_free(w);
    }
}

TEST(a_rod_from_the_constraints_hook_swings_with_the_right_period)
{
    KnWorld *w = open_yard(G);
    const double angle = 0.1;
    yard.rod = 1;
    add_disc(w, sin(angle), -cos(angle), 0);
    play(w, 150);
    const double omega = sqrt(G) * (1 - angle * angle / 16);
    assert_near(w->body[0].pos.x, sin(angle * cos(omega * w->t)), 3e-4);
    assert_near(kn_length(w->body[0].pos), 1, 1e-4);
    kn_world_free(w);
}

TEST(linked_discs_do_not_collide_until_the_link_is_gone)
{
    KnWorld *w = open_yard(0);
    w->contacts.discs = true;
    kn_add_link(w, (KnLink){.body = add_disc(w, 0, 0, 0.5), .other = add_disc(w, 0.4, 0, 0.5)});
    play(w, 10);
    assert_near(distance(w->body[0].pos, w->body[1].pos), 0.4, 1e-6);
    kn_remove_link(w, 0);
    play(w, 30);
    assert_true(distance(w->body[0].pos, w->body[1].pos) > 0.99);
    kn_world_free(w);
}

/* The hub has more links than there are colours for bundles. */
TEST(a_wheel_of_a_hundred_spokes_flies_in_one_piece)
{
    KnWorld *w = open_yard(0);
    kn_add_body(w, (KnBody){.vel = {50, 0}, .mass = 2});
    for (int k = 0; k < 100; k++)
        kn_add_link(w, (KnLink){.body = kn_add_body(w, (KnBody){.pos = kn_polar(1, k)})});
    play(w, 60);
    assert_near(distance(momentum(w), kn_vec(100, 0)), 0, 0.01);
    for (int i = 1; i < w->count; i++)
        assert_near(distance(w->body[i].pos, w->body[0].pos), 1, 1e-3);
    kn_world_free(w);
}

/* Such things are the first to shake themselves to pieces if the repair is too eager. */
TEST(a_braced_block_and_a_light_hub_land_without_gaining_energy)
{
    enum { SIDE = 10, SPOKES = 20 };
    KnWorld *w = open_yard(G);
    w->contacts = (KnContacts){.walls = KN_MIN_Y, .friction = 0.5};
    for (int i = 0; i < SIDE * SIDE; i++) {
        const int row = i / SIDE;
        add_disc(w, 0.1 * (i % SIDE), 2 - 0.1 * row + 0.02 * (i % SIDE), 0.03);
        for (int j = 0; j < i; j++)
            if (distance(w->body[i].pos, w->body[j].pos) < 0.17)
                kn_add_link(w, (KnLink){.body = i, .other = j});
    }
    const int hub = kn_add_body(w, (KnBody){.pos = {5, 3}, .mass = 0.1});
    for (int k = 0; k < SPOKES; k++)
        kn_add_link(w, (KnLink){.body = hub, .other = add_disc(w, 5 + cos(k), 3 + sin(k), 0.03)});
    const double start = energy(w);
    for (int step = 0; step < 300; step++) {
        play(w, 1);
        assert_true(energy(w) < start);
    }
    assert_near(kn_kinetic_energy(w), 0, 0.01 * start);
    kn_world_free(w);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_link_of_a_hanging_chain_carries_the_weight_below_it),
        cmocka_unit_test(a_rod_holds_a_body_up_and_a_thread_does_not),
        cmocka_unit_test(a_rod_from_the_constraints_hook_swings_with_the_right_period),
        cmocka_unit_test(linked_discs_do_not_collide_until_the_link_is_gone),
        cmocka_unit_test(a_wheel_of_a_hundred_spokes_flies_in_one_piece),
        cmocka_unit_test(a_braced_block_and_a_light_hub_land_without_gaining_energy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
