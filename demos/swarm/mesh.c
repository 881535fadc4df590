/* The pull at every point is the density convolved with the pull of one particle, and a convolution
 * is a product of Fourier transforms:
 *
 *   1. Share each particle among the four nearest points of a grid ("cloud in cell").
 *   2. Transform, multiply by the transformed law, and transform back.
 *   3. Read each particle's pull from the same four points.
 *
 * A transform wraps round, so the grid is padded with empty space to twice its side. */
#include "mesh.h"

#include <fftw3.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 512, PADDED = 2 * SIDE };
/* A real row's transform has PADDED / 2 + 1 waves. Spare ones make up whole strips of columns. */
enum { STRIP = 8, STRIPS = SIDE / STRIP + 1, WAVES = STRIPS * STRIP };
enum { BAND = 16, BANDS = SIDE / BAND };
/* The length of a row of the grid. Rows that lay exactly 4096 bytes apart would all compete for
 * the same places in the cache. */
enum { ROW = PADDED + 16 };
/* The particles are in no order, so each would have to wait for its part of the grid. That part is
 * asked for this many particles early. */
enum { EARLY = 24 };
enum { PULL_X, PULL_Y, POTENTIAL };

typedef struct {
    float re, im;
} Wave;

/* The law is even or odd along each axis, so its transform is purely real or purely imaginary. */
typedef struct {
    double cell, clamp; /* what it was made for */
    _Alignas(64) float factor[WAVES][PADDED];
} Law;

/* Two numbers that the processor works on at once. */
typedef float Pair __attribute__((vector_size(2 * sizeof(float)), aligned(sizeof(float))));

/* A particle as the grid sees it. */
typedef struct {
    int point; /* the grid point before it, counted row after row */
    Pair past; /* the share of the way to the next point, along x and y */
} Cloud;

typedef struct {
    _Alignas(64) float density[SIDE][ROW];
    Wave waves[2][SIDE][WAVES]; /* transformed along x only */
    Pair field[SIDE][ROW];      /* the pull along x and y, which are always read together */
    Law law[3];
} Grids;

struct Mesh {
    int count;
    void *memory;
    Grids *grids;
    fftwf_plan rows_out, rows_back, columns_out, columns_back;
    KnVec corner;
    double cell;
    Particles particles;
    KnBox boxes[MOST_JOBS]; /* round the particles of each job */
    Cloud *clouds;
    KnVec *pull;
    double strip_energy[STRIPS];
};

typedef struct {
    _Alignas(64) Wave column[STRIP][PADDED];
} Strip;

static fftwf_complex *as_complex(void *waves)
{
    return waves;
}

/* FFTW_ESTIMATE picks the same plan every time, which FFTW_MEASURE would not. */
Mesh *mesh_new(int count)
{
    fftwf_make_planner_thread_safe(); /* a sweep makes several meshes at once */
    Mesh *m = kn_allocate(1, sizeof *m);
    m->count = count;
    m->clouds = kn_allocate((size_t)count + EARLY, sizeof *m->clouds);
    m->memory = kn_allocate(1, sizeof(Grids) + 64);
    m->grids = (void *)((char *)m->memory + 64 - (uintptr_t)m->memory % 64); /* aligned to 64 */
    Grids *g = m->grids;
    const int n = PADDED;
    fftwf_complex *a = as_complex(g->waves[0]);
    fftwf_complex *b = as_complex(g->waves[1]);
    m->rows_out = fftwf_plan_many_dft_r2c(1, &n, BAND, g->density[0], NULL, 1, ROW, a, NULL, 1,
                                          WAVES, FFTW_ESTIMATE);
    m->rows_back = fftwf_plan_many_dft_c2r(1, &n, BAND, a, NULL, 1, WAVES, g->density[0], NULL, 1,
                                           n, FFTW_ESTIMATE);
    m->columns_out = fftwf_plan_many_dft(1, &n, STRIP, a, NULL, 1, n, b, NULL, 1, n, FFTW_FORWARD,
                                         FFTW_ESTIMATE);
    m->columns_back = fftwf_plan_many_dft(1, &n, STRIP, a, NULL, 1, n, b, NULL, 1, n, FFTW_BACKWARD,
                                          FFTW_ESTIMATE);
    return m;
}

void mesh_free(Mesh *mesh)
{
    if (!mesh)
        return;
    fftwf_destroy_plan(mesh->rows_out);
    fftwf_destroy_plan(mesh->rows_back);
    fftwf_destroy_plan(mesh->columns_out);
    fftwf_destroy_plan(mesh->columns_back);
    free(mesh->memory);
    free(mesh->clouds);
    free(mesh);
}

static inline KnBox joined(KnBox a, KnBox b)
{
    return (KnBox){{b.min.x < a.min.x ? b.min.x : a.min.x, b.min.y < a.min.y ? b.min.y : a.min.y},
                   {b.max.x > a.max.x ? b.max.x : a.max.x, b.max.y > a.max.y ? b.max.y : a.max.y}};
}

static void find_box(void *data, int job)
{
    Mesh *m = data;
    KnBox box = {place_of(m->particles, 0), place_of(m->particles, 0)};
    for (int i = job * PARTICLES_PER_JOB, end = end_of_job(job, m->count); i < end; i++) {
        const KnVec place = place_of(m->particles, i);
        box = joined(box, (KnBox){place, place});
    }
    m->boxes[job] = box;
}

/* The size of a cell is rounded up to a power of 2^(1/8). So it seldom changes, and the law seldom
 * has to be transformed again. */
static void fit_grid(Mesh *m, double clamp)
{
    kn_parallel(jobs_for(m->count), find_box, m);
    KnBox all = m->boxes[0];
    for (int job = 1; job < jobs_for(m->count); job++)
        all = joined(all, m->boxes[job]);
    const double extent = fmax(fmax(all.max.x - all.min.x, all.max.y - all.min.y), clamp);
    m->cell = exp2(ceil(8 * log2(extent / (SIDE - 3))) / 8);
    m->corner = kn_add_scaled(kn_scale(kn_add(all.min, all.max), 0.5), kn_vec(1, 1),
                              -m->cell * (SIDE - 1) / 2);
}

static inline Cloud cloud_of(KnVec pos, KnVec corner, double per_unit)
{
    const double x = (pos.x - corner.x) * per_unit;
    const double y = (pos.y - corner.y) * per_unit;
    if (!(x >= 0 && x < SIDE - 1 && y >= 0 && y < SIDE - 1)) /* only in a run that has blown up */
        return (Cloud){0};
    return (Cloud){(int)y * ROW + (int)x, {(float)(x - (int)x), (float)(y - (int)y)}};
}

static void find_clouds(void *data, int job)
{
    const Mesh m = *(const Mesh *)data; /* the compiler can keep a local copy in registers */
    const double per_unit = 1 / m.cell;
    for (int i = job * PARTICLES_PER_JOB, end = end_of_job(job, m.count); i < end; i++)
        m.clouds[i] = cloud_of(place_of(m.particles, i), m.corner, per_unit);
}

/* A sum of floats depends on their order, so this one part is not shared among threads. */
static void share_out(const Cloud *clouds, int count, float *density)
{
    for (ptrdiff_t y = 0; y < SIDE; y++) /* the padding stays empty */
        memset(density + y * ROW, 0, SIDE * sizeof(float));
    for (int i = 0; i < count; i++) {
        __builtin_prefetch(density + clouds[i + EARLY].point);
        __builtin_prefetch(density + clouds[i + EARLY].point + ROW);
        const Cloud c = clouds[i];
        const Pair left_and_right = {1 - c.past[0], c.past[0]};
        *(Pair *)(density + c.point) += left_and_right * (1 - c.past[1]);
        *(Pair *)(density + c.point + ROW) += left_and_right * c.past[1];
    }
}

static void transform_band(void *data, int band)
{
    Mesh *m = data;
    const ptrdiff_t row = (ptrdiff_t)band * BAND;
    fftwf_execute_dft_r2c(m->rows_out, m->grids->density[row], as_complex(m->grids->waves[0][row]));
}

static void transform_density(Mesh *m, Particles particles, double clamp)
{
    m->particles = particles;
    fit_grid(m, clamp);
    kn_parallel(jobs_for(m->count), find_clouds, m);
    share_out(m->clouds, m->count, (float *)m->grids->density);
    kn_parallel(BANDS, transform_band, m);
}

static float law_at(int which, int x, int y, double cell, double clamp)
{
    const KnVec d = kn_scale(kn_vec(x, y), cell);
    if (which == POTENTIAL)
        return (float)kn_central_potential(kn_length(d), 1, clamp);
    const KnVec pull = kn_central(d, 1, clamp);
    return (float)(which == PULL_X ? pull.x : pull.y);
}

/* Beyond SIDE the grid wraps round to negative distances. There the law is a mirror image, in which
 * a pull across the mirror changes its sign. */
static void tabulate_law(int which, double cell, double clamp, float (*grid)[PADDED + 2])
{
    const float sign_in_x = which == PULL_X ? -1 : 1;
    const float sign_in_y = which == PULL_Y ? -1 : 1;
    for (int y = 0; y <= SIDE; y++) {
        for (int x = 0; x <= SIDE; x++)
            grid[y][x] = law_at(which, x, y, cell, clamp);
        for (int x = 1; x < SIDE; x++)
            grid[y][PADDED - x] = sign_in_x * grid[y][x];
    }
    for (int y = 1; y < SIDE; y++)
        for (int x = 0; x < PADDED; x++)
            grid[PADDED - y][x] = sign_in_y * grid[y][x];
}

/* Sharing out and reading back each blur a wave by sinc^2. Undoing part of that lowers the error;
 * undoing all of it would amplify the grid's own noise. */
static float sharpen(int wave)
{
    const double s = sin(KN_PI * wave / PADDED);
    return (float)(1 + 0.8 * s * s);
}

static void prepare_law(Mesh *m, int which, double clamp)
{
    Law *law = &m->grids->law[which];
    if (law->cell == m->cell && law->clamp == clamp)
        return;
    float(*grid)[PADDED + 2] = kn_allocate(PADDED, sizeof *grid); /* transformed in place */
    fftwf_plan plan =
        fftwf_plan_dft_r2c_2d(PADDED, PADDED, grid[0], as_complex(grid), FFTW_ESTIMATE);
    tabulate_law(which, m->cell, clamp, grid);
    fftwf_execute(plan);
    float gain[PADDED];
    for (int wave = 0; wave < PADDED; wave++)
        gain[wave] = which == POTENTIAL ? 1 : sharpen(wave);
    for (int x = 0; x <= SIDE; x++)
        for (int y = 0; y < PADDED; y++)
            law->factor[x][y] =
                grid[y][2 * x + (which != POTENTIAL)] / (PADDED * PADDED) * (gain[x] * gain[y]);
    fftwf_destroy_plan(plan);
    free(grid);
    law->cell = m->cell;
    law->clamp = clamp;
}

/* Columns are done a few at a time, so that they stay in the cache for the transform back. */
static void transform_strip(const Mesh *m, int first, Strip *spare, Strip *spectrum)
{
    for (int k = 0; k < STRIP; k++) {
        for (int y = 0; y < SIDE; y++)
            spare->column[k][y] = m->grids->waves[0][y][first + k];
        memset(&spare->column[k][SIDE], 0, SIDE * sizeof(Wave));
    }
    fftwf_execute_dft(m->columns_out, as_complex(spare), as_complex(spectrum));
}

static void convolve_strip(void *data, int strip)
{
    const Mesh *m = data;
    const int first = strip * STRIP;
    Strip spectrum;
    Strip product;
    Strip back;
    transform_strip(m, first, &product, &spectrum);
    for (int axis = PULL_X; axis <= PULL_Y; axis++) {
        for (int k = 0; k < STRIP; k++)
            for (int y = 0; y < PADDED; y++) {
                const float factor = m->grids->law[axis].factor[first + k][y]; /* times i */
                product.column[k][y] =
                    (Wave){-factor * spectrum.column[k][y].im, factor * spectrum.column[k][y].re};
            }
        fftwf_execute_dft(m->columns_back, as_complex(&product), as_complex(&back));
        for (int k = 0; k < STRIP; k++)
            for (int y = 0; y < SIDE; y++)
                m->grids->waves[axis][y][first + k] = back.column[k][y];
    }
}

static void restore_band(void *data, int band)
{
    const Mesh *m = data;
    const int first = band * BAND;
    _Alignas(64) float rows[2][BAND][PADDED];
    for (int axis = PULL_X; axis <= PULL_Y; axis++)
        fftwf_execute_dft_c2r(m->rows_back, as_complex(m->grids->waves[axis][first]),
                              rows[axis][0]);
    for (int y = 0; y < BAND; y++)
        for (int x = 0; x < SIDE; x++)
            m->grids->field[first + y][x] = (Pair){rows[PULL_X][y][x], rows[PULL_Y][y][x]};
}

static void read_pulls(void *data, int job)
{
    const Mesh m = *(const Mesh *)data;
    const Pair *field = (const Pair *)m.grids->field;
    for (int i = job * PARTICLES_PER_JOB, end = end_of_job(job, m.count); i < end; i++) {
        __builtin_prefetch(field + m.clouds[i + EARLY].point);
        __builtin_prefetch(field + m.clouds[i + EARLY].point + ROW);
        const Pair *near = field + m.clouds[i].point;
        const float u = m.clouds[i].past[0];
        const float v = m.clouds[i].past[1];
        const Pair pull = (1 - v) * ((1 - u) * near[0] + u * near[1]) +
                          v * ((1 - u) * near[ROW] + u * near[ROW + 1]);
        m.pull[i] = kn_vec(pull[0], pull[1]);
    }
}

void mesh_pull(Mesh *mesh, Particles particles, double clamp, KnVec *pull)
{
    transform_density(mesh, particles, clamp);
    prepare_law(mesh, PULL_X, clamp);
    prepare_law(mesh, PULL_Y, clamp);
    kn_parallel(STRIPS, convolve_strip, mesh);
    kn_parallel(BANDS, restore_band, mesh);
    mesh->pull = pull;
    kn_parallel(jobs_for(mesh->count), read_pulls, mesh);
}

/* By Parseval's theorem the energy can be added up among the waves, with no transform back. A real
 * transform leaves out the mirror images, so most waves count twice. */
static void weigh_strip(void *data, int strip)
{
    Mesh *m = data;
    Strip spare;
    Strip spectrum;
    transform_strip(m, strip * STRIP, &spare, &spectrum);
    double total = 0;
    for (int k = 0, x = strip * STRIP; k < STRIP && x <= SIDE; k++, x++)
        for (int y = 0; y < PADDED; y++) {
            const KnVec wave = {spectrum.column[k][y].re, spectrum.column[k][y].im};
            total +=
                (x % SIDE ? 2 : 1) * kn_dot(wave, wave) * m->grids->law[POTENTIAL].factor[x][y];
        }
    m->strip_energy[strip] = total;
}

double mesh_potential(Mesh *mesh, Particles particles, double clamp)
{
    transform_density(mesh, particles, clamp);
    prepare_law(mesh, POTENTIAL, clamp);
    kn_parallel(STRIPS, weigh_strip, mesh);
    double total = 0;
    for (int strip = 0; strip < STRIPS; strip++)
        total += mesh->strip_energy[strip];

    /* The grid also pairs each cloud's four shares with one another. Take that away. */
    const double same = law_at(POTENTIAL, 0, 0, mesh->cell, clamp);
    const double beside = law_at(POTENTIAL, 1, 0, mesh->cell, clamp);
    const double across = law_at(POTENTIAL, 1, 1, mesh->cell, clamp);
    for (int i = 0; i < mesh->count; i++) {
        const Pair past = mesh->clouds[i].past;
        const double p = 2.0 * past[0] * (1 - past[0]);
        const double q = 2.0 * past[1] * (1 - past[1]);
        total -= (1 - p) * (1 - q) * same + (p + q - 2 * p * q) * beside + p * q * across;
    }
    return total / 2;
}
