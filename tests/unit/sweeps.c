/* A sweep in a window, with pendulum. */
#include "app/sweeping.h"
#include "formats/sweep_text.h"
#include "random_use.h"

enum { X = 1, STIFFNESS = 7, WEIGHT };

static Player *open_sweep(const char *text)
{
    Player *player = rig_open(&kn_demo);
    Timeline *timeline = &player->app->timeline;
    Error error;
    assert_true(kn_read_sweep(&kn_demo, text, &timeline->scene.sweep, &error));
    timeline->scene.sweep.followed = kn_finest_shown_run(&timeline->scene);
    kn_timeline_reload(timeline);
    return player;
}

/* The scene's own input, played with no sweep and with one value of the setting. */
static void assert_rows_are_those_of_runs_alone(Timeline *timeline)
{
    const Sweep *sweep = &timeline->scene.sweep;
    assert_true(kn_complete_sweep(timeline, timeline->run.world->step));
    for (int i = 0; i < sweep->count; i++) {
        Scene alone = timeline->scene;
        alone.sweep = (Sweep){0};
        alone.set[sweep->slot] = sweep->value[i];
        Run run;
        Row row;
        kn_run_open(&run, &alone, (RunOptions){0});
        kn_run_seek(&run, timeline->run.world->step, HUGE_VAL);
        kn_measure_row(kn_run_row(&run), &row);
        if (run.world->step == timeline->run.world->step)
            assert_memory_equal(row.value, timeline->table.finished.row[i].value,
                                (size_t)kn_column_count(&kn_demo) * sizeof(double));
        kn_run_close(&run);
    }
}

TEST(after_any_use_each_row_is_that_of_its_run_alone)
{
    int checked = 0;
    for (uint64_t trial = 1; trial <= 8; trial++) {
        uint64_t seed = trial;
        Player *player = open_sweep("weight=0:30:20");
        Timeline *timeline = &player->app->timeline;
        for (int round = 0; round < 6; round++) {
            for (int i = 0; i < 10; i++)
                do_something(player, &seed);
            if (timeline->scene.sweep.count == 0)
                break;
            kn_player_follow(player, pick(&seed, 2) * 5);
            assert_rows_are_those_of_runs_alone(timeline);
            checked++;
        }
        rig_close(player);
    }
    assert_true(checked > 25);
}

TEST(a_click_on_the_legend_follows_that_run_at_the_same_time)
{
    Player *player = open_sweep("dt=0.05,0.01");
    kn_player_seek(player, 100);
    assert_near(rig_world(player)->t, 1, 1e-12);
    assert_int_equal(kn_moment(&player->app->timeline, 0).world->step, 100);
    rig_click(player, FOLLOW_RUN, 0);
    assert_int_equal(rig_world(player)->step, 20);
    rig_draw(player);
    assert_int_equal(kn_moment(&player->app->timeline, 0).copy[1]->step, 100);
    rig_close(player);
}

TEST(where_dt_differs_a_click_restarts_every_run)
{
    Player *player = open_sweep("dt=0.05,0.01");
    kn_player_seek(player, 100);
    kn_pointer_down(player, kn_vec(400, 400));
    kn_pointer_up(player, kn_vec(400, 400));
    assert_true(rig_world(player)->step == 0 && player->app->timeline.scene.event_count == 0);
    rig_close(player);
}

TEST(the_others_go_on_when_the_followed_run_blows_up)
{
    Player *player = open_sweep("stiffness=9000,1");
    rig_play(player, 5, 60);
    assert_near(rig_world(player)->t, 5, 0.02);
    assert_near(rig_world(player)->set[STIFFNESS], 1, 0);
    assert_null(kn_moment(&player->app->timeline, 0).copy[0]);
    rig_close(player);
}

TEST(only_a_change_to_its_own_setting_ends_a_sweep)
{
    Player *player = open_sweep("weight=1,2");
    const Sweep *sweep = &player->app->timeline.scene.sweep;
    kn_player_change(player, X, 700);
    kn_player_change(player, STIFFNESS, 2);
    rig_type(player, "r");
    rig_draw(player);
    const KnWorld *second = kn_moment(&player->app->timeline, 0).copy[1];
    assert_true(second->set[X] == 700 && second->set[STIFFNESS] == 2 && second->set[WEIGHT] == 2);
    kn_player_change(player, WEIGHT, 5);
    assert_true(sweep->count == 0 && rig_world(player)->set[WEIGHT] == 5);
    rig_close(player);
}

TEST(the_chart_catches_up_in_a_pause)
{
    Player *player = open_sweep("weight=0:30:300");
    const SweepTable *table = &player->app->timeline.table;
    kn_toggle_plot(&player->app->timeline.scene.view, FIRST_BODY_COLUMN);
    rig_play(player, 1, 60);
    kn_player_seek(player, 40);
    do
        rig_play(player, 1, 1);
    while (kn_sweep_table_is_busy(table));
    assert_near(table->finished.row[299].value[STEP_COLUMN], 40, 0);
    rig_close(player);
}

TEST(a_throw_that_makes_the_runs_alike_is_told_of)
{
    for (int is_of_start = 0; is_of_start < 2; is_of_start++) {
        Player *player = open_sweep(is_of_start ? "x=500,600" : "weight=1,2");
        rig_play(player, 1, 60);
        kn_pointer_down(player, kn_vec(400, 400));
        kn_pointer_up(player, kn_vec(400, 400));
        assert_int_equal(player->live.notice && strstr(player->live.notice, "the same x"),
                         is_of_start);
        rig_close(player);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_any_use_each_row_is_that_of_its_run_alone),
        cmocka_unit_test(a_click_on_the_legend_follows_that_run_at_the_same_time),
        cmocka_unit_test(where_dt_differs_a_click_restarts_every_run),
        cmocka_unit_test(the_others_go_on_when_the_followed_run_blows_up),
        cmocka_unit_test(only_a_change_to_its_own_setting_ends_a_sweep),
        cmocka_unit_test(the_chart_catches_up_in_a_pause),
        cmocka_unit_test(a_throw_that_makes_the_runs_alike_is_told_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
