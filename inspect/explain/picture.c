#include "explain/picture.h"

#include "app/painter.h"
#include "draw/lettering.h"
#include "infer/complaints.h"
#include "infer/energy_faults.h"
#include "infer/words.h"
#include "ui/chart.h"
#include "ui/theme.h"

enum { WIDTH = 1200, HEIGHT = 720, MARGIN = 20, MOST_POINTS = 20000 };

/* The points of one body's curves. A point that is NaN leaves a gap. */
typedef struct Curves {
    int count;
    int every; /* rows for one point */
    KnVec path[MOST_POINTS], fitted_path[MOST_POINTS];
    KnVec place[MOST_POINTS], fitted_place[MOST_POINTS]; /* one coordinate, against the step */
    KnVec energy[MOST_POINTS];
    double most_kinetic;
} Curves;

static const Pen THEIR_PEN = {0xa9d8f5, .width = 4.2};
static const Pen FITTED_PEN = {0x1b3a57, .width = 1};

/* The first body with a fault, or else the first with a law. */
static int body_to_draw(const Explanation *explanation)
{
    for (int i = 0; i < explanation->symptoms.count; i++)
        if (explanation->symptoms.item[i].body != NOBODY)
            return explanation->symptoms.item[i].body;
    for (int i = 0; i < explanation->count; i++)
        if (explanation->body[i].motion.account.model.law != UNKNOWN_LAW)
            return i;
    return 0;
}

static KnVec in_the_plane(const Movement *motion, KnVec pos)
{
    return motion->is_on_circle ? kn_place_on_circle(&motion->circle, pos.x) : pos;
}

static KnVec size_of_path(const Movement *motion)
{
    KnBox box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int i = 0; i < motion->track.count; i++)
        box = kn_box_including(box, in_the_plane(motion, motion->track.row[i].pos));
    return kn_box_size(box);
}

static void trace(const Movement *motion, int axis, Curves *curves)
{
    const Track *track = &motion->track;
    const PlayedRow *played = motion->account.playback.row;
    const KnVec nowhere = {NAN, NAN};
    curves->every = track->count / MOST_POINTS + 1;
    for (int row = 0; row < track->count; row += curves->every) {
        const int i = curves->count++;
        const double step = (double)track->row[row].step;
        const bool is_played = played && played[row].coverage == PLAYED;
        curves->path[i] = in_the_plane(motion, track->row[row].pos);
        curves->fitted_path[i] = is_played ? in_the_plane(motion, played[row].predicted) : nowhere;
        curves->place[i] = kn_vec(step, kn_along(curves->path[i], axis));
        curves->fitted_place[i] = kn_vec(step, kn_along(curves->fitted_path[i], axis));
    }
}

static void trace_energy(const Movement *motion, Curves *curves)
{
    const Model *model = &motion->account.model;
    const PlayedRow *played = motion->account.playback.row;
    const double per_t = 1 / (motion->track.tick * motion->track.tick);
    const double lowest = kn_lowest_energy(motion);
    double top_speed = 0;
    for (int row = 0; row < motion->track.count; row++)
        if (played[row].coverage == PLAYED)
            top_speed = fmax(top_speed, kn_length(played[row].state.vel));
    for (int i = 0; i < curves->count; i++) {
        const PlayedRow *row = played + (ptrdiff_t)i * curves->every;
        const bool is_known = row->coverage == PLAYED && row->speed_error < 0.01 * top_speed;
        const double energy = per_t * (kn_model_energy(model, row->state) - lowest);
        curves->energy[i] = kn_vec(curves->place[i].x, is_known ? energy : NAN);
    }
    curves->most_kinetic = per_t * top_speed * top_speed / 2;
}

static Chart two_paths(const char *x_name, const char *y_name, int count, const KnVec *theirs,
                       const KnVec *fitted)
{
    return (Chart){.x_name = kn_name(x_name),
                   .y_name = kn_name(y_name),
                   .count = count,
                   .curve_count = fitted ? 2 : 1,
                   .curve = {{{"yours"}, .pen = THEIR_PEN, .point = theirs},
                             {{"fitted"}, .pen = FITTED_PEN, .point = fitted}}};
}

static void draw_charts(KnCanvas *c, KnBox room, const Movement *motion)
{
    const KnVec size = size_of_path(motion);
    const Law law = motion->account.model.law;
    const double *number = motion->account.model.number;
    const bool falls = fabs(number[AY]) > fabs(number[AX]); /* then its height tells most */
    const int axis = falls || size.y > 0.2 * size.x ? 1 : 0;
    Curves *curves = kn_allocate(1, sizeof *curves);
    trace(motion, axis, curves);

    /* A motion along one line has no path to speak of. */
    if (size.x > 0 && size.y > 0) {
        const KnBox left = {room.min, {room.min.x + 0.46 * kn_box_size(room).x, room.max.y}};
        Chart path =
            two_paths("x", "y", curves->count, curves->path, law ? curves->fitted_path : NULL);
        path.has_square_units = size.x < 2 * size.y && size.y < 2 * size.x;
        kn_draw_chart(c, left, &path, NULL);
        room.min.x = left.max.x + MARGIN;
    }
    const bool has_energy = law != UNKNOWN_LAW && law != GROWING_FORCE;
    if (has_energy)
        trace_energy(motion, curves);
    const KnBox upper = {room.min, {room.max.x, has_energy ? kn_box_centre(room).y : room.max.y}};
    const Chart place = two_paths("step", axis ? "y" : "x", curves->count, curves->place,
                                  law ? curves->fitted_place : NULL);
    kn_draw_chart(c, upper, &place, NULL);
    const Chart energy = {.x_name = {"step"},
                          .count = curves->count,
                          .curve_count = 1,
                          .least_height = 0.1 * curves->most_kinetic,
                          .curve = {{{"energy, for a mass of 1"},
                                     .pen = {BLUISH_GREEN, .width = 1.8},
                                     .point = curves->energy}}};
    if (has_energy)
        kn_draw_chart(c, (KnBox){{room.min.x, upper.max.y + MARGIN / 2.0}, room.max}, &energy,
                      NULL);
    free(curves);
}

/* Returns how far down the text reaches. */
static double draw_heading(KnCanvas *c, const Explanation *explanation, int body, const char *title)
{
    const Theme theme = kn_theme(c);
    const BodyStory *story = &explanation->body[body];
    const Model *model = &story->motion.account.model;
    char text[700] = "";
    kn_append(text, sizeof text, "%s", title);
    if (explanation->count > 1)
        kn_append(text, sizeof text, ", body %d", story->number);
    kn_append(text, sizeof text, ": %s",
              model->law ? kn_law_in_words(model) : "no known law plays this");
    if (story->about != NOBODY)
        kn_append(text, sizeof text, ", as seen from body %d",
                  explanation->body[story->about].number);
    const double width = WIDTH - 2 * MARGIN;
    double y = MARGIN;
    y +=
        kn_paragraph(c, kn_vec(MARGIN, y), width, (KnStyle){theme.ink, 15, .align = KN_LEFT}, text);
    for (int i = 0; i < explanation->symptoms.count; i++) {
        const Symptom *symptom = &explanation->symptoms.item[i];
        const KnStyle style = {kn_may_be_meant(symptom->fault) ? theme.faint : VERMILION, 12,
                               .align = KN_LEFT};
        if (symptom->body == body || symptom->body == NOBODY)
            y += kn_paragraph(c, kn_vec(MARGIN, y), width, style,
                              kn_describe_symptom(explanation, symptom).text);
    }
    return y;
}

void draw_explanation(KnCanvas *c, const Explanation *explanation, const char *title)
{
    const int body = body_to_draw(explanation);
    kn_canvas_begin(c, WIDTH, HEIGHT, 1.45, KN_WHITE);
    const double top = draw_heading(c, explanation, body, title) + MARGIN / 2.0;
    draw_charts(c, (KnBox){{MARGIN / 2.0, top}, {WIDTH - MARGIN, HEIGHT - MARGIN}},
                &explanation->body[body].motion);
}

bool save_picture(const Explanation *explanation, const char *title, OutFile *file, Error *error)
{
    Painter painter = {0};
    Target target;
    bool ok = kn_painter_start(&painter, false, LEGACY_RENDERER, false, error) &&
              kn_target_open(&target, painter.context, WIDTH, HEIGHT, error);
    if (ok) {
        draw_explanation(painter.canvas, explanation, title);
        kn_render(&painter.renderer, painter.canvas);
        Png png = {.image = kn_target_read(&target)};
        kn_target_close(&target);
        ok = kn_png_write(file->stream, &png, error) && kn_outfile_finish(file, error);
        kn_png_free(&png);
    }
    kn_painter_close(&painter);
    return ok;
}
