/* Routes that give expat its memory. How much it asks for is its own affair and is never noted. */
#include <stdlib.h>

#include "heap.h"
#include "optional.h"
#include "pass.h"
#include "routes.h"

static void note_faults(Run *run, Faults faults, const char *when)
{
    if (faults.leak)
        note_answer(run, "XML_ParserFree leaves memory behind", when, true);
    if (faults.overrun)
        note_answer(run, "expat writes past the end of a block", when, true);
}

/* ---- Enough memory ---- */

static void borrow_memory(Pass *pass)
{
    static const char mark[] = "mark";
    XML_Parser parser = pass->parse.parser;
    count_requests(0, 0);
    char *bytes = XML_MemMalloc(parser, sizeof mark);
    char *grown = bytes ? XML_MemRealloc(parser, memcpy(bytes, mark, sizeof mark), 64) : NULL;
    note_number(pass->run, XA_CONTENT, "XML_MemMalloc and XML_MemRealloc use the suite",
                grown && counted_requests() == 2 && memcmp(grown, mark, sizeof mark) == 0);
    XML_MemFree(parser, grown ? grown : bytes);
}

static xa_status supply_memory(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    Run run = start_run(request, host, notes);
    Faults faults = {0}, when_reused = {0};
    make_pass(&run, &(Plan){.report = EVENTS,
                            .feeding = BUFFERS,
                            .memory = &watched_suite,
                            .prepare = borrow_memory});
    check_heap(&faults);
    note_faults(&run, faults, NULL);

    /* A reset moves what is in use to lists of spares, where it can get lost. */
    Plan plan = {.report = SILENT, .memory = &watched_suite};
    XML_Parser parser = create_parser(&run, &plan);
    for (int round = 0; parser && round < 2; round++) {
        make_pass_with(&run, &plan, parser);
        XML_ParserReset(parser, "UTF-8");
    }
    XML_ParserFree(parser);
    check_heap(&when_reused);
    note_faults(&run, when_reused, "when the parser was reset");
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
#define MOST_WORK 16384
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

/* Fails in turn each request for at least `least` bytes, and notes only what is wrong. Returns how
 * the pass goes when none fails. */
static Summary fail_requests(Run *run, Plan plan, size_t least)
{
    plan.report = SILENT;
    plan.transcript = DIGEST;
    plan.memory = &watched_suite;
    plan.prepare = fix_salt;
    count_requests(least, 0);
    Summary usual = make_pass(run, &plan);
    size_t requests = counted_requests();
    check_heap(&(Faults){0});
    if (!is_accepted(usual) || usual.work > MOST_WORK || requests > MOST_REQUESTS)
        return usual;

    Faults faults = {0};
    uint64_t odd_errors = 0;
    bool goes_unnoticed = false;
    for (size_t failing = 1; failing <= requests; failing++) {
        count_requests(least, failing);
        Summary failed = make_pass(run, &plan);
        check_heap(&faults);
        if (failed.error == XML_ERROR_NONE)
            goes_unnoticed |= failed.digest != usual.digest;
        else if (failed.error != XML_ERROR_NO_MEMORY &&
                 failed.error != XML_ERROR_EXTERNAL_ENTITY_HANDLING)
            odd_errors |= (uint64_t)1 << smaller(failed.error, 63);
    }

    const char *const when = "when an allocation fails";
    for (int error = 0; error < 64; error++)
        if (odd_errors >> error & 1)
            note_answer(run, "errors other than XML_ERROR_NO_MEMORY", when, error);
    if (goes_unnoticed)
        note_answer(run, "XML_Parse succeeds with other content", when, true);
    note_faults(run, faults, when);
    return usual;
}

static xa_status fail_allocations(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    Run run = start_run(request, host, notes);
    /* The name of an encoding is copied, which is one more allocation that can fail. */
    if (fail_requests(&run, (Plan){0}, 0).longest_entity > 0)
        fail_requests(&run, (Plan){.encoding = "UTF-8", .entity_encoding = "UTF-8"}, 0);
    return finish_run(&run);
}

const xa_route out_of_memory_route = {
    "out-of-memory",
    "Fails each allocation in turn on a small document, and notes leaks and wrong outcomes.",
    0,
    fail_allocations,
};

/* ---- Strings that outgrow their blocks ---- */

/* expat keeps strings in blocks, so short ones never make it allocate. */
#define BLOCK 1024
#define LONG_WORD 1100
#define MOST_STRETCHED 3

static bool is_letter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

/* The next run of letters at or after `*at`, which is left behind it. Empty at the end. */
static xa_str next_word(xa_str text, size_t *at)
{
    while (*at < text.len && !is_letter(text.ptr[*at]))
        ++*at;
    size_t start = *at;
    while (*at < text.len && is_letter(text.ptr[*at]))
        ++*at;
    return xa_string(text.ptr + start, *at - start);
}

/* Lengthens `word` to `len` wherever it stands, so that tags and references still match. */
static void stretch(Run *run, xa_str word, size_t len, Buffer *out)
{
    char padding[LONG_WORD];
    memset(padding, 'w', sizeof padding);
    xa_str text = run->document;
    out->len = 0;
    for (size_t at = 0; at < text.len && out->len <= SIDE_BYTES;) {
        size_t start = at;
        xa_str found = next_word(text, &at);
        append(run, out, text.ptr + start, at - start);
        if (found.len == word.len && memcmp(found.ptr, word.ptr, word.len) == 0)
            append(run, out, padding, len - smaller(word.len, len));
    }
}

static xa_status stretch_words(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    Run run = start_run(request, host, notes);
    xa_str text = run.document;
    if (!is_accepted(make_pass(&run, &(Plan){.report = SILENT})))
        return finish_run(&run);

    Buffer stretched = {0};
    for (size_t i = 0; i < MOST_STRETCHED; i++) {
        size_t at = text.len * (2 * i + 1) / (2 * MOST_STRETCHED);
        next_word(text, &at); /* which may be only the end of one */
        xa_str word = next_word(text, &at);
        if (word.len == 0)
            break;
        /* The first is within a few bytes of filling a block, by as many as chance has it. */
        stretch(&run, word, i == 0 ? BLOCK - 4 + at % 6 : LONG_WORD, &stretched);
        Plan plan = {.name = "with a long word",
                     .transcript = BY_PASS,
                     .document = xa_string(stretched.bytes, stretched.len),
                     .memory = &watched_suite};
        Faults faults = {0};
        bool accepted = is_accepted(make_pass(&run, &plan));
        check_heap(&faults);
        note_faults(&run, faults, plan.name);
        if (accepted && i > 0)
            fail_requests(&run, plan, LONG_WORD);
    }
    free(stretched.bytes);
    return finish_run(&run);
}

const xa_route long_words_route = {
    "long-words",
    "Makes a few of the document's words long, one at a time, and fails the large allocations.",
    0,
    stretch_words,
};
