/* Recording and rewinding, with one of the real demos. */
#include "app/sweeping.h"
#include "formats/sweep_text.h"
#include "random_use.h"

TEST(random_use_always_replays)
{
    const Tally tally = check_random_use(&kn_demo);
    assert_true(tally.events > 200);
    assert_true(!tally.has_discs || tally.after_disc_contact > 0);
}

/* Over the choices of the first setting, which may bring presets, or else over some seeds. */
static void begin_sweep(Timeline *timeline)
{
    const KnSetting first = kn_setting(&kn_demo, 0);
    char text[256] = "seed=1,2,3";
    Error error;
    if (first.choices)
        snprintf(text, sizeof text, "%s=%s", first.name, first.choices);
    kn_replace_all(text, '|', ',');
    assert_true(kn_read_sweep(&kn_demo, text, &timeline->scene.sweep, &error));
    kn_timeline_reload(timeline);
}

TEST(a_sweep_with_its_chart_replays_too)
{
    int checked = 0;
    for (uint64_t trial = 1; trial <= 12; trial++) {
        uint64_t seed = trial;
        Player *player = rig_open(&kn_demo);
        Timeline *timeline = &player->app->timeline;
        begin_sweep(timeline);
        for (int round = 0; round < 4 && timeline->scene.sweep.count > 0; round++, checked++) {
            kn_player_follow(player, pick(&seed, 2));
            for (int i = 0; i < 20; i++)
                do_something(player, &seed);
            Timeline *again = kn_allocate(1, sizeof *again);
            reopen(timeline, again);
            if (kn_plots_table(&timeline->scene)) {
                kn_complete_sweep(timeline, timeline->run.world->step);
                kn_complete_sweep(again, again->run.world->step);
            }
            assert_same_pictures(player->app->painter.canvas, timeline, again);
            kn_timeline_close(again);
            free(again);
        }
        rig_close(player);
    }
    assert_true(checked > 30);
}

/* Any target of the last frame. */
static void click_any_target(Player *player, uint64_t *seed)
{
    const Targets *targets = &player->live.targets;
    if (targets->count == 0)
        return;
    const KnVec pixel = kn_box_centre(targets->spot[pick(seed, targets->count)].box);
    if (!kn_hotspot_at(targets, pixel))
        return;
    kn_pointer_move(player, pixel);
    kn_pointer_down(player, pixel);
    kn_pointer_up(player, pixel);
}

TEST(any_use_of_the_buttons_and_menus_replays_in_a_window_of_any_size)
{
    for (uint64_t trial = 1; trial <= 10; trial++) {
        uint64_t seed = trial;
        Player *player = rig_open(&kn_demo);
        Timeline *timeline = &player->app->timeline;
        if (trial % 2)
            begin_sweep(timeline);
        timeline->scene.view.width = SMALLEST_SIDE + pick(&seed, trial < 4 ? 100 : 1500);
        timeline->scene.view.height = SMALLEST_SIDE + pick(&seed, trial < 4 ? 100 : 1000);
        for (int i = 0; i < 80; i++) {
            if (pick(&seed, 5) == 0)
                kn_right_button_down(player, kn_vec(pick(&seed, 500), 10));
            kn_key_down(player, "\3\4\33\t+-gykvb.xzzzzz"[pick(&seed, 18)]);
            rig_draw(player);
            click_any_target(player, &seed);
            kn_timeline_seek(timeline, timeline->run.world->step + pick(&seed, 9));
        }
        Timeline *again = kn_allocate(1, sizeof *again);
        reopen(timeline, again);
        assert_same_rows(timeline->run.world, again->run.world);
        kn_timeline_close(again);
        free(again);
        rig_close(player);
    }
}

TEST(acting_in_the_past_drops_the_future_and_looking_does_not)
{
    Player *player = rig_open(&kn_demo);
    const Timeline *timeline = &player->app->timeline;
    kn_player_seek(player, 600);
    kn_pointer_down(player, kn_vec(200, 200));
    kn_pointer_up(player, kn_vec(200, 200));
    kn_player_seek(player, 300);
    kn_command(player, '[');
    kn_command(player, 'e');
    assert_int_equal(timeline->scene.event_count, 2);
    assert_int_equal(timeline->end, 600);
    kn_pointer_down(player, kn_vec(200, 200));
    assert_int_equal(timeline->scene.event_count, 1);
    assert_int_equal(timeline->end, 300);
    rig_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_use_always_replays),
        cmocka_unit_test(any_use_of_the_buttons_and_menus_replays_in_a_window_of_any_size),
        cmocka_unit_test(a_sweep_with_its_chart_replays_too),
        cmocka_unit_test(acting_in_the_past_drops_the_future_and_looking_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
