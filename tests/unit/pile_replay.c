/* Rewinding and replaying a real pile, while the mouse is at work in it. */
#include "random_use.h"

static Player *open_small(void)
{
    Player *player = rig_open(&kn_demo);
    Timeline *timeline = &player->app->timeline;
    double set[KN_SLOTS];
    kn_default_settings(&kn_demo, set);
    set[0] = round(set[0] / 5); /* the first setting is its size */
    kn_timeline_restart(timeline, set);
    return player;
}

static void assert_same_bodies(const KnWorld *a, const KnWorld *b)
{
    assert_int_equal(a->step, b->step);
    assert_int_equal(a->count, b->count);
    assert_int_equal(kn_link_count(a), kn_link_count(b));
    for (int i = 0; i < a->count; i++) {
        assert_near(kn_length(kn_sub(a->body[i].pos, b->body[i].pos)), 0, 0);
        assert_near(kn_length(kn_sub(a->body[i].vel, b->body[i].vel)), 0, 0);
    }
}

static KnVec any_pixel(uint64_t *seed)
{
    const double x = 200 + pick(seed, 400);
    return kn_vec(x, 150 + pick(seed, 350));
}

/* Each step gets two moves, of which only the second is recorded. */
static void drag_about(Player *player, uint64_t *seed)
{
    kn_pointer_down(player, any_pixel(seed));
    for (int i = 0; i < 6; i++) {
        kn_pointer_move(player, any_pixel(seed));
        kn_pointer_move(player, any_pixel(seed));
        kn_player_seek(player, rig_world(player)->step + 1 + pick(seed, 6));
    }
    kn_pointer_up(player, any_pixel(seed));
}

TEST(a_rewound_run_and_a_saved_one_are_true_to_the_bit)
{
    uint64_t seed = 1;
    Player *player = open_small();
    Timeline *timeline = &player->app->timeline;
    for (int round = 0; round < 5; round++) {
        kn_player_seek(player, rig_world(player)->step + 30);
        drag_about(player, &seed);
        KnWorld *present = kn_world_clone(timeline->run.world);
        kn_player_seek(player, pick(&seed, (int)present->step));
        assert_true(timeline->run.world->step < present->step);
        kn_player_seek(player, present->step);
        assert_same_bodies(present, timeline->run.world);
        kn_world_free(present);
    }
    assert_true(timeline->scene.event_count > 30);
    Timeline *again = kn_allocate(1, sizeof *again);
    reopen(timeline, again);
    assert_same_bodies(timeline->run.world, again->run.world);
    assert_same_pictures(player->app->painter.canvas, timeline, again);
    kn_timeline_close(again);
    free(again);
    rig_close(player);
}

TEST(the_history_keeps_within_its_memory_as_the_pile_changes)
{
    Player *player = open_small();
    History *history = &player->app->timeline.run.history;
    history->budget = 1 << 20;
    kn_player_seek(player, 300);
    size_t used = 0;
    for (int i = 0; i < history->count; i++)
        used += kn_world_size(history->shots[i].world) + kn_trace_size(history->shots[i].trace);
    assert_in_range(used, history->budget / 2, history->budget);
    assert_true(kn_history_earliest(history) > 0);
    rig_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rewound_run_and_a_saved_one_are_true_to_the_bit),
        cmocka_unit_test(the_history_keeps_within_its_memory_as_the_pile_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
