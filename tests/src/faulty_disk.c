// Preloaded into a real server. Before each call on a file below $FAULTY_FOLDER, it asks the test
// at $FAULTY_SOCKET what should happen: the answer is an errno, or 0 to go ahead.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

static int path_fails(const char *call, const char *path) {
    const char *folder = getenv("FAULTY_FOLDER");
    if (strncmp(path, folder, strlen(folder)) != 0) return 0;

    struct sockaddr_un test = {.sun_family = AF_UNIX};
    strncpy(test.sun_path, getenv("FAULTY_SOCKET"), sizeof test.sun_path - 1);
    char question[PATH_MAX + 32];
    int length = snprintf(question, sizeof question, "%s %s\n", call, path + strlen(folder));
    unsigned char answer = 0;
    int connection = socket(AF_UNIX, SOCK_STREAM, 0);
    if (connect(connection, (struct sockaddr *)&test, sizeof test) == 0) {
        send(connection, question, length, MSG_NOSIGNAL);
        recv(connection, &answer, 1, 0);
    }
    close(connection);
    errno = answer;
    return answer;
}

static int file_fails(const char *call, int file) {
    char link[32], path[PATH_MAX] = {0};
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    return readlink(link, path, sizeof path - 1) > 0 ? path_fails(call, path) : 0;
}

int open64(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    mode_t mode = va_arg(rest, mode_t);
    va_end(rest);
    return path_fails("open", path) ? -1 : REAL(open64)(path, flags, mode);
}

// A failed write leaves half of its bytes behind, as a full disk may.
ssize_t write(int file, const void *bytes, size_t count) {
    int error = file_fails("write", file);
    ssize_t written = REAL(write)(file, bytes, error ? count / 2 : count);
    return error ? (errno = error, -1) : written;
}

ssize_t pwrite64(int file, const void *bytes, size_t count, off64_t at) {
    int error = file_fails("write", file);
    ssize_t written = REAL(pwrite64)(file, bytes, error ? count / 2 : count, at);
    return error ? (errno = error, -1) : written;
}

ssize_t read(int file, void *bytes, size_t count) {
    return file_fails("read", file) ? -1 : REAL(read)(file, bytes, count);
}

ssize_t pread64(int file, void *bytes, size_t count, off64_t at) {
    return file_fails("read", file) ? -1 : REAL(pread64)(file, bytes, count, at);
}

int fsync(int file) { return file_fails("sync", file) ? -1 : REAL(fsync)(file); }

int fdatasync(int file) { return file_fails("sync", file) ? -1 : REAL(fdatasync)(file); }

int flock(int file, int how) { return file_fails("lock", file) ? -1 : REAL(flock)(file, how); }

int ftruncate64(int file, off64_t length) {
    return file_fails("truncate", file) ? -1 : REAL(ftruncate64)(file, length);
}

int rename(const char *from, const char *to) {
    return path_fails("rename", to) ? -1 : REAL(rename)(from, to);
}
