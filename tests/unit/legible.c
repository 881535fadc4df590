/* Nothing covers what should be read, in one of the real demos, at many sizes and moments. */
#include "rig.h"
#include "ui/comparisons.h"
#include "ui/layout.h"
#include "ui/vectors.h"

static const struct {
    int width, height;
    double text_scale;
} screens[] = {{600, 600, 1},  {800, 600, 1},   {1280, 720, 1},
               {1280, 720, 2}, {1920, 1080, 1}, {1920, 1080, 2}};

static Player *open_on_screen(int screen, int choice)
{
    Player *player = rig_open(&kn_demo);
    View *view = &player->app->timeline.scene.view;
    view->width = screens[screen].width;
    view->height = screens[screen].height;
    view->text_scale = screens[screen].text_scale;
    if (kn_setting(&kn_demo, 0).choices)
        kn_command(player, '1' + choice);
    return player;
}

static bool is_within(KnBox inner, KnBox outer)
{
    return kn_box_contains(outer, inner.min) && kn_box_contains(outer, inner.max);
}

/* The readouts, the hint, the caption and the rulers each reserve their place. */
static void assert_toolbar_is_clear(Player *player)
{
    const KnCanvas *c = rig_draw(player);
    const KnBox toolbar = player->live.toolbar.box;
    int cards = 0;
    for (int i = 0; i < c->reserved_count; i++) {
        const KnBox box = c->reserved[i].box;
        if (c->reserved[i].moves || (box.min.x == toolbar.min.x && box.max.y == toolbar.max.y))
            continue;
        assert_false(kn_boxes_overlap(box, toolbar));
        cards++;
    }
    assert_true(cards >= 2);
    assert_true(is_within(toolbar, kn_layout(c->font, &player->app->timeline, false).stage));
    assert_true(kn_box_size(rig_find(player, PAUSE, 0)).x >= 14);
}

TEST(the_toolbar_keeps_clear_and_takes_no_room)
{
    for (int screen = 0; screen < KN_COUNT(screens); screen++)
        for (int choice = 0; choice < 3; choice++) {
            Player *player = open_on_screen(screen, choice);
            const Timeline *timeline = &player->app->timeline;
            const KnBox stage = kn_layout(rig_draw(player)->font, timeline, false).stage;
            assert_near(kn_box_size(stage).y, screens[screen].height, 0);
            for (const char *key = "pe\t"; *key; key++) {
                assert_toolbar_is_clear(player);
                kn_command(player, *key);
            }
            assert_toolbar_is_clear(player);
            rig_close(player);
        }
}

TEST(large_text_leaves_a_stage_beside_the_panel_and_the_plots)
{
    Player *player = open_on_screen(3, 0);
    rig_type(player, "eo\t");
    const Layout layout = kn_layout(rig_draw(player)->font, &player->app->timeline, false);
    assert_true(layout.unit > 1.4 * kn_point_size(1280, 720, 1));
    assert_true(kn_box_size(layout.stage).x >= 800 && kn_box_size(layout.stage).y >= 360);
    rig_close(player);
}

/* The canvas is wider than the window, so that it would keep any text that stuck out. */
TEST(the_table_of_the_race_is_whole_in_a_small_window)
{
    Player *player = rig_open(&kn_demo);
    View *view = &player->app->timeline.scene.view;
    rig_type(player, "ax");
    rig_play(player, 3, 10);
    for (view->width = 160; view->width <= 600 && kn_shows(view, EXACT); view->width += 20) {
        KnCanvas *c = rig_draw(player);
        const Layout layout = kn_layout(c->font, &player->app->timeline, false);
        kn_canvas_begin(c, 2 * view->width, view->height, layout.unit, KN_BLACK);
        kn_draw_comparison_scores(c, layout.scores, &player->app->timeline);
        assert_true(c->vertex_count > 500);
        for (size_t i = 0; i < c->vertex_count; i++)
            assert_true(kn_box_contains(layout.scores, kn_vec(c->vertices[i].x, c->vertices[i].y)));
    }
    rig_close(player);
}

/* Draws only the arrows and their labels, and returns how many there are. */
static int check_arrows(Player *player, bool *has_acceleration)
{
    Timeline *timeline = &player->app->timeline;
    KnCanvas *c = player->app->painter.canvas;
    const View *view = &timeline->scene.view;
    const Layout layout = kn_layout(c->font, timeline, false);
    const Moment moment = kn_moment(timeline, 0);
    const Camera stage = kn_stage_camera(&layout, view, &moment);
    const KnBox space = kn_box_inset(layout.stage, 8 * layout.unit, 40 * layout.unit);
    Tags tags = {0};
    kn_canvas_begin(c, view->width, view->height, layout.unit, KN_BLACK);
    kn_draw_vectors(c, &stage, space, moment.world, timeline->run.trace, &tags);
    const int arrows_end = c->reserved_count;
    kn_tags_draw(c, &tags, layout.stage);
    for (int i = 0; i < tags.count; i++) {
        assert_true(kn_box_contains(kn_box_inset(space, -0.01, -0.01), tags.tag[i].at));
        const KnBox label = c->reserved[arrows_end + i].box;
        assert_true(is_within(label, layout.stage));
        for (int k = 0; k < arrows_end + i; k++)
            assert_false(kn_boxes_overlap(label, c->reserved[k].box));
        *has_acceleration = *has_acceleration || strstr(tags.tag[i].text.text, "acceleration");
    }
    return tags.count;
}

TEST(arrows_stay_in_the_picture_and_no_label_lies_on_another_or_on_an_arrow)
{
    int arrows = 0;
    bool has_acceleration = false;
    for (int screen = 0; screen < 4; screen++)
        for (int choice = 0; choice < 2; choice++) {
            Player *player = open_on_screen(screen, choice);
            for (int frame = 0; frame < 40; frame++) {
                if (kn_demo.game && frame % 4 < 2)
                    kn_player_add_input(player, (Event){.kind = frame % 4 ? RELEASE : PRESS});
                rig_play(player, 0.4, 10);
                arrows += check_arrows(player, &has_acceleration);
            }
            rig_close(player);
        }
    assert_true(arrows > 300 && has_acceleration);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_toolbar_keeps_clear_and_takes_no_room),
        cmocka_unit_test(large_text_leaves_a_stage_beside_the_panel_and_the_plots),
        cmocka_unit_test(arrows_stay_in_the_picture_and_no_label_lies_on_another_or_on_an_arrow),
        cmocka_unit_test(the_table_of_the_race_is_whole_in_a_small_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
