/* The run so far as a scene, a picture or a table. Each is what the demo's flags would write. */
#include "app/sweeping.h"
#include "engine.h"
#include "formats/csv_file.h"
#include "host.h"
#include "picture.h"

/* A spreadsheet holds about a million rows, and a phone has little memory. */
enum { MOST_ROWS = 200000 };

const Reply *kn_page_recording(bool paused)
{
    kn_reply_begin();
    kn_reply_switch("isPlaying", !kn_host.player.live.paused);
    kn_view_for_saving();
    kn_write_recording(&kn_host.app.timeline.scene, kn_intended_step(), paused, kn_reply_file());
    kn_view_for_stage();
    return kn_reply_end();
}

const Reply *kn_page_screenshot(void)
{
    App *app = &kn_host.app;
    kn_reply_begin();
    kn_view_for_saving();
    kn_draw_screenshot(app->painter.canvas, &app->timeline);
    kn_reply_picture(app->painter.canvas);
    const Buffer scene = kn_screenshot_scene(&app->timeline);
    fwrite(scene.bytes, 1, scene.size, kn_reply_file());
    free(scene.bytes);
    kn_view_for_stage();
    return kn_reply_end();
}

/* No rows are kept while a demo plays, so the scene is played again from its start. */
static void write_rows(const Scene *scene, int64_t last, int64_t every, FILE *out)
{
    Run run;
    kn_run_open(&run, scene, (RunOptions){0});
    kn_write_header(out, scene->demo);
    do {
        if (run.world->step % every == 0 || run.world->step == last)
            kn_write_row(out, kn_run_row(&run));
    } while (run.world->step < last && kn_run_step(&run, NULL));
    kn_run_close(&run);
}

const Reply *kn_page_table(void)
{
    Timeline *timeline = &kn_host.app.timeline;
    const int64_t last = timeline->run.world->step;
    const bool is_sweep = timeline->scene.sweep.count > 0;
    const int64_t every = is_sweep ? 1 : last / MOST_ROWS + 1;
    kn_reply_begin();
    kn_reply_number("every", (double)every);
    if (is_sweep)
        kn_write_sweep(timeline, last, kn_reply_file());
    else
        write_rows(&timeline->scene, last, every, kn_reply_file());
    return kn_reply_end();
}

const Reply *kn_page_advance(int steps)
{
    static Run run;
    if (!run.world)
        kn_run_open(&run, &kn_host.app.timeline.scene, (RunOptions){0});
    for (int i = 0; i < steps; i++)
        kn_run_step(&run, NULL);
    kn_reply_begin();
    kn_reply_number("kinetic", kn_kinetic_energy(run.world));
    return kn_reply_end();
}
