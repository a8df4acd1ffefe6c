/* A run is one route on one document. */
#ifndef RUN_H
#define RUN_H

#include "xmlassay.h"

#pragma GCC visibility push(hidden)

#define COUNT(array) (sizeof(array) / sizeof *(array))

typedef struct Buffer {
    char *bytes;
    size_t len, room;
} Buffer;

typedef struct Run {
    const xa_request *request;
    xa_host *host;
    const xa_notes *notes;
    xa_str document;

    xa_status status;
    bool stopped;       /* the host has no use for more */
    bool out_of_memory; /* the shim's, not expat's */

    /* The transcript's, kept here so that each pass need not allocate them anew. */
    Buffer call, text, default_text;
} Run;

Run start_run(const xa_request *request, xa_host *host, const xa_notes *notes);

/* Frees the run, and returns the route's status. */
xa_status finish_run(Run *run);

/* What depends on no document is tried on the empty one alone. On all of them, one changed answer
 * would count thousands of times and bury what is really about a document. */
static inline bool has_no_document(const Run *run)
{
    return run->document.len == 0;
}

void note_bytes(Run *run, xa_aspect aspect, const char *key, xa_str value);
void note_number(Run *run, xa_aspect aspect, const char *key, int64_t value);

/* A key in two parts, such as a function and when it was called. `when` may be NULL. */
typedef struct Key {
    char text[200];
} Key;
Key make_key(const char *what, const char *when);

/* Notes the content `value` under make_key(what, when). */
void note_answer(Run *run, const char *what, const char *when, int64_t value);

/* Leaves the buffer as it is if memory runs out, which spoils the run. */
void append(Run *run, Buffer *buffer, const void *bytes, size_t len);

static inline size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

#pragma GCC visibility pop

#endif
