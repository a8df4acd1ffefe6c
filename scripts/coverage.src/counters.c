/* Linked into a library that is built for gcov, to keep the counts of xmlassay's workers.
 *
 * gcov writes its counters at exit. A worker is killed instead, and may open no file by then.
 * But it loads the library before it is confined, so the counters can live in a file from the start.
 *
 *   COUNTERS_TO=FOLDER     This process counts in a new file there.
 *   COUNTERS_FROM=FOLDER   This process adds up the files there, and gcov writes the sums at exit.
 */
#define _GNU_SOURCE
#include <dirent.h>
#include <err.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#pragma GCC visibility push(hidden)

/* From counters.ld. */
extern int64_t counters_start[], counters_end[];

static bool is_collecting;

static size_t size(void) {
    return (uintptr_t)counters_end - (uintptr_t)counters_start;
}

/* Each process has its own file, because gcov's increments are not atomic. */
static void count_in(const char *folder) {
    char *path;
    if (asprintf(&path, "%s/XXXXXX", folder) < 0)
        err(2, "%s", folder);
    int file = mkstemp(path);
    if (file < 0 || ftruncate(file, size()) != 0 ||
        mmap(counters_start, size(), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, file, 0) ==
            MAP_FAILED)
        err(2, "cannot count in %s", path);
    close(file);
    free(path);
}

static void add(int folder, const char *name) {
    int file = openat(folder, name, O_RDONLY);
    if (file < 0)
        err(2, "%s", name);
    /* It is empty if its worker was killed just after making it. */
    if (lseek(file, 0, SEEK_END) == (off_t)size()) {
        int64_t *counts = mmap(NULL, size(), PROT_READ, MAP_PRIVATE, file, 0);
        if (counts == MAP_FAILED)
            err(2, "%s", name);
        for (size_t index = 0; index < size() / sizeof *counts; index++)
            counters_start[index] += counts[index];
        munmap(counts, size());
    }
    close(file);
}

static void collect(const char *path) {
    DIR *folder = opendir(path);
    if (!folder)
        err(2, "%s", path);
    for (struct dirent *entry; (entry = readdir(folder));)
        if (entry->d_name[0] != '.')
            add(dirfd(folder), entry->d_name);
    closedir(folder);
    is_collecting = true;
}

/* Early, so that the library's own constructors are counted. */
__attribute__((constructor(101))) static void start(void) {
    const char *to = getenv("COUNTERS_TO"), *from = getenv("COUNTERS_FROM");
    if (to)
        count_in(to);
    else if (from)
        collect(from);
}

void __real___gcov_exit(void);

/* Any other process that reached its exit would write into the build, which runs share. */
void __wrap___gcov_exit(void) {
    if (is_collecting)
        __real___gcov_exit();
}
