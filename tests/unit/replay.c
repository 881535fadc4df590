/* Whatever a person does, the recording gives the same world and the same picture. */
#include <string.h>

#include "base/random.h"
#include "rig.h"
#include "sim/row.h"
#include "sim/world.h"
#include "ui/slider.h"

static int pick(uint64_t *seed, int count)
{
    return (int)(kn_next_random(seed) * count);
}

static void change_a_setting(Player *player, uint64_t *seed)
{
    const double *set = rig_world(player)->set;
    const int slot = pick(seed, KN_SLOTS);
    const KnSetting s = kn_setting(slot);
    if (!s.name || slot == KN_SPEED || (s.restarts && pick(seed, 4)))
        return;
    kn_player_change(player, slot,
                     s.choices ? kn_slider_nudge(set, slot, 1)
                               : kn_slider_value(set, slot, 0.6 * kn_next_random(seed)));
}

static void do_something(Player *player, uint64_t *seed)
{
    const Lab *lab = &player->app->lab;
    KnVec pixel = {pick(seed, 300), 0};
    pixel.y = pick(seed, 300);
    switch (pick(seed, 12)) {
    case 0:
        (player->button_down ? kn_pointer_up : kn_pointer_down)(player, pixel);
        break;
    case 1:
    case 2:
        kn_pointer_move(player, pixel);
        break;
    case 3:
        kn_player_seek(player, (int64_t)((double)lab->end * sqrt(kn_next_random(seed))));
        break;
    case 4:
        kn_command(player, ",,[]vexaot"[pick(seed, 10)]);
        break;
    case 5:
    case 6:
    case 7:
        change_a_setting(player, seed);
        break;
    case 8:
        kn_lab_follow(&player->app->lab, HUGE_VAL);
        break;
    default:
        for (int steps = pick(seed, pick(seed, 2) ? 3 : 300); steps > 0; steps--)
            kn_lab_step(&player->app->lab, NULL);
    }
}

static void reopen(const Lab *lab, Lab *again)
{
    char *text = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&text, &size);
    kn_scene_write(&lab->scene, file);
    fclose(file);
    Problem problem;
    kn_scene_init(&again->scene);
    if (!kn_scene_read(&again->scene, text, size, "recording", &problem))
        fail_msg("%s", problem.text);
    free(text);
    kn_lab_open(again, FOR_PICTURES);
    kn_lab_seek(again, lab->run.world->step);
}

static void assert_same_rows(const KnWorld *a, const KnWorld *b)
{
    Row rows[2];
    kn_measure_row(a, &rows[0]);
    kn_measure_row(b, &rows[1]);
    for (int i = 0; i < kn_column_count(); i++)
        if (!isnan(rows[0].value[i]))
            assert_near(rows[0].value[i], rows[1].value[i], 0);
}

/* Both on one canvas, so that the glyphs lie at the same places in its atlas. */
static void assert_same_pictures(KnCanvas *c, Lab *a, Lab *b)
{
    kn_lab_follow(a, HUGE_VAL);
    kn_lab_follow(b, HUGE_VAL);
    kn_draw_picture(c, a, NULL);
    const size_t size = c->vertex_count * sizeof(Vertex);
    void *first = memcpy(kn_allocate(size, 1), c->vertices, size);
    kn_draw_picture(c, b, NULL);
    assert_int_equal(c->vertex_count * sizeof(Vertex), size);
    assert_true(memcmp(first, c->vertices, size) == 0);
    free(first);
}

TEST(random_use_always_replays)
{
    size_t events = 0;
    for (uint64_t trial = 1; trial <= 25; trial++) {
        uint64_t seed = trial;
        Player *player = rig_open();
        Lab *lab = &player->app->lab;
        for (int round = 0; round < 4; round++) {
            for (int i = 0; i < 30; i++)
                do_something(player, &seed);
            Lab *again = kn_allocate(1, sizeof *again);
            reopen(lab, again);
            assert_same_rows(lab->run.world, again->run.world);
            assert_same_rows(kn_run_row(&lab->run), kn_run_row(&again->run));
            assert_same_pictures(player->app->painter.canvas, lab, again);
            events += lab->scene.event_count;
            kn_lab_close(again);
            free(again);
        }
        rig_close(player);
    }
    assert_true(events > 200);
}

static size_t history_bytes(const Run *run)
{
    return run->world
               ? (size_t)run->history.room * (kn_world_size(run->world) + kn_trace_size(run->trace))
               : 0;
}

static int64_t steps_to_replay(const Run *run, int64_t step)
{
    const Snapshot *shot = kn_history_before(&run->history, step);
    return step - (shot ? shot->world->step : 0);
}

TEST(after_an_hour_every_step_is_near_a_snapshot_within_the_budget)
{
    Player *player = rig_open();
    Lab *lab = &player->app->lab;
    kn_command(player, 'a');
    kn_lab_follow(lab, HUGE_VAL);
    size_t bytes = history_bytes(&lab->run);
    for (int i = 0; i < RIVAL_COUNT; i++)
        bytes += history_bytes(&lab->rival[i]);
    assert_true(bytes <= 64000000);

    const int64_t hour = (int64_t)(3600 * lab->scene.set[KN_SPEED] / lab->scene.set[KN_DT]);
    kn_lab_seek(lab, hour);
    KnWorld *end = kn_world_clone(lab->run.world);
    assert_true(lab->run.history.count <= lab->run.history.room);
    assert_true(steps_to_replay(&lab->run, hour - 1) <= 256);
    for (int64_t step = 0; step < hour; step += 1001)
        assert_true(steps_to_replay(&lab->run, step) < hour / 30);
    kn_lab_seek(lab, 7);
    kn_lab_seek(lab, hour);
    assert_same_rows(end, lab->run.world);
    kn_world_free(end);
    rig_close(player);
}

TEST(acting_in_the_past_drops_the_future_and_looking_does_not)
{
    Player *player = rig_open();
    const Lab *lab = &player->app->lab;
    kn_player_seek(player, 600);
    kn_pointer_down(player, kn_vec(200, 200));
    kn_pointer_up(player, kn_vec(200, 200));
    kn_player_seek(player, 300);
    kn_command(player, '[');
    kn_command(player, 'e');
    assert_int_equal(lab->scene.event_count, 2);
    assert_int_equal(lab->end, 600);
    kn_pointer_down(player, kn_vec(200, 200));
    assert_int_equal(lab->scene.event_count, 1);
    assert_int_equal(lab->end, 300);
    rig_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_use_always_replays),
        cmocka_unit_test(after_an_hour_every_step_is_near_a_snapshot_within_the_budget),
        cmocka_unit_test(acting_in_the_past_drops_the_future_and_looking_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
