/* The panel, with newton's settings. */
#include <string.h>

#include "formats/sweep_text.h"
#include "rig.h"
#include "ui/layout.h"
#include "ui/slider.h"

static int slot_named(const char *name)
{
    Error error;
    return kn_find_setting(&kn_demo, name, &error);
}

/* Opens the panel in law 3, after ten steps, with a setting's row selected. */
static Player *open_at(const char *name)
{
    Player *player = rig_open(&kn_demo);
    rig_type(player, "3..........\t");
    for (int row = 0; row <= slot_named(name); row++)
        kn_key_down(player, KEY_DOWN);
    return player;
}

TEST(a_typed_value_acts_at_once_and_is_recorded)
{
    Player *player = open_at("mass1");
    rig_type(player, "1/9\b4\r");
    assert_near(rig_world(player)->body[0].mass, 0.25, 0);
    assert_int_equal(rig_world(player)->step, 10);
    assert_int_equal(player->app->timeline.scene.event_count, 1);
    kn_key_down(player, KEY_DELETE);
    assert_near(rig_world(player)->body[0].mass, 5, 0);
    rig_close(player);
}

TEST(a_bad_value_is_refused_and_escape_does_not_quit)
{
    Player *player = open_at("restitution");
    rig_type(player, "7\r");
    assert_non_null(strstr(player->live.notice, "0 to 1"));
    rig_type(player, "q\33");
    assert_false(player->quit);
    assert_near(rig_world(player)->contacts.restitution, 1, 0);
    rig_close(player);
}

TEST(a_start_value_restarts_unless_it_is_invalid)
{
    Player *player = open_at("x1");
    rig_type(player, "600\r");
    assert_non_null(strstr(player->live.notice, "overlapping"));
    assert_int_equal(rig_world(player)->step, 10);
    kn_key_down(player, KEY_RIGHT);
    assert_int_equal(rig_world(player)->step, 0);
    assert_near(rig_world(player)->body[0].pos.x, 335, 0);
    rig_close(player);
}

TEST(a_slider_stops_short_of_an_overlap)
{
    Player *player = open_at("x1");
    const int x1 = slot_named("x1");
    assert_near(
        kn_slider_value(&kn_demo, rig_world(player)->set, x1, kn_slider_place(&kn_demo, x1, 615)),
        580, 0);
    rig_close(player);
}

TEST(every_slider_spans_its_range_and_arrows_reach_both_ends)
{
    double set[KN_SLOTS];
    for (int slot = -1; kn_next_setting(&kn_demo, &slot);) {
        const KnSetting s = kn_setting(&kn_demo, slot);
        kn_default_settings(&kn_demo, set);
        for (int end = 0; end < 2 && !s.choices; end++) {
            for (int i = 0; i < 200; i++)
                set[slot] = kn_slider_nudge(&kn_demo, set, slot, 2 * end - 1);
            assert_near(set[slot], s.slider[end], 0.03 * fabs(s.slider[end]));
        }
    }
}

TEST(no_click_on_the_panel_reaches_the_world_and_it_covers_none_of_the_stage)
{
    Player *player = open_at("law");
    const Timeline *timeline = &player->app->timeline;
    const Layout layout = kn_layout(player->app->painter.canvas->font, timeline, false);
    assert_true(layout.stage.max.x <= layout.panel.box.min.x);
    for (int y = 0; y < 600; y += 7)
        for (int x = (int)layout.panel.box.min.x; x < 800; x += 13) {
            kn_pointer_down(player, kn_vec(x, y));
            assert_false(rig_world(player)->pointer.down);
            kn_pointer_up(player, kn_vec(x, y));
        }
    assert_true(timeline->scene.set[slot_named("x1")] != 320);
    kn_pointer_down(player, kn_vec(770, 17)); /* reset all */
    for (int slot = -1; kn_next_setting(&kn_demo, &slot);)
        assert_near(rig_world(player)->set[slot], kn_setting(&kn_demo, slot).value, 0);
    rig_close(player);
}

TEST(in_a_small_window_the_rows_scroll)
{
    Player *player = rig_open(&kn_demo);
    player->app->timeline.scene.view.height = 200;
    rig_type(player, "\t");
    kn_key_down(player, KEY_UP);
    assert_true(player->live.panel.scroll > 0);
    kn_key_down(player, KEY_ENTER);
    assert_near(rig_world(player)->set[KN_CLASSIC], 1, 0);
    rig_close(player);
}

TEST(the_rows_scroll_with_no_wheel_and_no_keys)
{
    Player *player = rig_open(&kn_demo);
    player->app->timeline.scene.view.height = 200; /* room for ten rows */
    rig_type(player, "\t");
    assert_true(kn_box_is_empty(rig_find(player, SCROLL_PANEL, -10)));
    rig_click(player, SCROLL_PANEL, 10);
    assert_int_equal(player->live.panel.scroll, 10);
    rig_click(player, SCROLL_PANEL, -10);
    assert_int_equal(player->live.panel.scroll, 0);
    rig_close(player);
}

TEST(the_panel_shows_the_aim_of_the_ball_that_was_dragged)
{
    Player *player = open_at("law");
    const Timeline *timeline = &player->app->timeline;
    kn_player_add_input(player, (Event){.kind = PRESS, .pos = {620, 220}});
    kn_player_add_input(player, (Event){.kind = RELEASE, .pos = {550, 260}});
    const Layout layout = kn_layout(player->app->painter.canvas->font, timeline, false);
    assert_near(layout.panel.set[slot_named("vx1")], 200, 0);
    assert_near(layout.panel.set[slot_named("vx2")], -70, 0);
    assert_near(layout.panel.set[slot_named("vy2")], 40, 0);

    kn_player_change(player, slot_named("vx2"), -5); /* a restart keeps the rest of that aim */
    assert_near(rig_world(player)->body[1].vel.x, -5, 0);
    assert_near(rig_world(player)->body[1].vel.y, 40, 0);
    rig_close(player);
}

TEST(a_value_that_is_refused_leaves_a_sweep_as_it_was)
{
    Player *player = open_at("x1");
    Timeline *timeline = &player->app->timeline;
    Error error;
    assert_true(kn_read_sweep(&kn_demo, "x1=100,200", &timeline->scene.sweep, &error));
    kn_timeline_reload(timeline);
    rig_type(player, "600\r");
    assert_int_equal(timeline->scene.sweep.count, 2);
    rig_type(player, "300\r");
    assert_int_equal(timeline->scene.sweep.count, 0);
    rig_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_typed_value_acts_at_once_and_is_recorded),
        cmocka_unit_test(a_bad_value_is_refused_and_escape_does_not_quit),
        cmocka_unit_test(a_start_value_restarts_unless_it_is_invalid),
        cmocka_unit_test(a_slider_stops_short_of_an_overlap),
        cmocka_unit_test(every_slider_spans_its_range_and_arrows_reach_both_ends),
        cmocka_unit_test(no_click_on_the_panel_reaches_the_world_and_it_covers_none_of_the_stage),
        cmocka_unit_test(in_a_small_window_the_rows_scroll),
        cmocka_unit_test(a_value_that_is_refused_leaves_a_sweep_as_it_was),
        cmocka_unit_test(the_rows_scroll_with_no_wheel_and_no_keys),
        cmocka_unit_test(the_panel_shows_the_aim_of_the_ball_that_was_dragged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
