/* heaps discs|cloth SIZE SUBSTEPS: the two trials as demos, stepped as a headless run does. */
#include "../heaps.h"
#include "sim/timeline.h"

static Timeline timeline;
static int size;
static int substeps;

static void weight(const KnWorld *w, int index, KnForces *sum)
{
    kn_force(sum, "weight", kn_vec(0, -GRAVITY * w->body[index].mass));
}

static void start_discs(KnWorld *w)
{
    for (int i = 0; i < w->count; i++) {
        const Point start = disc_start(size, i);
        w->body[i] = (KnBody){.pos = {start.x, start.y}, .mass = 1, .radius = RADIUS};
    }
    w->contacts = (KnContacts){.box = {{0, 0}, {box_width(size), 0}},
                               .walls = KN_MIN_X | KN_MAX_X | KN_MIN_Y,
                               .discs = true,
                               .restitution = RESTITUTION,
                               .friction = FRICTION,
                               .substeps = substeps};
}

static void read_wind(KnWorld *w)
{
    *(double *)kn_state(w) = wind(w->t);
}

static void weight_and_wind(const KnWorld *w, int index, KnForces *sum)
{
    const KnVec air = {*(const double *)kn_read_state(w), 0};
    weight(w, index, sum);
    kn_force(sum, "wind", kn_scale(kn_sub(air, w->body[index].vel), DRAG));
}

static void start_cloth(KnWorld *w)
{
    w->contacts.substeps = substeps;
    for (int i = 0; i < w->count; i++) {
        const Point start = knot_start(size, i);
        w->body[i] = (KnBody){.pos = {start.x, start.y}, .mass = 1, .held = i < size};
        if (i >= size)
            kn_add_link(w, (KnLink){i, i - size, thread_length(size), .slack = true});
        if (i >= size && i % size > 0)
            kn_add_link(w, (KnLink){i, i - 1, thread_length(size), .slack = true});
    }
}

static void begin(KnDemo description)
{
    static KnDemo demo;
    demo = description;
    kn_scene_init(&timeline.scene, &demo);
    kn_timeline_open(&timeline, FOR_NUMBERS);
}

static void pour(int count)
{
    begin((KnDemo){.bodies = count, .start = start_discs, .forces = weight});
}

static void hang(int across)
{
    begin((KnDemo){.bodies = across * across,
                   .state_size = sizeof(double),
                   .start = start_cloth,
                   .before_step = read_wind,
                   .forces = weight_and_wind});
}

static void step_frame(void)
{
    kn_timeline_step(&timeline, NULL);
}

static Point point(int index)
{
    const KnBody body = timeline.run.world->body[index];
    return (Point){body.pos.x, body.pos.y, body.vel.x, body.vel.y};
}

int main(int argc, char **argv)
{
    if (argc != 4)
        return 2;
    size = (int)strtol(argv[2], NULL, 10);
    substeps = (int)strtol(argv[3], NULL, 10);
    return run_trial(argv[1], size);
}
