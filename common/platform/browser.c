/* The platform for WebAssembly in a browser. There is one thread, and there are no files, signals
 * or windows, so most of platform.h is left out: nothing that a page links calls it. */
#include "platform/platform.h"

#include <time.h>

/* The page's own clock, by way of WASI. */
double kn_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

/* A page stops a run by ending its worker, and gives no warning. */
int kn_stop_signal(void)
{
    return 0;
}

void kn_allow_quit(void)
{
}

bool kn_is_terminal(FILE *stream)
{
    (void)stream;
    return false;
}

void kn_parallel(int count, void (*job)(void *data, int index), void *data)
{
    for (int index = 0; index < count; index++)
        job(data, index);
}

/* A stream in memory tells no size, like a pipe. */
int64_t kn_file_size(FILE *file)
{
    (void)file;
    return 0;
}

/* ---- Text in other encodings ------------------------------------------------------------ */

/* The browser's TextDecoder, from web/page/sandbox.ts. iconv's tables would add 100 kB to each
 * demo. It returns how many bytes it wrote. */
__attribute__((import_module("page"), import_name("decode"))) size_t
kn_decode_in_page(Encoding from, const char *bytes, size_t size, char *out);

char *kn_decode(Encoding from, char *bytes, size_t size, char *out)
{
    return out + kn_decode_in_page(from, bytes, size, out);
}
