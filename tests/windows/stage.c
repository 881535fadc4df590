/* Plays the parts of Windows that a test under Wine needs.
 *
 *     stage run PROGRAM WORDS...     as a command prompt would, with no DISPLAY to be seen
 *     stage click PROGRAM WORDS...   as Explorer would, on a new console
 *     stage link PROGRAM WORDS...    the same, as for a shortcut
 *     stage hold FILE                keeps it open as a spreadsheet does, until its own input ends
 *
 * With any other words it stands in for a compiler, and only writes them into words.txt. */
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

static BOOL WINAPI leave_ctrl_c_to_the_program(DWORD event)
{
    (void)event;
    return TRUE;
}

/* The job makes all that we have started end with us. */
static int start(wchar_t *command, DWORD flags, DWORD startup_flags)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    HANDLE job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, GetCurrentProcess());
    SetConsoleCtrlHandler(leave_ctrl_c_to_the_program, TRUE);
    SetEnvironmentVariableW(L"DISPLAY", NULL);

    STARTUPINFOW startup = {.cb = sizeof startup, .dwFlags = startup_flags};
    PROCESS_INFORMATION process;
    DWORD status = 99;
    if (CreateProcessW(NULL, command, NULL, NULL, !flags, flags, NULL, NULL, &startup, &process)) {
        WaitForSingleObject(process.hProcess, INFINITE);
        GetExitCodeProcess(process.hProcess, &status);
    }
    return (int)status;
}

static int hold(const wchar_t *name)
{
    /* Wine's desktop lasts only while a program uses it, and takes seconds to start and to end. */
    GetDesktopWindow();
    if (CreateFileW(name, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ, NULL, OPEN_ALWAYS, 0,
                    NULL) == INVALID_HANDLE_VALUE)
        return 1;
    puts("held");
    fflush(stdout);
    getchar();
    return 0;
}

static int write_words(int count, wchar_t **words)
{
    FILE *file = fopen("words.txt", "wb");
    for (int i = 1; file && i < count; i++)
        fwrite(words[i], sizeof *words[i], wcslen(words[i]) + 1, file);
    return !file || fclose(file) != 0;
}

int main(void)
{
    wchar_t *line = GetCommandLineW();
    int count = 0;
    wchar_t **words = CommandLineToArgvW(line, &count);
    if (count > 2 && wcscmp(words[1], L"run") == 0)
        return start(wcsstr(line, L" run ") + wcslen(L" run "), 0, 0);
    if (count > 2 && wcscmp(words[1], L"click") == 0)
        return start(wcsstr(line, L" click ") + wcslen(L" click "), CREATE_NEW_CONSOLE, 0);
    if (count > 2 && wcscmp(words[1], L"link") == 0)
        return start(wcsstr(line, L" link ") + wcslen(L" link "), CREATE_NEW_CONSOLE,
                     STARTF_TITLEISLINKNAME);
    if (count > 2 && wcscmp(words[1], L"hold") == 0)
        return hold(words[2]);
    return write_words(count, words);
}
