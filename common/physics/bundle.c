#include "physics/bundle.h"

#include <stdlib.h>

/* A body with more pairs than this is rare. Each of its further pairs gets a bundle to itself. */
enum { COLOURS = 30, ALONE = COLOURS };

/* This is graph colouring: each pair takes the first colour that neither of its bodies has yet. On
 * a square cloth that gives the "red-black" order. The colour is left in the pair's `slot`. */
static void colour_pairs(PairList *pairs, int body_count, bool has_fixed_others, int *count_of)
{
    uint32_t *taken = kn_allocate((size_t)body_count, sizeof *taken); /* a bit for each colour */
    for (int k = 0; k < pairs->count; k++) {
        Pair *pair = &pairs->item[k];
        const int other = has_fixed_others ? pair->body : pair->other;
        const uint32_t either = taken[pair->body] | taken[other];
        const int colour = __builtin_ctz(~either | 1U << ALONE); /* the lowest bit that is clear */
        taken[pair->body] |= 1U << colour;
        taken[other] |= 1U << colour;
        pair->slot = colour;
        count_of[colour]++;
    }
    free(taken);
}

/* Pairs of one colour share no body, so any four of them can be a bundle. Nor need the processor
 * wait for one such bundle before it starts on the next. */
int kn_assign_slots(PairList *pairs, int body_count, bool has_fixed_others)
{
    int count_of[COLOURS + 1] = {0};
    int next_slot[COLOURS + 1] = {0};
    colour_pairs(pairs, body_count, has_fixed_others, count_of);
    for (int colour = 0; colour < COLOURS; colour++)
        next_slot[colour + 1] = next_slot[colour] + (count_of[colour] + LANES - 1) / LANES * LANES;
    for (int k = 0; k < pairs->count; k++) {
        const int colour = pairs->item[k].slot;
        pairs->item[k].slot = next_slot[colour];
        next_slot[colour] += colour == ALONE ? LANES : 1;
    }
    return next_slot[ALONE] / LANES;
}

float kn_most_shares(const BundleList *bundles, int body_count, bool only_if_loaded)
{
    float *sum = kn_allocate((size_t)body_count, sizeof *sum);
    for (int k = 0; k < bundles->count; k++) {
        const Bundle *b = &bundles->item[k];
        const Lanes all = every_lane(1);
        const Lanes counts =
            only_if_loaded ? choose((b->kick.x != 0) | (b->kick.y != 0), all, every_lane(0)) : all;
        for (int lane = 0; lane < LANES; lane++) {
            sum[b->body[lane]] += counts[lane] * b->body_share[lane];
            sum[b->other[lane]] += counts[lane] * b->other_share[lane];
        }
    }
    float most = 0;
    for (int i = 0; i < body_count; i++)
        if (sum[i] > most)
            most = sum[i];
    free(sum);
    return most;
}

void kn_clear_bundles(BundleList *bundles, int count, int fixed_body)
{
    Bundle unused = {.offset = {every_lane(1), every_lane(0)}};
    for (int lane = 0; lane < LANES; lane++)
        unused.body[lane] = unused.other[lane] = fixed_body;
    KN_RESIZE(*bundles, count);
    for (int k = 0; k < count; k++)
        bundles->item[k] = unused;
}
