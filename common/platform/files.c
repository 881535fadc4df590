/* Outputs that appear whole or not at all, on any system. */
#include "platform/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct Draft {
    struct Draft *next;
    char path[];
} Draft;

/* Unfinished files, so that even an exit from deep inside a library leaves none behind. */
static Draft *drafts;

void kn_remove_drafts(void)
{
    for (const Draft *draft = drafts; draft; draft = draft->next)
        unlink(draft->path);
}

static void add_draft(Draft *draft)
{
    static bool runs_at_exit;
    if (!runs_at_exit)
        runs_at_exit = atexit(kn_remove_drafts) == 0;
    draft->next = drafts;
    drafts = draft;
}

static void drop_draft(Draft *draft)
{
    for (Draft **link = &drafts; *link; link = &(*link)->next)
        if (*link == draft) {
            *link = draft->next;
            break;
        }
    free(draft);
}

bool kn_is_standard_output(const char *name)
{
    return strcmp(name, "-") == 0 || strcmp(name, "/dev/stdout") == 0 ||
           strcmp(name, "/dev/fd/1") == 0;
}

bool kn_file_exists(const char *name)
{
    return access(name, F_OK) == 0;
}

static bool is_direct(const char *name)
{
    return kn_is_standard_output(name) || kn_is_device(name);
}

bool kn_would_replace(const char *output, const char *other)
{
    char *a = kn_full_path(output);
    char *b = kn_full_path(other);
    const bool same = a && b && !is_direct(output) && kn_is_same_path(a, b);
    free(a);
    free(b);
    return same;
}

bool kn_would_replace_standard_input(const char *output)
{
    return !is_direct(output) && kn_is_standard_input_from(output);
}

static FILE *open_draft(OutFile *file)
{
    static const char pattern[] = ".kinema-XXXXXX";
    file->target = kn_full_path(file->name);
    if (!file->target)
        return NULL;
    const size_t folder_length = (size_t)(kn_file_name(file->target) - file->target);
    Draft *draft = kn_allocate(1, sizeof *draft + folder_length + sizeof pattern);
    memcpy(draft->path, file->target, folder_length);
    memcpy(draft->path + folder_length, pattern, sizeof pattern);
    FILE *stream = kn_create_draft(draft->path, file->target);
    if (!stream) {
        free(draft);
        return NULL;
    }
    add_draft(draft);
    file->draft = draft;
    return stream;
}

static bool fail_to_write(OutFile *file, Error *error)
{
    kn_set_error(error, "cannot write '%s': %s", file->name, kn_why_not_written());
    kn_outfile_abandon(file);
    return false;
}

bool kn_outfile_open(OutFile *file, const char *name, Error *error)
{
    *file = (OutFile){.name = name};
    if (!*name)
        return KN_FAIL(error, "the file name is empty");
    if (kn_is_standard_output(name))
        file->stream = stdout;
    else
        file->stream = is_direct(name) ? fopen(name, "ab") : open_draft(file);
    return file->stream || fail_to_write(file, error);
}

bool kn_outfile_finish(OutFile *file, Error *error)
{
    if (!file->stream)
        return true;
    /* After a failed write the buffer may be empty. One more byte fetches the reason again. */
    if (ferror(file->stream))
        fputc('\n', file->stream);
    if (fflush(file->stream) != 0 || ferror(file->stream))
        return fail_to_write(file, error);
    if (file->draft) {
        FILE *draft = file->stream;
        file->stream = NULL;
        if (!kn_put_in_place(draft, file->draft->path, file->target))
            return fail_to_write(file, error);
        drop_draft(file->draft);
        file->draft = NULL;
    }
    kn_outfile_abandon(file);
    return true;
}

void kn_outfile_abandon(OutFile *file)
{
    if (file->stream && file->stream != stdout)
        fclose(file->stream);
    if (file->draft) {
        unlink(file->draft->path);
        drop_draft(file->draft);
    }
    free(file->target);
    *file = (OutFile){.name = file->name};
}
