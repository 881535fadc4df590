#include "ui/time_bar.h"

#include "base/number.h"
#include "sim/units.h"
#include "ui/theme.h"

/* Times stand to the left and right of the track. */
static KnBox track_of(KnBox box, double unit)
{
    return kn_box_inset(box, fmin(72 * unit, kn_box_size(box).x / 3), 0);
}

int64_t kn_time_bar_step(KnBox box, double unit, const Timeline *timeline, KnVec pixel)
{
    const KnBox track = track_of(box, unit);
    const double share = kn_clamp((pixel.x - track.min.x) / kn_box_size(track).x, 0, 1);
    const int64_t first = kn_timeline_earliest(timeline);
    return first + (int64_t)round(share * (double)(timeline->end - first));
}

static Name label_of(const KnDemo *demo, double t)
{
    if (kn_counts_days(demo))
        return kn_quantity(kn_short_digits(round(t / DAY)).text, t < 1000 * DAY ? "days" : "d");
    if (t < 1000)
        return kn_time_text(demo, t);
    return kn_quantity(kn_short_digits(round(t)).text, "s");
}

void kn_draw_time_bar(KnCanvas *c, KnBox box, const Timeline *timeline, int64_t end)
{
    const Theme theme = kn_theme(c);
    const KnWorld *w = timeline->run.world;
    const KnBox track = track_of(box, c->unit);
    const int64_t first = kn_timeline_earliest(timeline);
    const double per_step = kn_box_size(track).x / fmax(1, (double)(end - first));
    const double y = kn_box_centre(box).y;
    const KnVec from = {track.min.x, y};
    const KnVec to = {track.max.x, y};
    const KnVec now = {from.x + (double)(w->step - first) * per_step, y};
    kn_line(c, from, to, 4, theme.rule);
    kn_line(c, from, now, 4, theme.accent);

    /* A mark for the input in each few pixels, however much input there is. */
    const Scene *scene = &timeline->scene;
    for (size_t i = kn_scene_find(scene, first);
         i < scene->event_count && scene->events[i].step <= end;) {
        const int64_t step = scene->events[i].step;
        const double x = from.x + (double)(step - first) * per_step;
        kn_line(c, kn_vec(x, y - 6 * c->unit), kn_vec(x, y + 6 * c->unit), 1.2, VERMILION);
        i = kn_scene_find(scene, step + 1 + (int64_t)(2 / per_step));
    }
    kn_circle(c, now, 6 * c->unit, theme.accent);
    kn_text(c, from, (KnStyle){theme.ink, 11, KN_RIGHT, {-11, 0}}, "%s",
            label_of(w->demo, w->t).text);
    kn_text(c, to, (KnStyle){theme.faint, 11, KN_LEFT, {11, 0}}, "%s",
            label_of(w->demo, (double)end * w->set[KN_DT]).text);
}
