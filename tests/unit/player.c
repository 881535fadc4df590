/* Real time and the pointer, with bounce: 4 simulated seconds a second, in steps of 0.01. */
#include "rig.h"

TEST(speed_does_not_depend_on_the_frame_rate)
{
    static const int rates[] = {10, 30, 60, 144, 1000};
    for (int i = 0; i < KN_COUNT(rates); i++) {
        Player *player = rig_open(&kn_demo);
        rig_play(player, 5, rates[i]);
        assert_near(rig_world(player)->t, 20, 0.011);
        rig_close(player);
    }
}

TEST(pausing_neither_speeds_up_nor_saves_up)
{
    Player *player = rig_open(&kn_demo);
    for (int i = 0; i < 20; i++) {
        kn_key_down(player, ' ');
        rig_play(player, 1, 60);
        kn_key_down(player, 'p');
    }
    assert_near(rig_world(player)->t, 0, 0);
    rig_play(player, 1, 60);
    assert_near(rig_world(player)->t, 4, 0.011);
    rig_close(player);
}

TEST(a_suspended_program_does_not_leap)
{
    Player *player = rig_open(&kn_demo);
    kn_player_tick(player, 3600);
    rig_play(player, 1, 60);
    assert_near(rig_world(player)->t, 4 + 4 * 0.1, 4 * 0.1 + 0.011);
    rig_close(player);
}

TEST(a_paused_player_asks_for_no_picture)
{
    Player *player = rig_open(&kn_demo);
    kn_key_down(player, ' ');
    player->redraw = false;
    rig_play(player, 10, 60);
    assert_false(player->redraw);
    rig_close(player);
}

/* Plays as a window does, and returns how many pictures that drew. */
static int pictures_in(Player *player, double seconds)
{
    int pictures = 0;
    for (int frame = 0; frame < (int)round(60 * seconds); frame++) {
        rig_play(player, 1.0 / 60, 60);
        if (kn_player_needs_picture(player)) {
            kn_player_draw(player);
            pictures++;
        }
    }
    return pictures;
}

static Player *open_dropped_ball(const KnDemo *demo)
{
    Error error;
    double set[KN_SLOTS];
    kn_default_settings(demo, set);
    set[kn_find_setting(demo, "vx", &error)] = 0;
    set[kn_find_setting(demo, "restitution", &error)] = 0;
    Player *player = rig_open(demo);
    kn_player_restart(player, set);
    return player;
}

TEST(a_resting_ball_needs_two_pictures_a_second_and_wakes_at_once)
{
    Player *player = open_dropped_ball(&kn_demo);
    assert_int_equal(pictures_in(player, 1), 60);
    pictures_in(player, 9);
    assert_in_range(pictures_in(player, 2), 3, 5);
    assert_near(rig_world(player)->t, 4 * 12, 0.011);

    kn_pointer_down(player, kn_vec(300, 300));
    kn_pointer_up(player, kn_vec(300, 300));
    assert_int_equal(pictures_in(player, 1), 60);

    /* A replay throws the ball with no hand on the mouse. */
    kn_player_seek(player, 3600); /* nine real seconds */
    kn_player_pause(player, false);
    pictures_in(player, 2);
    assert_in_range(pictures_in(player, 0.95), 1, 3);
    assert_in_range(pictures_in(player, 0.55), 28, 33);
    rig_close(player);
}

static void draw_cloud(const KnWorld *w, KnCanvas *c)
{
    kn_circle(c, kn_vec(0.02 * w->t - 1, 0), 0.3, KN_RED); /* about twelve pixels a second */
}

/* These two change for a twentieth of every second. */
static bool is_flash(const KnWorld *w)
{
    return fmod(w->t + 2.03, 4) < 4.0 / 20;
}

static void draw_lamp(const KnWorld *w, KnCanvas *c)
{
    kn_circle(c, kn_vec(0, 0), 0.3, is_flash(w) ? KN_RED : KN_BLUE);
}

static void draw_digit(const KnWorld *w, KnCanvas *c)
{
    kn_text(c, kn_vec(0, 0), (KnStyle){0}, "%d", is_flash(w) ? 6 : 9);
}

TEST(scenery_is_shown_whenever_it_changes)
{
    void (*const hooks[])(const KnWorld *, KnCanvas *) = {draw_cloud, draw_lamp, draw_digit};
    for (int k = 0; k < KN_COUNT(hooks); k++) {
        KnDemo demo = kn_demo;
        demo.scenery = hooks[k];
        Player *player = open_dropped_ball(&demo);
        pictures_in(player, 10);
        /* In each second: the flash, its end, and one for the readouts. */
        assert_int_equal(pictures_in(player, 5), hooks[k] == draw_cloud ? 300 : 15);
        rig_close(player);
    }
}

TEST(a_pointer_over_a_paused_picture_redraws_only_what_responds_to_it)
{
    Player *player = rig_open(&kn_demo);
    kn_key_down(player, ' ');
    kn_pointer_move(player, kn_vec(300, 300));
    assert_int_equal(pictures_in(player, 1), 1);
    const KnVec button = kn_box_centre(player->live.targets.spot[0].box);
    const KnVec path[] = {{310, 280}, button, {320, 290}, {400, 300}};
    for (int k = 0; k < KN_COUNT(path); k++) {
        kn_pointer_move(player, path[k]);
        assert_int_equal(pictures_in(player, 1), k == 1 || k == 2);
    }
    rig_close(player);
}

TEST(slow_motion_moves_between_steps)
{
    Player *player = rig_open(&kn_demo);
    kn_player_change(player, KN_SPEED, 0.01);
    rig_play(player, 0.5, 60);
    assert_int_equal(rig_world(player)->step, 0);
    const KnWorld *shown = kn_moment(&player->app->timeline, player->fraction).world;
    assert_near(shown->body[0].pos.x, -1.5 + 0.3 * 0.005, 1e-9);
    rig_close(player);
}

TEST(too_much_work_slows_down_and_says_so)
{
    Player *player = rig_open(&kn_demo);
    kn_player_change(player, KN_DT, 1e-7);
    kn_player_change(player, KN_SPEED, 1e6);
    rig_play(player, 0.5, 20);
    assert_non_null(player->live.notice);
    assert_true(rig_world(player)->step > 0 && rig_world(player)->t < 1e5);
    rig_close(player);
}

TEST(the_pointer_is_true_after_a_resize_and_a_zoom)
{
    Player *player = rig_open(&kn_demo);
    player->app->timeline.scene.view.width = 1000;
    player->app->timeline.scene.view.height = 400;
    kn_wheel(player, kn_vec(0, 0), 4); /* twice as large: 200 pixels a unit */
    kn_pointer_down(player, kn_vec(700, 100));
    assert_near(rig_world(player)->pointer.pos.x, 1, 1e-9);
    assert_near(rig_world(player)->pointer.pos.y, 0.5, 1e-9);
    rig_close(player);
}

TEST(a_click_stays_a_click_while_the_view_moves)
{
    Player *player = rig_open(&kn_demo);
    kn_key_down(player, '2');
    rig_play(player, 3, 60);
    kn_pointer_down(player, kn_vec(100, 100));
    rig_play(player, 2, 60);
    kn_pointer_up(player, kn_vec(100, 100));
    assert_near(rig_world(player)->body[0].vel.x, 0.3, 0);
    rig_close(player);
}

TEST(a_step_keeps_one_move_and_only_with_the_button_down)
{
    Player *player = rig_open(&kn_demo);
    kn_pointer_move(player, kn_vec(5, 5));
    kn_pointer_down(player, kn_vec(10, 10));
    for (int x = 11; x < 99; x++)
        kn_pointer_move(player, kn_vec(x, 10));
    assert_int_equal(player->app->timeline.scene.event_count, 2);
    rig_close(player);
}

TEST(the_keyboard_can_aim)
{
    Player *player = rig_open(&kn_demo);
    kn_key_down(player, KEY_ENTER);
    for (int i = 0; i < 15; i++) /* ten pixels each, at 150 a unit */
        kn_key_down(player, KEY_UP);
    kn_key_up(player, KEY_ENTER);
    assert_near(rig_world(player)->body[0].vel.x, 0, 1e-9);
    assert_near(rig_world(player)->body[0].vel.y, 1, 1e-9);
    rig_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speed_does_not_depend_on_the_frame_rate),
        cmocka_unit_test(pausing_neither_speeds_up_nor_saves_up),
        cmocka_unit_test(a_suspended_program_does_not_leap),
        cmocka_unit_test(a_paused_player_asks_for_no_picture),
        cmocka_unit_test(a_resting_ball_needs_two_pictures_a_second_and_wakes_at_once),
        cmocka_unit_test(scenery_is_shown_whenever_it_changes),
        cmocka_unit_test(a_pointer_over_a_paused_picture_redraws_only_what_responds_to_it),
        cmocka_unit_test(slow_motion_moves_between_steps),
        cmocka_unit_test(too_much_work_slows_down_and_says_so),
        cmocka_unit_test(the_pointer_is_true_after_a_resize_and_a_zoom),
        cmocka_unit_test(a_click_stays_a_click_while_the_view_moves),
        cmocka_unit_test(a_step_keeps_one_move_and_only_with_the_button_down),
        cmocka_unit_test(the_keyboard_can_aim),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
