// Preloaded into real programs. Each sync to disk makes $SYNCS_FILE one byte longer.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

static int counted(const char *call, int file) {
    int tally = open(getenv("SYNCS_FILE"), O_WRONLY | O_APPEND);
    if (write(tally, ".", 1) != 1) abort();
    close(tally);
    return ((__typeof__(&fsync))dlsym(RTLD_NEXT, call))(file);
}

int fsync(int file) { return counted("fsync", file); }

int fdatasync(int file) { return counted("fdatasync", file); }
