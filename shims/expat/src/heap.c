#include "heap.h"

#include <stdlib.h>

#include "run.h"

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
    size_t least, requests, failing;
    bool overrun;
} heap;

static Block *block_of(void *bytes)
{
    return (Block *)((char *)bytes - offsetof(Block, bytes));
}

static void *take(size_t size)
{
    if (size >= heap.least && ++heap.requests == heap.failing)
        return NULL;
    if (size > SIZE_MAX - sizeof(Block) - sizeof FENCE)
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

const XML_Memory_Handling_Suite watched_suite = {take, move, give_back};

void count_requests(size_t least, size_t failing)
{
    heap.least = least;
    heap.requests = 0;
    heap.failing = failing;
}

size_t counted_requests(void)
{
    return heap.requests;
}

void check_heap(Faults *faults)
{
    faults->leak |= heap.blocks != NULL;
    while (heap.blocks)
        give_back(heap.blocks->bytes);
    faults->overrun |= heap.overrun;
    heap.overrun = false;
    heap.failing = 0;
}
