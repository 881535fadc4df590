/* Rewinding after a long run, with one of the real demos. */
#include "random_use.h"

static size_t history_bytes(const Run *run)
{
    return run->world ? (size_t)run->history.capacity *
                            (kn_world_size(run->world) + kn_trace_size(run->trace))
                      : 0;
}

static int64_t steps_to_replay(const Run *run, int64_t step)
{
    const Snapshot *shot = kn_history_before(&run->history, step);
    return step - (shot ? shot->world->step : 0);
}

TEST(after_an_hour_every_step_is_near_a_snapshot_within_the_budget)
{
    Player *player = rig_open(&kn_demo);
    Timeline *timeline = &player->app->timeline;
    kn_command(player, 'a');
    kn_update_comparisons(timeline, HUGE_VAL);
    size_t bytes = history_bytes(&timeline->run);
    for (int i = 0; i < COMPARISON_COUNT; i++)
        bytes += history_bytes(&timeline->comparison[i]);
    assert_true(bytes <= 64000000);

    const int64_t hour =
        (int64_t)(3600 * timeline->scene.set[KN_SPEED] / timeline->scene.set[KN_DT]);
    kn_timeline_seek(timeline, hour);
    KnWorld *end = kn_world_clone(timeline->run.world);
    assert_true(timeline->run.history.count <= timeline->run.history.capacity);
    assert_true(steps_to_replay(&timeline->run, hour - 1) <= 256);
    for (int64_t step = 0; step < hour; step += 1001)
        assert_true(steps_to_replay(&timeline->run, step) < hour / 30);
    kn_timeline_seek(timeline, 7);
    kn_timeline_seek(timeline, hour);
    assert_same_rows(end, timeline->run.world);
    kn_world_free(end);
    rig_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_an_hour_every_step_is_near_a_snapshot_within_the_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
