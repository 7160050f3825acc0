// Linked into a bot, so that it needs no flush where its output is a pipe, as on Windows.

#include <stdio.h>

__attribute__((constructor)) static void stop_buffering(void) { setvbuf(stdout, NULL, _IONBF, 0); }
