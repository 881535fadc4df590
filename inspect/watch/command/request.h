/* Watch's command line. */
#ifndef KN_REQUEST_H
#define KN_REQUEST_H

#include "base/memory.h"
#include "watch/watch.h"

/* The flags that name a file. All but the last are outputs. */
typedef enum FileFlag {
    CSV_FILE,
    SCREENSHOT_FILE,
    GIF_FILE,
    DIFF_FILE,
    LOG_FILE,
    REFERENCE_FILE
} FileFlag;
#define FILE_FLAGS "csv|screenshot|gif|diff|log|compare"
enum { OUTPUT_COUNT = REFERENCE_FILE };

typedef struct Request {
    KN_LIST(const char *) sources;
    WatchOptions options;
    const char *file[REFERENCE_FILE + 1]; /* NULL if it was not given */
    double picture_tolerance;
    bool wants_window, wants_help, wants_version;
} Request;

/* Give `sources.item` to free(), even if this fails. */
bool kn_read_request(int argc, char **argv, Request *request, Error *error);

bool kn_request_has_pictures(const Request *request);
void kn_print_watch_help(const char *program);

#endif
