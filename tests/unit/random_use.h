/* Whatever a person does, the recording gives the same world and the same picture. */
#ifndef KN_RANDOM_USE_H
#define KN_RANDOM_USE_H

#include <string.h>

#include "base/random.h"
#include "formats/scene_file.h"
#include "rig.h"
#include "sim/row.h"
#include "sim/world.h"
#include "ui/slider.h"

static inline int pick(uint64_t *seed, int count)
{
    return (int)(kn_next_random(seed) * count);
}

static inline void change_a_setting(Player *player, uint64_t *seed)
{
    const KnDemo *demo = player->app->demo;
    const double *set = rig_world(player)->set;
    const int slot = pick(seed, KN_SLOTS);
    const KnSetting s = kn_setting(demo, slot);
    if (!s.name || slot == KN_SPEED || (s.restarts && pick(seed, 4)))
        return;
    kn_player_change(player, slot,
                     s.choices ? kn_slider_nudge(demo, set, slot, 1)
                               : kn_slider_value(demo, set, slot, 0.6 * kn_next_random(seed)));
}

static inline void use_own_key(Player *player, uint64_t *seed)
{
    if (!player->app->demo->keys)
        return;
    const int arrow = KEY_LEFT + pick(seed, 3);
    if (pick(seed, 2))
        kn_key_down(player, arrow);
    else
        kn_key_up(player, arrow);
}

static inline void do_something(Player *player, uint64_t *seed)
{
    const Timeline *timeline = &player->app->timeline;
    KnVec pixel = {pick(seed, 300), 0};
    pixel.y = pick(seed, 300);
    switch (pick(seed, 12)) {
    case 0:
        if (player->button_down)
            kn_pointer_up(player, pixel);
        else
            kn_pointer_down(player, pixel);
        break;
    case 1:
    case 2:
        use_own_key(player, seed);
        kn_pointer_move(player, pixel);
        break;
    case 3:
        kn_player_seek(player, (int64_t)((double)timeline->end * sqrt(kn_next_random(seed))));
        break;
    case 4:
        kn_command(player, ",,[]vexaotd"[pick(seed, 11)]);
        kn_toggle_plot(&player->app->timeline.scene.view,
                       pick(seed, kn_column_count(player->app->demo)));
        break;
    case 5:
    case 6:
    case 7:
        change_a_setting(player, seed);
        break;
    case 8:
        kn_update_comparisons(&player->app->timeline, HUGE_VAL);
        break;
    default:
        for (int steps = pick(seed, pick(seed, 2) ? 3 : 300); steps > 0; steps--)
            kn_timeline_step(&player->app->timeline, NULL);
    }
}

static inline void reopen(const Timeline *timeline, Timeline *again)
{
    Buffer text = {0};
    kn_scene_write(&timeline->scene, &text);
    Error error;
    kn_scene_init(&again->scene, timeline->scene.demo);
    if (!kn_scene_read(&again->scene, text.bytes, text.size, "recording", &error))
        fail_msg("%s", error.text);
    free(text.bytes);
    kn_timeline_open(again, FOR_PICTURES);
    kn_timeline_seek(again, timeline->run.world->step);
}

static inline void assert_same_rows(const KnWorld *a, const KnWorld *b)
{
    Row rows[2];
    kn_measure_row(a, &rows[0]);
    kn_measure_row(b, &rows[1]);
    for (int i = 0; i < kn_column_count(a->demo); i++)
        if (!isnan(rows[0].value[i]))
            assert_near(rows[0].value[i], rows[1].value[i], 0);
}

static inline void draw_now(KnCanvas *c, Timeline *timeline)
{
    kn_update_comparisons(timeline, HUGE_VAL);
    const Moment moment = kn_moment(timeline, 0);
    kn_draw_picture(c, timeline, &moment, NULL);
}

/* Both on one canvas, so that the glyphs lie at the same places in its atlas. */
static inline void assert_same_pictures(KnCanvas *c, Timeline *a, Timeline *b)
{
    draw_now(c, a);
    const size_t size = c->vertex_count * sizeof(Vertex);
    void *first = memcpy(kn_allocate(size, 1), c->vertices, size);
    draw_now(c, b);
    assert_int_equal(c->vertex_count * sizeof(Vertex), size);
    assert_true(memcmp(first, c->vertices, size) == 0);
    free(first);
}

/* What the trials came to, so that a test can see that they were not idle. */
typedef struct Tally {
    size_t events;
    int after_disc_contact; /* replays whose last impact was between two bodies */
    bool has_discs;         /* in some of them, bodies could hit one another */
} Tally;

/* The trials take turns with the first setting's choices, which may bring more bodies. */
static inline Tally check_random_use(const KnDemo *demo)
{
    Tally tally = {0};
    const int choices = kn_list_count(kn_setting(demo, 0).choices);
    for (uint64_t trial = 1; trial <= 25; trial++) {
        uint64_t seed = trial;
        Player *player = rig_open(demo);
        Timeline *timeline = &player->app->timeline;
        if (choices > 0)
            kn_player_change(player, 0, (double)(trial % (uint64_t)choices));
        for (int round = 0; round < 4; round++) {
            for (int i = 0; i < 30; i++)
                do_something(player, &seed);
            Timeline *again = kn_allocate(1, sizeof *again);
            reopen(timeline, again);
            assert_same_rows(timeline->run.world, again->run.world);
            assert_same_rows(kn_run_row(&timeline->run), kn_run_row(&again->run));
            assert_same_pictures(player->app->painter.canvas, timeline, again);
            tally.events += timeline->scene.event_count;
            const KnImpact last = kn_read_private(again->run.world)->last_impact;
            tally.has_discs = tally.has_discs || again->run.world->contacts.discs;
            tally.after_disc_contact += last.other > last.body;
            kn_timeline_close(again);
            free(again);
        }
        rig_close(player);
    }
    return tally;
}

#endif
