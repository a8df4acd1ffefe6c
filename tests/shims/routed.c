/* A parser that accepts every document as one empty element, on several routes, with the one fault
 * that -DFAULT=... names. A document shows a fault if it holds the word "odd". */
#define _GNU_SOURCE /* for memmem */
#include <stdio.h>
#include <stdlib.h>
#include <sys/random.h>
#include <unistd.h>

#include "xmlassay.h"

enum Fault {
    NONE,
    ANSWERS_EMPTY,  /* for absent, in one key of `tree` */
    MISREADS,       /* on every route */
    DELIVERS_LATE,  /* on `push` */
    MOVES_EVENTS,   /* on `main` */
    PUSH_MISREADS,  /* on `push`, which promises the events of `main` */
    PUSH_DECLINES,
    TREE_CRASHES,
    TREE_REFUSES_MUCH,
    MISREADS_THEN_CRASHES, /* if it is the first document of its worker */
    TAKES_CHUNKS,
    CHUNKS_SPIN,
    LACKS_TREE,
    VARIES,         /* from one parse to the next, in one key of `tree` */
    MANY_CAUSES,    /* each document differs in a key of its own */
    ASKS_IN_MANY_PLACES,
    TREE_QUADRATIC,
    TREE_SLOW,      /* by a constant factor */
    MOSTLY_SPINS,
    MOSTLY_SLEEPS,
    TREE_MOSTLY_CRASHES,
    BAD_NAME,
};

#ifndef FAULT
#define FAULT NONE
#endif

static const enum Fault fault = FAULT;

static bool shows(enum Fault wanted, const xa_request *request)
{
    return fault == wanted && memmem(request->bytes, request->len, "odd", 3);
}

static bool mostly_shows(enum Fault wanted, const xa_request *request)
{
    return fault == wanted && request->len % 4 != 0;
}

static xa_status send_element(xa_host *host, const char *name, uint32_t column)
{
    xa_name element = {.qname = xa_cstring(name)};
    host->start_element(host, (xa_position){1, column}, element, NULL, 0);
    host->end_element(host, (xa_position){1, column}, element);
    return XA_FINISHED;
}

static xa_status parse_main(const xa_request *request, xa_host *host)
{
    bool spins_in_chunks = shows(CHUNKS_SPIN, request) && request->cut_count;
    for (volatile bool spins = mostly_shows(MOSTLY_SPINS, request) || spins_in_chunks; spins;) {
    }
    while (mostly_shows(MOSTLY_SLEEPS, request))
        pause();
    static bool has_parsed;
    if (shows(MISREADS_THEN_CRASHES, request) && !has_parsed)
        abort();
    has_parsed = true;
    bool misreads = shows(MISREADS, request) || shows(MISREADS_THEN_CRASHES, request);
    return send_element(host, misreads ? "b" : "a", shows(MOVES_EVENTS, request) ? 2 : 1);
}

static xa_status parse_push(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    if (shows(PUSH_DECLINES, request))
        return xa_give_up(host, XA_UNSUPPORTED, "not today");
    notes->number(host, XA_DELIVERY, "bytes fed", shows(DELIVERS_LATE, request) ? 9 : 3);
    bool misreads = shows(MISREADS, request) || shows(PUSH_MISREADS, request);
    return send_element(host, misreads ? "b" : "a", 1);
}

static void work(size_t steps)
{
    for (volatile size_t step = 0; step < steps; step++) {
    }
}

static xa_status parse_tree(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    if (shows(TREE_CRASHES, request) || mostly_shows(TREE_MOSTLY_CRASHES, request))
        abort();
    if (fault == TREE_REFUSES_MUCH && request->len > 9000)
        return XA_REJECTED;
    work(fault == TREE_QUADRATIC ? request->len * request->len / 200 : 0);
    work(request->len * (fault == TREE_SLOW ? 20 : 1));

    const char *name = shows(MISREADS, request) ? "b" : "a";
    notes->bytes(host, XA_CONTENT, "name", xa_cstring(name));
    notes->bytes(host, XA_CONTENT, "saved", xa_cstring(*name == 'a' ? "<a/>\xE9" : "<b/>\xE9"));
    notes->bytes(host, XA_CONTENT, "<b>text\x1B", xa_cstring(shows(ANSWERS_EMPTY, request) ? "" : NULL));

    unsigned char coin = 0;
    if (fault == VARIES && getrandom(&coin, 1, 0) != 1)
        return xa_give_up(host, XA_SHIM_ERROR, "no randomness");
    notes->number(host, XA_CONTENT, "order", coin % 2);
    if (fault == MANY_CAUSES || fault == ASKS_IN_MANY_PLACES) {
        char key[32];
        snprintf(key, sizeof key, "key %s %zu", fault == MANY_CAUSES ? "of" : "in", request->len);
        notes->number(host, XA_CONTENT, key, 1);
    }
    return XA_FINISHED;
}

static const void *get_extension(const char *name)
{
    static const xa_route list[] = {
        {FAULT == BAD_NAME ? "Push me" : "push", "Pushes it.", XA_ROUTE_SAME_EVENTS, parse_push},
        {"tree", "Builds a tree.", XA_ROUTE_LINEAR, parse_tree},
    };
    static const xa_routes routes = {list, FAULT == LACKS_TREE ? 1 : 2};
    return strcmp(name, XA_ROUTES) == 0 ? &routes : NULL;
}

const xa_shim *xmlassay_shim(void)
{
    static const xa_shim shim = {
        .abi_version = XA_ABI_VERSION,
        .struct_size = sizeof shim,
        .name = "routed",
        .language = "C",
        .version = "1",
        .profile = {.edition = 5, .chunks = FAULT == TAKES_CHUNKS || FAULT == CHUNKS_SPIN},
        .parse = parse_main,
        .get_extension = get_extension,
    };
    return &shim;
}
