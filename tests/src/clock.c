// Preloaded into a real program. Its wall clock is ahead by the length of $CLOCK_FILE, in seconds.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

int clock_gettime(clockid_t clock, struct timespec *now) {
    int failed = ((__typeof__(&clock_gettime))dlsym(RTLD_NEXT, "clock_gettime"))(clock, now);
    struct stat file;
    if (clock == CLOCK_REALTIME && stat(getenv("CLOCK_FILE"), &file) == 0) now->tv_sec += file.st_size;
    return failed;
}
