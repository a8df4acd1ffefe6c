/* A memory suite that notices what expat does wrong with it, and can fail on purpose. */
#ifndef HEAP_H
#define HEAP_H

#include <expat.h>
#include <stdbool.h>
#include <stddef.h>

#pragma GCC visibility push(hidden)

extern const XML_Memory_Handling_Suite watched_suite;

/* Counts anew the requests for at least `least` bytes, and fails the one whose number is `failing`.
 * The first is 1. */
void count_requests(size_t least, size_t failing);
size_t counted_requests(void);

typedef struct Faults {
    bool leak, overrun;
} Faults;

/* For when no parser is left. Adds to `faults`, frees what expat has not, and stops failing. */
void check_heap(Faults *faults);

#pragma GCC visibility pop

#endif
