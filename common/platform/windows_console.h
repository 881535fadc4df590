/* What the window needs to know of the console. */
#ifndef KN_WINDOWS_CONSOLE_H
#define KN_WINDOWS_CONSOLE_H

/* Closes the console, if it was opened only because of a double click. */
void kn_close_own_console(void);

/* Gives the console its old code page back. This also happens at exit. */
void kn_restore_console(void);

#endif
