/* Linked into a shim that is built with sanitizers, so that none of their reports is lost.
 * Each worker writes a file in the folder SANITIZER_LOGS, and holds a shared lock on that folder. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sanitizer/lsan_interface.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/* The driver's watchdog cannot reach a worker outside its process group, so this ends a hang. */
#define LIFETIME_SECONDS 600

/* The run file would miss a report that a fresh worker does not repeat. */
static void log_reports(void)
{
    char name[16];
    snprintf(name, sizeof name, "%d", (int)getpid());
    int folder = open(getenv("SANITIZER_LOGS"), O_RDONLY);
    int log = openat(folder, name, O_WRONLY | O_CREAT | O_APPEND, 0600);
    if (log < 0 || flock(folder, LOCK_SH) || dup2(log, STDERR_FILENO) < 0)
        abort();
}

/* LeakSanitizer reads /proc, which Landlock would hide. A worker goes on without what the kernel lacks. */
static void do_without_landlock(void)
{
    struct sock_filter filter[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_landlock_create_ruleset, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog program = {sizeof filter / sizeof *filter, filter};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program))
        abort();
}

/* The driver kills a worker that it no longer needs, which leaves no moment to look for leaks.
 * So the parent stays to be killed, and the child does the work and exits when the driver hangs up. */
static void outlive_the_driver(void)
{
    pid_t child = fork();
    if (child) {
        waitpid(child, NULL, 0);
        _exit(EXIT_FAILURE);
    }
    setpgid(0, 0);
    alarm(LIFETIME_SECONDS);
}

__attribute__((constructor)) static void watch(void)
{
    log_reports();
    do_without_landlock();
    outlive_the_driver();
    atexit(__lsan_do_leak_check);
}
