/* For a system on which no program can be watched. explain then takes only tables. */
#include "platform/platform.h"

static void *refuse(Error *error)
{
    kn_set_error(error, "a program can be watched only on Linux");
    return NULL;
}

bool kn_can_watch_programs(void)
{
    return false;
}

char *kn_make_scratch_folder(Error *error)
{
    return refuse(error);
}

void kn_make_folders_for(const char *path)
{
    (void)path;
}

void kn_remove_folder(const char *path)
{
    (void)path;
}

bool kn_find_in_any_case(char *path)
{
    return kn_file_exists(path);
}

Process *kn_process_start(const Launch *launch, Error *error)
{
    (void)launch;
    return refuse(error);
}

bool kn_process_read(Process *process, void *bytes, size_t size)
{
    (void)process, (void)bytes, (void)size;
    return false;
}

void kn_process_stop(Process *process)
{
    (void)process;
}

ProcessEnd kn_process_finish(Process *process)
{
    (void)process;
    return (ProcessEnd){.kind = PROCESS_STOPPED};
}
