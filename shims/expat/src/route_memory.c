/* Routes that give expat its memory. How much it asks for is its own affair and is never noted. */
#include <stddef.h>
#include <stdlib.h>

#include "optional.h"
#include "pass.h"
#include "routes.h"

/* ---- The suite ---- */

/* Fresh and freed bytes are overwritten, a block always moves when it grows, and a fence follows
 * it. So a fault in expat's use of memory shows, and in the same way on every run. */
#define FRESH 0xA5
#define FREED 0xDD
static const char FENCE[8] = "<fence>";

typedef struct Block {
    struct Block *previous, *next;
    size_t size;
    _Alignas(max_align_t) char bytes[];
} Block;

/* A suite's functions take no argument of the application's. */
static struct {
    Block *blocks;
    size_t requests;
    size_t failing; /* the number of the one request that fails, or 0 */
    bool overrun;
} heap;

static Block *block_of(void *bytes)
{
    return (Block *)((char *)bytes - offsetof(Block, bytes));
}

static void *take(size_t size)
{
    if (++heap.requests == heap.failing || size > SIZE_MAX - sizeof(Block) - sizeof FENCE)
        return NULL;
    Block *block = malloc(sizeof *block + size + sizeof FENCE);
    if (!block)
        return NULL;
    block->previous = NULL;
    block->next = heap.blocks;
    block->size = size;
    if (heap.blocks)
        heap.blocks->previous = block;
    heap.blocks = block;
    memcpy(block->bytes + size, FENCE, sizeof FENCE);
    return memset(block->bytes, FRESH, size);
}

static void give_back(void *bytes)
{
    /* The compiler would drop a plain memset before free. */
    static void *(*volatile const overwrite)(void *, int, size_t) = memset;
    if (!bytes)
        return;
    Block *block = block_of(bytes);
    heap.overrun |= memcmp(block->bytes + block->size, FENCE, sizeof FENCE) != 0;
    *(block->previous ? &block->previous->next : &heap.blocks) = block->next;
    if (block->next)
        block->next->previous = block->previous;
    overwrite(block->bytes, FREED, block->size);
    free(block);
}

static void *move(void *bytes, size_t size)
{
    void *moved = take(size);
    if (moved && bytes) {
        memcpy(moved, bytes, smaller(size, block_of(bytes)->size));
        give_back(bytes);
    }
    return moved;
}

static const XML_Memory_Handling_Suite SUITE = {take, move, give_back};

typedef struct Faults {
    bool leak, overrun;
} Faults;

/* Adds to `faults`, and frees what expat has not. */
static void check_heap(Faults *faults)
{
    faults->leak |= heap.blocks != NULL;
    while (heap.blocks)
        give_back(heap.blocks->bytes);
    faults->overrun |= heap.overrun;
    heap.overrun = false;
}

static Summary make_watched_pass(Run *run, const Plan *plan, size_t failing, Faults *faults)
{
    heap.requests = 0;
    heap.failing = failing;
    Summary summary = make_pass(run, plan);
    check_heap(faults);
    return summary;
}

static void note_faults(Run *run, Faults faults, const char *when)
{
    note_answer(run, "memory is left after XML_ParserFree", when, faults.leak);
    note_answer(run, "expat writes past the end of a block", when, faults.overrun);
}

/* ---- Enough memory ---- */

static void borrow_memory(Pass *pass)
{
    XML_Parser parser = pass->parse.parser;
    size_t before = heap.requests;
    char *bytes = XML_MemMalloc(parser, sizeof FENCE);
    char *grown = bytes ? XML_MemRealloc(parser, memcpy(bytes, FENCE, sizeof FENCE), 64) : NULL;
    note_number(pass->run, XA_CONTENT, "XML_MemMalloc and XML_MemRealloc use the suite",
                grown && heap.requests == before + 2 && memcmp(grown, FENCE, sizeof FENCE) == 0);
    XML_MemFree(parser, grown ? grown : bytes);
}

static xa_status supply_memory(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    Run run = start_run(request, host, notes);
    Faults faults = {0};
    Plan plan = {.report = EVENTS, .feeding = BUFFERS, .memory = &SUITE, .prepare = borrow_memory};
    make_watched_pass(&run, &plan, 0, &faults);
    note_faults(&run, faults, NULL);

    /* A reset moves what is in use to lists of spares, where it can get lost. */
    plan = (Plan){.report = SILENT, .memory = &SUITE};
    XML_Parser parser = create_parser(&run, &plan);
    for (int round = 0; parser && round < 2; round++) {
        make_pass_with(&run, &plan, parser);
        XML_ParserReset(parser, "UTF-8");
    }
    XML_ParserFree(parser);
    faults = (Faults){0};
    check_heap(&faults);
    note_faults(&run, faults, "after XML_ParserReset");
    return finish_run(&run);
}

const xa_route memory_suite_route = {
    "memory-suite",
    "Gives XML_ParserCreate_MM a suite that notices leaks and overruns.",
    XA_ROUTE_SAME_EVENTS,
    supply_memory,
};

/* ---- Too little ---- */

/* Which allocation is which differs between builds, so a document gets every failure or none. */
#define MOST_WORK 4096
#define MOST_REQUESTS 512

/* The order of a hash table decides the order of some allocations. */
static void fix_salt(Pass *pass)
{
    static const uint8_t salt[16] = {1};
    if (XML_SetHashSalt16Bytes)
        XML_SetHashSalt16Bytes(pass->parse.parser, salt);
    else if (XML_SetHashSalt)
        XML_SetHashSalt(pass->parse.parser, 1);
}

static xa_status fail_allocations(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    const char *const when = "when an allocation fails";
    Run run = start_run(request, host, notes);
    Faults usual_faults = {0}, faults = {0};
    Plan plan = {.report = SILENT, .transcript = DIGEST, .memory = &SUITE, .prepare = fix_salt};
    Summary usual = make_watched_pass(&run, &plan, 0, &usual_faults);
    size_t requests = heap.requests;
    if (usual.cut_short || usual.error != XML_ERROR_NONE || usual.work > MOST_WORK ||
        requests > MOST_REQUESTS)
        requests = 0;

    uint64_t odd_errors = 0;
    bool goes_unnoticed = false;
    for (size_t failing = 1; failing <= requests; failing++) {
        Summary failed = make_watched_pass(&run, &plan, failing, &faults);
        if (failed.error == XML_ERROR_NONE)
            goes_unnoticed |= failed.digest != usual.digest;
        else if (failed.error != XML_ERROR_NO_MEMORY &&
                 failed.error != XML_ERROR_EXTERNAL_ENTITY_HANDLING)
            odd_errors |= (uint64_t)1 << smaller(failed.error, 63);
    }
    for (int error = 0; error < 64; error++)
        if (odd_errors >> error & 1)
            note_answer(&run, "errors other than XML_ERROR_NO_MEMORY", when, error);
    note_answer(&run, "XML_Parse succeeds with other content", when, goes_unnoticed);
    note_faults(&run, faults, when);
    return finish_run(&run);
}

const xa_route out_of_memory_route = {
    "out-of-memory",
    "Fails each allocation in turn on a small document, and notes leaks and wrong outcomes.",
    0,
    fail_allocations,
};
