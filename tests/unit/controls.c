/* The toolbar, the menus and the keys, with bounce. */
#include "rig.h"
#include "sim/row.h"
#include "ui/layout.h"

enum { Y_COLUMN = FIRST_BODY_COLUMN + 1, VX_COLUMN, ENERGY_COLUMN = 8 };

static const KnLesson lessons[] = {
    {.name = "last", .scene = "[settings]\nvy = 3"},
    {.name = "second", .scene = "[scene]\norder = 2\ntitle = Two\n[settings]\nvy = 2"},
    {.name = "theirs", .owner = "another"},
    {.name = "first", .scene = "[scene]\norder = 1\ntitle = One\n[settings]\nvy = 1"},
    {0},
};

static Player *open_with_lessons(void)
{
    static KnDemo demo;
    demo = kn_demo;
    demo.lessons = lessons;
    return rig_open(&demo);
}

static View *view_of(Player *player)
{
    return &player->app->timeline.scene.view;
}

TEST(the_buttons_pause_step_and_restart_and_none_throws_the_ball)
{
    Player *player = rig_open(&kn_demo);
    rig_play(player, 1, 60);
    rig_click(player, PAUSE, 0);
    const int64_t step = rig_world(player)->step;
    rig_play(player, 1, 60);
    rig_click(player, STEP_FORWARD, 0);
    rig_click(player, STEP_FORWARD, 0);
    rig_click(player, STEP_BACK, 0);
    assert_int_equal(rig_world(player)->step, step + 1);
    kn_pointer_down(player, kn_add(player->live.toolbar.box.min, kn_vec(1, 1)));
    assert_int_equal(player->app->timeline.scene.event_count, 0);
    rig_click(player, RESTART, 0);
    assert_int_equal(rig_world(player)->step, 0);
    rig_close(player);
}

TEST(every_button_has_its_key_in_a_tooltip)
{
    static const Command commands[] = {{PAUSE, 0},
                                       {STEP_BACK, 0},
                                       {STEP_FORWARD, 0},
                                       {RESTART, 0},
                                       {TOGGLE_OVERLAY, PANEL},
                                       {OPEN_MENU, OVERLAY_MENU},
                                       {OPEN_MENU, LESSON_MENU},
                                       {TOGGLE_OVERLAY, HELP}};
    static const char *const tooltips[] = {
        "pause|key: Space, P", "step back|key: ,", "step forward|key: .", "restart|key: R",
        "settings|key: Tab",   "overlays|key: Y",  "lessons|key: L",      "help|key: H, F1"};
    Player *player = open_with_lessons();
    for (int i = 0; i < KN_COUNT(commands); i++) {
        const KnBox box = rig_find(player, commands[i].action, commands[i].which);
        assert_string_equal(rig_hover(player, kn_box_centre(box)), tooltips[i]);
    }
    assert_string_equal(rig_hover(player, kn_vec(300, 300)), "");
    rig_close(player);
}

TEST(a_hidden_toolbar_lets_a_click_through)
{
    Player *player = rig_open(&kn_demo);
    const KnVec button = kn_box_centre(rig_find(player, PAUSE, 0));
    rig_type(player, "b");
    rig_draw(player);
    kn_pointer_down(player, button);
    assert_true(rig_world(player)->pointer.down && !player->live.paused);
    rig_close(player);
}

TEST(lessons_are_listed_by_title_in_their_order_and_lead_on)
{
    Player *player = open_with_lessons();
    assert_true(kn_box_is_empty(rig_find(player, NEXT_LESSON, 0)));
    rig_click(player, OPEN_MENU, LESSON_MENU);
    assert_string_equal(player->live.menu.entry[1].text, "Two");
    rig_choose(player, "One");
    for (int vy = 1; vy < 3; vy++) {
        assert_near(rig_world(player)->body[0].vel.y, vy, 0);
        rig_click(player, NEXT_LESSON, 0);
    }
    assert_true(kn_box_is_empty(rig_find(player, NEXT_LESSON, 0)));
    rig_type(player, "n");
    assert_near(rig_world(player)->body[0].vel.y, 3, 0);
    assert_non_null(strstr(player->live.notice, "last lesson"));
    rig_close(player);
}

TEST(escape_closes_one_thing_at_a_time_and_quits_last)
{
    Player *player = rig_open(&kn_demo);
    const View *view = view_of(player);
    rig_type(player, "f\thy\33");
    assert_true(player->live.menu.kind == NO_MENU && view->show[HELP]);
    rig_type(player, "\33");
    assert_true(!view->show[HELP] && view->show[PANEL]);
    rig_type(player, "\33");
    assert_true(!view->show[PANEL] && player->full_screen);
    rig_type(player, "\33");
    assert_true(!player->full_screen && !player->quit);
    rig_type(player, "\33");
    assert_true(player->quit);
    rig_close(player);
}

TEST(a_held_key_switches_once_but_steps_again_and_again)
{
    Player *player = rig_open(&kn_demo);
    for (const char *key = "t.]"; *key; key++) {
        kn_key_down(player, *key);
        for (int i = 0; i < 3; i++)
            kn_key_repeat(player, *key);
    }
    assert_false(view_of(player)->show[TRAIL]);
    assert_int_equal(rig_world(player)->step, 4);
    assert_near(rig_world(player)->set[KN_SPEED], 64, 0);
    rig_close(player);
}

TEST(plus_and_minus_size_the_text_within_limits)
{
    Player *player = rig_open(&kn_demo);
    rig_type(player, "++==");
    assert_near(view_of(player)->text_scale, 2, 0);
    rig_type(player, "+-++++++++");
    assert_near(view_of(player)->text_scale, 4, 0);
    rig_type(player, "--------------------");
    assert_near(view_of(player)->text_scale, 0.5, 0);
    rig_close(player);
}

static int entries_in_sight(Player *player)
{
    const KnBox picture = {{0, 0}, {view_of(player)->width, view_of(player)->height}};
    int count = 0;
    for (int i = 0; i < player->live.menu.count; i++) {
        const KnBox box = rig_find(player, CHOOSE_ENTRY, i);
        count += !kn_box_is_empty(box) && kn_box_contains(picture, box.min) &&
                 kn_box_contains(picture, box.max);
    }
    return count;
}

TEST(the_menu_fits_600_pixels_from_any_corner_and_scrolls_in_less)
{
    Player *player = open_with_lessons();
    const Menu *menu = &player->live.menu;
    kn_right_button_down(player, kn_vec(595, 595));
    kn_right_button_up(player, kn_vec(595, 595));
    assert_true(menu->count > 15 && entries_in_sight(player) == menu->count);
    view_of(player)->height = 150;
    assert_true(entries_in_sight(player) < menu->count);
    kn_wheel(player, kn_vec(0, 0), -100);
    rig_choose(player, "quit");
    assert_true(player->quit);
    rig_close(player);
}

TEST(a_click_beside_a_menu_only_closes_it)
{
    Player *player = rig_open(&kn_demo);
    rig_type(player, "y");
    rig_choose(player, "vectors");
    assert_true(view_of(player)->show[VECTORS] && player->live.menu.kind == OVERLAY_MENU);
    kn_pointer_down(player, kn_vec(20, 400));
    assert_true(player->live.menu.kind == NO_MENU && !rig_world(player)->pointer.down);
    rig_close(player);
}

TEST(a_menu_works_by_the_arrows_and_by_a_drag)
{
    Player *player = rig_open(&kn_demo);
    rig_type(player, "k\4\4\4\r\33");
    assert_int_equal(view_of(player)->theme, DARK_THEME);
    kn_right_button_down(player, kn_vec(50, 50));
    assert_string_equal(player->live.menu.entry[3].text, "pause");
    kn_right_button_up(player, kn_box_centre(rig_find(player, CHOOSE_ENTRY, 3)));
    assert_true(player->live.paused);
    rig_close(player);
}

TEST(columns_are_picked_from_a_list_or_by_their_readout)
{
    Player *player = rig_open(&kn_demo);
    const View *view = view_of(player);
    rig_click(player, TOGGLE_PLOT, ENERGY_COLUMN);
    assert_true(view->plot_count == 1 && view->plot[0] == ENERGY_COLUMN);
    rig_click(player, OPEN_MENU, PLOT_MENU);
    static const char *const names[] = {"x", "y", "vx", "vy", "y"};
    for (int i = 0; i < KN_COUNT(names); i++)
        rig_choose(player, names[i]);
    assert_true(view->plot_count == 3 && !kn_is_plotted(view, ENERGY_COLUMN) &&
                !kn_is_plotted(view, Y_COLUMN));
    rig_choose(player, "against");
    rig_choose(player, "vx");
    assert_int_equal(view->plot_against, VX_COLUMN);
    rig_close(player);
}

static double value_after(const char *text, const char *name)
{
    assert_non_null(strstr(text, name));
    return strtod(strstr(text, name) + strlen(name), NULL);
}

/* The first flight is y = -1.5 + 0.75 t - 0.1 t^2, and the plot is switched on only after it. */
TEST(the_pointer_reads_true_values_off_any_plot)
{
    Player *player = rig_open(&kn_demo);
    const Timeline *timeline = &player->app->timeline;
    kn_player_seek(player, 700);
    rig_type(player, "e");
    kn_toggle_plot(view_of(player), Y_COLUMN);
    const KnBox plots = kn_layout(player->app->painter.canvas->font, timeline, true).plots;
    double last_t = 0;
    for (int x = 350; x < 430; x += 20) {
        const char *reading = rig_hover(player, kn_vec(x, kn_box_centre(plots).y));
        const double t = value_after(reading, "t = ");
        assert_near(value_after(reading, "|y = "), -1.5 + 0.75 * t - 0.1 * t * t, 1e-4);
        assert_true(t > last_t);
        last_t = t;
    }
    const char *reading = rig_hover(player, kn_vec(100, kn_box_centre(plots).y));
    assert_near(value_after(reading, "total = "), (0.3 * 0.3 + 0.75 * 0.75) / 2, 1e-5);
    rig_close(player);
}

TEST(a_second_click_in_the_same_place_means_the_same_control)
{
    Player *player = open_with_lessons();
    rig_type(player, "n");
    const KnVec next = kn_box_centre(rig_find(player, NEXT_LESSON, 0));
    for (int click = 0; click < 3;
         click++) { /* the last lesson has no heading, and no such button */
        kn_pointer_down(player, next);
        kn_pointer_up(player, next);
        rig_draw(player);
    }
    assert_true(player->lesson == 2 && player->app->timeline.scene.event_count == 0);

    rig_click(player, OPEN_MENU, LOOK_MENU);
    const KnVec larger = kn_box_centre(rig_find(player, CHOOSE_ENTRY, THEME_COUNT));
    for (int click = 0; click < 4; click++) {
        kn_pointer_down(player, larger);
        rig_draw(player);
    }
    assert_true(view_of(player)->text_scale == 2 && view_of(player)->theme == OWN_THEME);
    rig_close(player);
}

TEST(beside_the_plots_larger_text_never_makes_the_readouts_smaller)
{
    Player *player = open_with_lessons();
    view_of(player)->width = 1280;
    view_of(player)->height = 720;
    rig_type(player, "nex");
    double height = kn_box_size(rig_find(player, TOGGLE_PLOT, ENERGY_COLUMN)).y;
    for (int press = 0; press < 8; press++) {
        rig_type(player, "+");
        const double larger = kn_box_size(rig_find(player, TOGGLE_PLOT, ENERGY_COLUMN)).y;
        assert_true(larger >= height - 1e-9);
        height = larger;
    }
    assert_non_null(strstr(player->live.notice, "no more fits"));
    rig_type(player, "-");
    assert_true(kn_box_size(rig_find(player, TOGGLE_PLOT, ENERGY_COLUMN)).y < height);
    rig_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_buttons_pause_step_and_restart_and_none_throws_the_ball),
        cmocka_unit_test(every_button_has_its_key_in_a_tooltip),
        cmocka_unit_test(a_hidden_toolbar_lets_a_click_through),
        cmocka_unit_test(lessons_are_listed_by_title_in_their_order_and_lead_on),
        cmocka_unit_test(escape_closes_one_thing_at_a_time_and_quits_last),
        cmocka_unit_test(a_held_key_switches_once_but_steps_again_and_again),
        cmocka_unit_test(plus_and_minus_size_the_text_within_limits),
        cmocka_unit_test(the_menu_fits_600_pixels_from_any_corner_and_scrolls_in_less),
        cmocka_unit_test(a_click_beside_a_menu_only_closes_it),
        cmocka_unit_test(a_menu_works_by_the_arrows_and_by_a_drag),
        cmocka_unit_test(columns_are_picked_from_a_list_or_by_their_readout),
        cmocka_unit_test(the_pointer_reads_true_values_off_any_plot),
        cmocka_unit_test(a_second_click_in_the_same_place_means_the_same_control),
        cmocka_unit_test(beside_the_plots_larger_text_never_makes_the_readouts_smaller),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
