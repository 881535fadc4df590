#include "infer/precision.h"

#include <float.h>
#include <stdlib.h>

#include "base/number.h"

enum { MOST_DIGITS = 12, MOST_DIFFERENCES = 2000 };

/* Their program is taken to use float unless the table shows that it is better. Even then we stop
 * well short of a double's last digit, which our own sums need. */
static const double FLOAT_ROUNDOFF = FLT_EPSILON / 2;
static const double FINE_ROUNDOFF = 1e-10;

static int digits_before_point(double value)
{
    return (int)floor(log10(fabs(value))) + 1;
}

static bool has_at_most(double value, int decimals)
{
    const double scaled = value * pow(10, decimals);
    return fabs(scaled - round(scaled)) <= 1e-14 * fabs(scaled);
}

void kn_note_digits(Printing *printing, double value)
{
    if (value == 0 || printing->significant >= MOST_DIGITS)
        return;
    const int before = digits_before_point(value);
    while (printing->significant < MOST_DIGITS &&
           !has_at_most(value, printing->significant - before))
        printing->significant++;
    while (printing->decimals < printing->significant - before &&
           !has_at_most(value, printing->decimals))
        printing->decimals++;
}

/* "%f" fixes the decimals, and "%g" the significant digits. The coarser of the two is safe. */
double kn_last_digit(Printing printing, double value)
{
    const int decimals =
        value == 0 ? printing.decimals : printing.significant - digits_before_point(value);
    if (printing.significant >= MOST_DIGITS)
        return 0;
    return pow(10, -(decimals < printing.decimals ? decimals : printing.decimals));
}

/* Pixels that have been through a float matrix come out as 108.999999. */
static bool is_nearly_whole(const Track *track, int axis)
{
    for (int i = 0; i < track->count; i++) {
        const double value = kn_along(track->row[i].pos, axis);
        if (fabs(value - round(value)) > 1e-4)
            return false;
    }
    return true;
}

static Printing printing_of(const Track *track, int axis)
{
    const bool whole = kn_extent(track, (Span){0, track->count - 1}) > 10 &&
                       is_nearly_whole(track, 0) && is_nearly_whole(track, 1);
    Printing printing = {0};
    for (int i = 0; i < track->count; i++) {
        const double value = kn_along(track->row[i].pos, axis);
        kn_note_digits(&printing, whole ? round(value) : value);
    }
    return printing;
}

/* The median of the larger coordinate, which a body that flies off does not spoil. One that soon
 * rests at the origin is measured by its first rows. */
static double typical_size(const Track *track)
{
    const int count = track->count < MOST_DIFFERENCES ? track->count : MOST_DIFFERENCES;
    double size[MOST_DIFFERENCES];
    double largest = 0;
    for (int i = 0; i < count; i++) {
        size[i] = fmax(fabs(track->row[i].pos.x), fabs(track->row[i].pos.y));
        largest = fmax(largest, size[i]);
    }
    const double early = kn_extent(track, (Span){0, count < 20 ? count - 1 : 19});
    return fmax(fmax(kn_median(size, count), fmin(early, largest)), DBL_MIN);
}

void kn_set_printed_noise(Track *track)
{
    /* One format prints both columns, though a column of round numbers does not show it. */
    const Printing x = printing_of(track, 0);
    const Printing y = printing_of(track, 1);
    const Printing both = {x.decimals > y.decimals ? x.decimals : y.decimals,
                           x.significant > y.significant ? x.significant : y.significant};
    const Printing of_x = x.significant >= 4 ? x : both;
    const Printing of_y = y.significant >= 4 ? y : both;
    for (int i = 0; i < track->count; i++) {
        Observation *s = &track->row[i];
        s->noise = kn_vec(kn_last_digit(of_x, s->pos.x) / 2, kn_last_digit(of_y, s->pos.y) / 2);
    }
    track->size = typical_size(track);
    track->roundoff = FLOAT_ROUNDOFF;
}

/* Taking differences again and again wipes out a smooth motion, and leaves the noise. The nth
 * difference of noise is larger than the noise by the root of the binomial (2n over n). */
static double scatter(const Track *track, Span span, int axis, int order)
{
    int count = kn_span_rows(span) < MOST_DIFFERENCES ? kn_span_rows(span) : MOST_DIFFERENCES;
    double value[MOST_DIFFERENCES];
    for (int i = 0; i < count; i++)
        value[i] = kn_along(track->row[span.first + i].pos, axis);
    double binomial = 1;
    for (int n = 1; n <= order; n++) {
        count--;
        for (int i = 0; i < count; i++)
            value[i] = value[i + 1] - value[i];
        binomial *= (4.0 * n - 2) / n;
    }
    for (int i = 0; i < count; i++)
        value[i] = fabs(value[i]);
    return 1.5 * kn_median(value, count) / sqrt(binomial);
}

static bool could_be_floats(const Track *track, Span span)
{
    int others = 0;
    for (int i = span.first; i <= span.last; i++)
        for (int axis = 0; axis < 2; axis++) {
            const double value = kn_along(track->row[i].pos, axis);
            const double allowed = kn_along(track->row[i].noise, axis) + 1e-11 * fabs(value);
            if (fabs(value) > FLT_MAX || fabs((float)value - value) > allowed)
                others++;
        }
    return others < kn_span_rows(span) / 8;
}

void kn_measure_noise(Track *track, Span smooth)
{
    if (kn_span_rows(smooth) < 16 || track->uneven_steps)
        return;
    double worst = 0;
    for (int axis = 0; axis < 2; axis++) {
        const double low = scatter(track, smooth, axis, 6);
        const double high = scatter(track, smooth, axis, 8);
        /* If the two orders disagree, or find very much, what is left is still motion. */
        const double noise =
            high > 0.7 * low && high < 1e-3 * kn_extent(track, smooth) ? 2 * high : 0;
        worst = fmax(worst, noise);
        for (int i = 0; i < track->count; i++) {
            KnVec *own = &track->row[i].noise;
            if (noise > 2 * kn_along(*own, axis))
                kn_set_along(own, axis, noise);
        }
    }
    const KnVec printed = track->row[smooth.last].noise;
    if (fmax(worst, fmax(printed.x, printed.y)) < FINE_ROUNDOFF * track->size &&
        !could_be_floats(track, smooth))
        track->roundoff = FINE_ROUNDOFF;
}

bool kn_allow_for_float(Track *track)
{
    const bool is_news = track->roundoff < FLOAT_ROUNDOFF;
    track->roundoff = FLOAT_ROUNDOFF;
    return is_news;
}

bool kn_may_be_exact(const Track *track, Span flight)
{
    const double noise = fmax(track->row[flight.first].noise.x, track->row[flight.first].noise.y);
    int irregular = 0;
    for (int i = flight.first + 2; i < flight.last; i++) {
        const KnVec jerk =
            kn_sub(kn_mean_acceleration(track, i, 1), kn_mean_acceleration(track, i - 1, 1));
        irregular += kn_length(jerk) > 0.01 * noise;
    }
    /* A few are allowed, since a slow bounce is no kink at this noise. */
    return noise > 100 * FLOAT_ROUNDOFF * track->size && irregular < 0.2 * kn_span_rows(flight);
}

void kn_take_as_exact(Track *track)
{
    for (int i = 0; i < track->count; i++)
        track->row[i].noise = kn_vec(0, 0);
}

double kn_roundest(double value, double doubt)
{
    if (!isfinite(value) || fabs(value) <= doubt)
        return isfinite(value) ? 0 : NAN;
    doubt = fmax(doubt, 1e-12 * fabs(value));
    for (int power = (int)floor(log10(fabs(value)));; power--) {
        const double rounded = kn_round_to(value, pow(10, power));
        if (fabs(rounded - value) <= doubt)
            return rounded;
    }
}
