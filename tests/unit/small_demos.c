/* One program holds many demos, since nothing but main() names kn_demo. */
#include "app/lessons.h"
#include "diagnose/report.h"
#include "physics/bodies.h"
#include "random_use.h"
#include "sim/descriptor_check.h"
#include "sim/units.h"

static void draw_discs(const KnWorld *w, KnCanvas *c)
{
    for (int i = 0; i < w->count; i++)
        kn_circle(c, w->body[i].pos, w->body[i].radius, KN_WHITE);
}

static KnWorld *world_of(const KnDemo *demo)
{
    double set[KN_SLOTS];
    kn_default_settings(demo, set);
    return kn_world_new(demo, set);
}

static void send(KnWorld *w, EventKind kind, double x, double y)
{
    kn_apply_event(w, &(Event){.kind = kind, .pos = {x, y}});
}

/* ---- A box of discs that can be thrown -------------------------------------------------- */

enum { MASS };

static void configure_table(KnWorld *w)
{
    for (int i = 0; i < w->count; i++)
        w->body[i].radius = 1.5;
    w->body[0].mass = w->set[MASS];
    w->contacts = (KnContacts){
        .box = {{-10, -10}, {10, 10}}, .walls = KN_ALL_WALLS, .restitution = 1, .discs = true};
}

static void start_table(KnWorld *w)
{
    for (int i = 0; i < w->count; i++) {
        w->body[i].pos = kn_polar(6, 2 * KN_PI * i / w->count);
        w->body[i].vel = kn_polar(5, 2 * KN_PI * kn_random(w));
    }
}

static const KnDemo table = {
    .name = "table",
    .settings = (const KnSetting[]){{"mass", 2, "of the first", .range = {0.5, 8}}, {0}},
    .bodies = 6,
    .configure = configure_table,
    .start = start_table,
    .release = kn_throw,
    .draw = draw_discs,
};

TEST(random_use_replays_with_discs_that_collide)
{
    const Tally tally = check_random_use(&table);
    assert_true(tally.events > 200);
    assert_true(tally.after_disc_contact > 20);
}

TEST(a_grab_carries_the_nearest_body_and_throws_it_as_the_pointer_moved)
{
    KnDemo demo = table;
    demo.press = demo.move = kn_grab;
    KnWorld *w = world_of(&demo);
    send(w, PRESS, -5, 0);
    assert_true(w->body[3].held && !w->body[0].held);
    for (int step = 1; step <= 6; step++) {
        kn_step(w);
        send(w, MOVE, -5 + 0.1 * step, 0);
    }
    send(w, RELEASE, -4.4, 0);
    assert_false(w->body[3].held);
    assert_near(w->body[3].vel.x, 0.1 * 60, 1e-9);
    kn_world_free(w);
}

static void launch_nearest(KnWorld *w)
{
    kn_launch_aimed(w, w->pointer.body);
}

TEST(each_body_remembers_its_own_aim)
{
    KnDemo demo = table;
    demo.release = launch_nearest;
    demo.state_size = 3; /* the aims lie after the state, whatever its size */
    KnWorld *w = world_of(&demo);
    const KnVec other = w->body[3].vel;
    send(w, PRESS, 6, 0);
    send(w, RELEASE, 6, 2);
    w->body[0].vel = kn_vec(9, 9);
    memset(kn_state(w), 0xff, demo.state_size);
    KnWorld *copy = kn_world_clone(w);
    send(copy, PRESS, 6, 0);
    send(copy, RELEASE, 6, 0);
    assert_near(kn_length(kn_sub(copy->body[0].vel, kn_vec(0, 2))), 0, 0);
    assert_near(kn_length(kn_sub(kn_last_aim(copy, 3), other)), 0, 0);
    kn_world_free(copy);
    kn_world_free(w);
}

/* ---- A falling stone, with a mistake of its own for --check to suspect ------------------- */

enum { WEIGHT };

static void stone_forces(const KnWorld *w, int index, KnForces *sum)
{
    kn_force(sum, "weight", kn_vec(0, (kn_choice(w, WEIGHT) ? 10 : -10) * w->body[index].mass));
}

static KnBox stone_camera(const KnWorld *w)
{
    return kn_box_around(w->body[0].pos, kn_vec(1, 1));
}

static int stone_steps;

static void count_step(KnWorld *w)
{
    (void)w;
    stone_steps++;
}

static const KnDemo stone = {
    .name = "stone",
    .settings = (const KnSetting[]){{"weight", 0, "which way", .choices = "down|up", .method = true,
                                     .mistakes = "|the sign of g is wrong"},
                                    {0}},
    .lessons = (const KnLesson[]){{.name = "theirs", .owner = "table"},
                                  {.name = "slow", .scene = "[settings]\ndt = 1/8"},
                                  {0}},
    .forces = stone_forces,
    .after_step = count_step,
    .camera = stone_camera,
    .draw = draw_discs,
};

TEST(two_demos_step_side_by_side)
{
    KnWorld *discs = world_of(&table);
    KnWorld *falling = world_of(&stone);
    const double energy = kn_kinetic_energy(discs);
    for (int i = 0; i < 600; i++)
        assert_true(kn_step(discs) == STEPPED && kn_step(falling) == STEPPED);
    assert_near(kn_kinetic_energy(discs), energy, 1e-9);
    assert_near(falling->body[0].pos.y, -10 * 10 * 10 / 2.0, 1e-9);
    kn_world_free(discs);
    kn_world_free(falling);
}

TEST(a_step_moves_no_camera_but_the_timeline_does)
{
    Player *player = rig_open(&stone);
    KnWorld *alone = kn_world_clone(rig_world(player));
    for (int i = 0; i < 60; i++)
        kn_step(alone);
    kn_player_seek(player, 60);
    assert_near(kn_distance_between(alone, rig_world(player)), 0, 0);
    assert_near(kn_read_private(alone)->view.max.y, 1, 0);
    assert_true(kn_read_private(rig_world(player))->view.max.y < -3);
    kn_world_free(alone);
    rig_close(player);
}

TEST(drawing_steps_no_world_and_a_click_draws_nothing)
{
    Player *player = rig_open(&stone);
    Timeline *timeline = &player->app->timeline;
    KnCanvas *c = player->app->painter.canvas;
    for (const char *key = "vexao\t"; *key; key++)
        kn_command(player, *key);
    kn_update_comparisons(timeline, HUGE_VAL);
    const Moment moment = kn_moment(timeline, 0.5);
    assert_true(moment.world->body[0].pos.y < 0);
    stone_steps = 0;
    kn_draw_picture(c, timeline, &moment, &player->live);
    assert_int_equal(stone_steps, 0);

    const size_t drawn = c->vertex_count;
    kn_pointer_down(player, kn_vec(100, 100));
    kn_pointer_up(player, kn_vec(100, 100));
    assert_int_equal(timeline->scene.event_count, 2);
    assert_true(drawn > 0 && c->vertex_count == drawn);
    rig_close(player);
}

TEST(check_names_a_mistake_in_the_demos_own_words)
{
    char rising[] = "t,y\n0,0\n1,5\n2,20\n";
    char said[1024] = "";
    FILE *in = fmemopen(rising, strlen(rising), "r");
    FILE *out = fmemopen(said, sizeof said, "w");
    Scene scene;
    Table theirs;
    Verdict verdict;
    Error error;
    kn_scene_init(&scene, &stone);
    assert_true(kn_table_read(kn_column_names(&stone).text, in, "rising", &theirs, &error));
    const Evidence evidence = kn_gather_evidence(&theirs, &scene, 1e-4);
    assert_true(kn_reach_verdict(&evidence, &verdict, &error));
    kn_print_verdict(out, &evidence, &verdict);
    fclose(in);
    fclose(out);
    assert_non_null(strstr(said, "--weight up: the sign of g is wrong\n"));
    kn_table_free(&theirs);
}

TEST(a_demo_can_list_its_lessons_by_hand)
{
    Scene scene;
    Error error;
    kn_scene_init(&scene, &stone);
    assert_true(kn_read_named_lesson(&scene, "Slow", &error));
    assert_near(scene.set[KN_DT], 0.125, 0);
    assert_false(kn_read_named_lesson(&scene, "theirs", &error));
    assert_non_null(strstr(error.text, "for the demo 'table'"));
    assert_false(kn_read_named_lesson(&scene, "slwo", &error));
    assert_non_null(strstr(error.text, "slow"));
}

/* ---- Crowds with something missing ------------------------------------------------------ */

static int a_thousand(const double *set)
{
    (void)set;
    return 1000;
}

static void assert_blames(KnDemo demo, const char *missing, const char *not_missing)
{
    Error error;
    assert_false(kn_check_descriptor(&demo, &error));
    assert_non_null(strstr(error.text, missing));
    assert_null(strstr(error.text, not_missing));
    assert_null(strstr(error.text, ".bodies"));
}

TEST(a_crowd_is_told_just_what_it_lacks)
{
    KnDemo crowd = {.name = "crowd", .crowd = true, .bodies = 1000, .draw = draw_discs};
    assert_blames(crowd, ".count and .step", ".draw");
    crowd.step = count_step;
    assert_blames(crowd, ".count", ".step");
    crowd.count = a_thousand;
    Error error;
    assert_true(kn_check_descriptor(&crowd, &error));
    crowd.step = NULL;
    assert_blames(crowd, ".step", ".count");
}

/* ---- An ion, in real units ---------------------------------------------------------------- */

static void start_ion(KnWorld *w)
{
    w->body[0] = (KnBody){.vel = {1000, 0}, .mass = 4e-26};
}

static size_t glyphs_in_hud(KnDemo demo)
{
    Player *player = rig_open(&demo);
    const KnCanvas *c = player->app->painter.canvas;
    draw_now(player->app->painter.canvas, &player->app->timeline);
    size_t vertices = 0;
    for (size_t i = 0; i < c->shape_count; i++)
        vertices += c->shapes[i].kind == GLYPHS ? c->shapes[i].count : 0;
    rig_close(player);
    return vertices / 6;
}

TEST(tiny_steps_are_allowed_and_tiny_readouts_are_not_taken_for_zero)
{
    KnDemo ion = {.name = "ion", .dt = 1e-9, .speed = 1e-6, .start = start_ion, .draw = draw_discs};
    Error error;
    assert_true(kn_check_descriptor(&ion, &error));
    assert_string_equal(kn_time_text(&ion, 2.5e-6).text, "0.0000025 s");
    const size_t plain = glyphs_in_hud(ion);
    ion.units.energy = "J";
    assert_int_equal(glyphs_in_hud(ion) - plain, strlen("2e-20J") - strlen("0"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_use_replays_with_discs_that_collide),
        cmocka_unit_test(a_grab_carries_the_nearest_body_and_throws_it_as_the_pointer_moved),
        cmocka_unit_test(each_body_remembers_its_own_aim),
        cmocka_unit_test(two_demos_step_side_by_side),
        cmocka_unit_test(a_step_moves_no_camera_but_the_timeline_does),
        cmocka_unit_test(drawing_steps_no_world_and_a_click_draws_nothing),
        cmocka_unit_test(check_names_a_mistake_in_the_demos_own_words),
        cmocka_unit_test(a_demo_can_list_its_lessons_by_hand),
        cmocka_unit_test(a_crowd_is_told_just_what_it_lacks),
        cmocka_unit_test(tiny_steps_are_allowed_and_tiny_readouts_are_not_taken_for_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
