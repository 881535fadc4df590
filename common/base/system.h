/* The real clock, and requests to stop. */
#ifndef KN_SYSTEM_H
#define KN_SYSTEM_H

/* Seconds on a clock that is never set. */
double kn_now(void);

/* A whole number that differs from launch to launch. */
double kn_fresh_seed(void);

/* After this, Ctrl-C and its kin only set a flag, and a broken pipe is a failed write. */
void kn_catch_signals(void);

/* The signal that asked the program to stop, or 0. */
int kn_stop_signal(void);

/* Ends the program by that signal, if there was one, so that the caller can tell. */
void kn_obey_signal(void);

#endif
