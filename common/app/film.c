#include "app/film.h"

/* Real seconds: about 30 frames a second. */
static const double least_apart = 0.0299;

/* A GIF counts in hundredths of a second. Rounding the running total keeps the error from adding
 * up. Browsers slow anything under two hundredths down to ten. */
static void write_waiting(Film *film)
{
    double left = fmax(2, round(100 * film->clock) - film->written);
    film->written += left;
    while (left > 0) {
        const double delay = left > UINT16_MAX ? 60000 : left;
        kn_gif_add(film->gif, &film->waiting, (int)delay);
        left -= delay;
    }
    kn_image_free(&film->waiting);
}

bool kn_film_step(Film *film, Painter *painter, Lab *lab, FILE *file)
{
    const double *set = lab->run.world->set;
    film->clock += film->pace;
    film->pace = set[KN_DT] / set[KN_SPEED];
    if (film->failed || (film->gif && film->clock - film->shot_at < least_apart))
        return !film->failed;
    if (film->gif)
        write_waiting(film);
    film->shot_at = film->clock;
    film->failed = !kn_paint(painter, lab, &film->waiting, &film->problem);
    if (!film->gif && !film->failed)
        film->gif = kn_gif_open(file, film->waiting.width, film->waiting.height);
    return !film->failed && !ferror(file);
}

void kn_film_replay(Film *film, Painter *painter, Lab *lab, FILE *file)
{
    const int64_t end = lab->run.world->step;
    kn_lab_seek(lab, 0);
    while (kn_film_step(film, painter, lab, file) && lab->run.world->step < end &&
           kn_lab_step(lab, NULL)) {
    }
    kn_lab_seek(lab, end);
}

bool kn_film_finish(Film *film, Problem *problem)
{
    /* A last frame with no time left to show would only make the loop stutter. */
    if (film->waiting.rgb && (film->written == 0 || 100 * film->clock >= film->written + 1))
        write_waiting(film);
    kn_image_free(&film->waiting);
    const bool closed = !film->gif || kn_gif_close(film->gif);
    film->gif = NULL;
    if (film->failed)
        *problem = film->problem;
    return !film->failed && (closed || KN_FAIL(problem, "cgif could not encode the animation"));
}
