/* Stands in for a name server that never answers, and writes a `?` for each name that it is asked. */

#include <netdb.h>
#include <stdio.h>
#include <unistd.h>

int getaddrinfo(const char *name, const char *service, const struct addrinfo *hints,
                struct addrinfo **found) {
    (void)name, (void)service, (void)hints, (void)found;
    fputc('?', stderr);
    for (;;) {
        pause();
    }
}
