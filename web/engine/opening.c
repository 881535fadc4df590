/* From a link or a file to a scene that plays. */
#include "app/load.h"
#include "engine.h"
#include "formats/scene_file.h"
#include "host.h"
#include "sim/world.h"

enum { MOST_FLAGS = 100 };

/* Takes the scene in place of the one that is playing. */
static void play(Scene scene, bool plays_on)
{
    Timeline *timeline = &kn_host.app.timeline;
    kn_timeline_close(timeline);
    kn_host.scene_width = scene.view.width;
    kn_host.scene_height = scene.view.height;
    /* The way to a pause may be long, so the frames go there bit by bit. */
    kn_host.goal = scene.paused ? scene.steps : -1;
    const bool paused = scene.paused && !plays_on;
    scene.paused = false;
    kn_deal_new_game(&scene);
    *timeline = (Timeline){.scene = scene};
    kn_view_for_stage();
    kn_timeline_open(timeline, FOR_REWINDING);

    Player *player = &kn_host.player;
    kn_player_start(player, &kn_host.app, 0);
    kn_player_pause(player, paused);
    player->live.toolbar.is_hidden = true;
    const char *warning = kn_read_private(timeline->run.world)->start_warning;
    if (warning) {
        kn_player_notify(player, "%s", warning);
        kn_print_error("warning: %s", warning); /* this stays, under the editor */
    }
}

static bool check_flags_suit_page(const Options *options, Error *error)
{
    static const bool suits_page[FLAG_COUNT] = {
        [FLAG_STEPS] = true, [FLAG_TIME] = true,         [FLAG_LOAD] = true, [FLAG_SWEEP] = true,
        [FLAG_SIZE] = true,  [FLAG_TEXT_SCALE] = true,   [FLAG_SHOW] = true, [FLAG_BARE] = true,
        [FLAG_PLOT] = true,  [FLAG_PLOT_AGAINST] = true, [FLAG_THEME] = true};
    for (int flag = 0; flag < FLAG_COUNT; flag++)
        if (options->flag[flag] && !suits_page[flag])
            return KN_FAIL(error, "--%s works only on the command line", kn_flag_name((Flag)flag));
    return true;
}

static bool read_flags(char *flags, Options *options, Error *error)
{
    char program[] = "page";
    char *words[MOST_FLAGS + 2] = {program};
    int count = 1;
    for (char *word; (word = kn_next_word(&flags, "\n"));) {
        if (count > MOST_FLAGS)
            return KN_FAIL(error, "it has more than %d parts", MOST_FLAGS);
        words[count++] = word;
    }
    return kn_read_options(&kn_host.demo, count, words, options, error) &&
           check_flags_suit_page(options, error);
}

/* The scene that the flags are laid over: a file's, a lesson's, or that of the page itself. */
static bool read_base(Scene *scene, const char *text, size_t size, const char *name,
                      const char *lesson, Error *error)
{
    if (*name)
        return kn_scene_read(scene, text, size, name, error);
    if (lesson)
        return kn_read_named_lesson(scene, lesson, error);
    kn_browser_settings(scene->demo, scene->set);
    return true;
}

const Reply *kn_page_open(char *flags, const char *text, size_t size, const char *name,
                          bool plays_on)
{
    Options options;
    Scene scene;
    Error error;
    kn_scene_init(&scene, &kn_host.demo);
    if (!read_flags(flags, &options, &error) ||
        !read_base(&scene, text, size, name, options.flag[FLAG_LOAD], &error) ||
        !kn_apply_flags(&options, &scene, &error)) {
        kn_scene_free(&scene);
        return kn_reply_error(&error);
    }
    if (options.flag[FLAG_STEPS] || options.flag[FLAG_TIME])
        scene.paused = true;
    play(scene, plays_on);
    kn_reply_begin();
    return kn_reply_end();
}
