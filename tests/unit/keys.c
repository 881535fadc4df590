/* A demo's own keys, from the keyboard to the recording. */
#include "random_use.h"
#include "sim/descriptor_check.h"

enum { JUMP, FIRE, VOLLEY };
static const KnKey keys[] = {
    [JUMP] = {"up", "jump"}, [FIRE] = {"space", "fire"}, [VOLLEY] = {"v", "volley"}, {0}};

static void forces(const KnWorld *w, int index, KnForces *sum)
{
    (void)index;
    kn_force(sum, "push", kn_vec(0, w->key[JUMP]));
}

static void count_shots(KnWorld *w, int key)
{
    w->impacts += key == FIRE;
}

static void draw(const KnWorld *w, KnCanvas *c)
{
    kn_circle(c, w->body[0].pos, 1, KN_RED);
}

static const KnDemo game = {
    .name = "game", .keys = keys, .forces = forces, .key_down = count_shots, .draw = draw};

TEST(a_held_key_acts_all_the_while_and_its_hook_once)
{
    Player *player = rig_open(&game);
    kn_key_down(player, KEY_UP);
    kn_key_down(player, ' ');
    kn_player_seek(player, 60);
    kn_key_repeat(player, ' ');
    kn_key_up(player, KEY_UP);
    kn_player_seek(player, 120);
    assert_near(rig_world(player)->body[0].vel.y, 1, 1e-12);
    assert_int_equal(rig_world(player)->impacts, 1);
    assert_int_equal(player->app->timeline.scene.event_count, 3);
    rig_close(player);
}

TEST(they_win_over_the_librarys_keys_unless_the_panel_or_a_menu_is_open)
{
    Player *player = rig_open(&game);
    const Scene *scene = &player->app->timeline.scene;
    rig_type(player, "v \3");
    assert_false(scene->view.show[VECTORS] || player->live.paused || player->live.has_crosshair);
    assert_int_equal(scene->event_count, 3);

    rig_type(player, "\t");
    kn_key_up(player, 'v'); /* it went down before the panel opened, and must not stick */
    assert_false(rig_world(player)->key[VOLLEY]);
    rig_type(player, "v\ty\3");
    assert_true(scene->view.show[VECTORS] && player->live.menu.selected >= 0);
    assert_int_equal(scene->event_count, 4);
    rig_close(player);
}

TEST(no_key_stays_down_after_a_rewind_or_a_lost_focus)
{
    Player *player = rig_open(&game);
    kn_key_down(player, KEY_UP);
    kn_player_seek(player, 60);
    kn_key_up(player, KEY_UP);
    kn_player_seek(player, 30);
    assert_true(rig_world(player)->key[JUMP]);
    kn_key_down(player, ' '); /* this drops the recorded release */
    assert_true(!rig_world(player)->key[JUMP] && rig_world(player)->key[FIRE]);
    kn_let_go(player);
    assert_false(rig_world(player)->key[FIRE]);
    rig_close(player);
}

TEST(a_key_that_is_held_through_a_restart_acts_again)
{
    Player *player = rig_open(&game);
    rig_type(player, "\3r");
    assert_false(rig_world(player)->key[JUMP]);
    kn_key_repeat(player, KEY_UP);
    assert_true(rig_world(player)->key[JUMP]);
    rig_close(player);
}

TEST(help_lists_them_first_and_offers_no_key_that_they_have_taken)
{
    KeyHelp lines[MAX_KEY_LINES];
    const int count = kn_list_keys(&game, lines);
    assert_string_equal(lines[FIRE].label.text, "Space");
    assert_string_equal(lines[FIRE].does, "fire");
    assert_string_equal(lines[3].label.text, "P");
    for (int i = 3; i < count; i++)
        assert_false(strstr(lines[i].does, "vectors") || strstr(lines[i].does, "crosshair"));
}

TEST(a_key_that_cannot_work_is_refused)
{
    static const char *const names[] = {"tab", "Up", "-", "", "v"};
    for (int i = 0; i < KN_COUNT(names); i++) {
        KnDemo demo = game;
        demo.keys = (const KnKey[]){{"v", ""}, {names[i], ""}, {0}};
        Error error;
        assert_false(kn_check_descriptor(&demo, &error));
        assert_non_null(strstr(error.text, i < 4 ? "there is no key" : "twice"));
    }
}

TEST(random_use_always_replays)
{
    assert_true(check_random_use(&game).events > 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_key_acts_all_the_while_and_its_hook_once),
        cmocka_unit_test(they_win_over_the_librarys_keys_unless_the_panel_or_a_menu_is_open),
        cmocka_unit_test(no_key_stays_down_after_a_rewind_or_a_lost_focus),
        cmocka_unit_test(a_key_that_is_held_through_a_restart_acts_again),
        cmocka_unit_test(help_lists_them_first_and_offers_no_key_that_they_have_taken),
        cmocka_unit_test(a_key_that_cannot_work_is_refused),
        cmocka_unit_test(random_use_always_replays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
