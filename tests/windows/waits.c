/* A crowd whose third step lasts until there is a file called "go". */
#include <kinema.h>
#include <stdio.h>

static int count(const double *set)
{
    (void)set;
    return 1;
}

static void step(KnWorld *w)
{
    if (w->step != 2)
        return;
    fputs("waiting\n", stderr);
    while (remove("go") != 0)
        kn_allow_quit();
}

static void draw(const KnWorld *w, KnCanvas *c)
{
    kn_circle(c, w->body[0].pos, 1, w->key[0] ? KN_RED : KN_BLUE);
}

static const KnKey keys[] = {{"j", "turn red"}, {0}};

const KnDemo kn_demo = {
    .name = "waits", .crowd = true, .count = count, .step = step, .keys = keys, .draw = draw};
