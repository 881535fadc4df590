/* The standard streams, on Windows. Our programs are console programs, since a command prompt waits
 * only for those. So a double click opens a console too. */
#include "platform/windows_console.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

#include "platform/platform.h"

/* No shell expands *.csv here. This asks MinGW's start-up code to do it. */
int _dowildcard = -1;

static UINT old_code_page;
static bool has_own_console;

bool kn_is_terminal(FILE *stream)
{
    DWORD mode = 0;
    return GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stream)), &mode);
}

static bool has_flags(int argc, char *const *argv)
{
    for (int i = 1; i < argc; i++)
        if (argv[i][0] == '-')
            return true;
    return false;
}

/* Explorer gives a program a console that no other program shares. A script may do so too, and must
 * not be left waiting for a key. But Explorer gives no flags, except those of a shortcut. */
static bool was_double_clicked(int argc, char *const *argv)
{
    STARTUPINFOA startup;
    GetStartupInfoA(&startup);
    if (has_flags(argc, argv) && !(startup.dwFlags & STARTF_TITLEISLINKNAME))
        return false;
    DWORD sharers[2];
    return GetConsoleProcessList(sharers, 2) == 1 && GetConsoleWindow() && kn_is_terminal(stdin) &&
           kn_is_terminal(stdout) && kn_is_terminal(stderr);
}

void kn_restore_console(void)
{
    if (old_code_page)
        SetConsoleOutputCP(old_code_page);
}

/* For a program that does not catch Ctrl-C. False lets Windows go on, and end it. */
static BOOL WINAPI restore_before_ctrl_c(DWORD event)
{
    (void)event;
    kn_restore_console();
    return FALSE;
}

static void leave_console(void)
{
    if (has_own_console && !kn_stop_signal()) {
        fputs("\nPress Enter to close this window.", stdout);
        fflush(stdout);
        getchar();
    }
    fflush(stdout);
    kn_restore_console();
}

void kn_prepare_terminal(int argc, char *const *argv)
{
    /* Text mode would change each \n, also in a PNG. Typed input keeps it, for Ctrl-Z to end it. */
    if (!kn_is_terminal(stdin))
        _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    /* Left as they are, both would send a console one byte at a time, and cut letters in two. */
    setvbuf(stdout, NULL, _IOFBF, 4096);
    setvbuf(stderr, NULL, _IONBF, 0);
    if (kn_is_terminal(stdout) || kn_is_terminal(stderr)) {
        old_code_page = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
        SetConsoleCtrlHandler(restore_before_ctrl_c, TRUE);
    }
    has_own_console = was_double_clicked(argc, argv);
    atexit(leave_console);
}

void kn_close_own_console(void)
{
    if (!has_own_console || !freopen("NUL", "wb", stdout) || !freopen("NUL", "wb", stderr))
        return;
    has_own_console = !FreeConsole();
    /* After a drop the current folder could be any, and nobody would find a screenshot there. */
    char program[4096];
    GetModuleFileNameA(NULL, program, sizeof program);
    program[kn_file_name(program) - program] = '\0';
    SetCurrentDirectoryA(program);
}
