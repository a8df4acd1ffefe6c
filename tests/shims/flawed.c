/* The real expat shim with the one mistake of a shim's author that -DFLAW=... names. */
#define _GNU_SOURCE
#include "expat_shim.h"

enum Flaw {
    NONE,
    NEWER_ABI,
    SHORT_TABLE,
    NO_PARSE,
    DROPS_ATTRIBUTES,
    DROPS_ENDS,
    DROPS_END_OF_DOCTYPE,
    SPLITS_CHARACTERS,
    REPORTS_DECLARATION,
    IGNORES_STATUS,
    GIVES_UP_ON_EMPTY,
    OVERRUNS_A_BUFFER,
    LEAKS_MEMORY,
    STAYS_FAILED,
    CRASHES_AFTER_FAILURE,
    COUNTS_LINES_ON,
    LOSES_LAST_CHUNK,
    LOSES_BASE,
    DROPS_XMLNS,
    CLAIMS_FIFTH_EDITION,
    CLAIMS_XML11,
    CLAIMS_VALIDATION,
    CLAIMS_NAMESPACES_ALWAYS,
    HIDES_NAMESPACES,
    HIDES_GENERAL_ENTITIES,
    HIDES_PARAMETER_ENTITIES,
    READS_NO_ENTITIES,
    SKIPS_STANDALONE_SUBSET,
};

#ifndef FLAW
#define FLAW NONE
#endif

static const enum Flaw flaw = FLAW;

static xa_host real;
static bool failed;
static uint32_t documents;

static xa_flow flawed_start(xa_host *host, xa_position at, xa_name name,
                            const xa_attribute *attributes, size_t count)
{
    if (flaw == COUNTS_LINES_ON)
        at.line += documents;
    if (flaw == DROPS_XMLNS && count && attributes->name.qname.ptr[0] == 'x')
        attributes++, count--;
    return real.start_element(host, at, name, attributes, flaw == DROPS_ATTRIBUTES ? 0 : count);
}

static xa_flow flawed_end(xa_host *host, xa_position at, xa_name name)
{
    return flaw == DROPS_ENDS ? XA_CONTINUE : real.end_element(host, at, name);
}

static xa_flow flawed_end_doctype(xa_host *host, xa_position at)
{
    return flaw == DROPS_END_OF_DOCTYPE ? XA_CONTINUE : real.end_doctype(host, at);
}

static xa_flow flawed_text(xa_host *host, xa_position at, xa_str text, bool ignorable)
{
    size_t first = flaw == SPLITS_CHARACTERS && text.len > 4096 ? 4096 : text.len;
    real.text(host, at, xa_string(text.ptr, first), ignorable);
    return real.text(host, at, xa_string(text.ptr + first, text.len - first), ignorable);
}

static xa_flow flawed_diagnostic(xa_host *host, const xa_diagnostic *diagnostic)
{
    return flaw == IGNORES_STATUS ? XA_CONTINUE : real.diagnostic(host, diagnostic);
}

static const xa_entity *flawed_resolve(xa_host *host, xa_str base, xa_external_id id)
{
    return real.resolve(host, flaw == LOSES_BASE ? xa_cstring(NULL) : base, id);
}

/* Harmless in practice, as malloc rounds sizes up, so that only a sanitizer finds it. */
static void overrun(void)
{
    volatile char *volatile buffer = malloc(1);
    buffer[1] = 0;
    free((char *)buffer);
}

static void leak(void)
{
    void *volatile lost = malloc(1);
    lost = NULL;
    (void)lost;
}

static xa_status parse_flawed(const xa_request *original, xa_host *host)
{
    xa_request request = *original;
    real = *host;
    host->start_element = flawed_start;
    host->end_element = flawed_end;
    host->end_doctype = flawed_end_doctype;
    host->text = flawed_text;
    host->diagnostic = flawed_diagnostic;
    host->resolve = flawed_resolve;

    if (flaw == STAYS_FAILED && failed)
        return XA_REJECTED;
    if (flaw == CRASHES_AFTER_FAILURE && failed)
        abort();
    if (flaw == GIVES_UP_ON_EMPTY && !request.len)
        return xa_give_up(host, XA_SHIM_ERROR, "nothing to parse");
    if (flaw == OVERRUNS_A_BUFFER)
        overrun();
    if (flaw == LEAKS_MEMORY)
        leak();
    if (flaw == REPORTS_DECLARATION && request.len > 5 && !memcmp(request.bytes, "<?xml", 5))
        host->processing_instruction(host, (xa_position){1, 1}, xa_cstring("xml"), xa_cstring(""));
    if (flaw == LOSES_LAST_CHUNK && request.cut_count)
        request.len = request.cuts[--request.cut_count];
    request.defaults |= flaw == READS_NO_ENTITIES;
    request.defaults |=
        flaw == SKIPS_STANDALONE_SUBSET && memmem(request.bytes, request.len, "standalone", 10);

    xa_status status = parse_document(&request, host);
    failed = status == XA_REJECTED;
    documents++;
    return flaw == IGNORES_STATUS ? XA_FINISHED : status;
}

const xa_shim *xmlassay_shim(void)
{
    static xa_shim shim;
    shim = *expat_shim();
    shim.abi_version += flaw == NEWER_ABI;
    shim.struct_size = flaw == SHORT_TABLE ? sizeof(void *) : sizeof shim;
    shim.parse = flaw == NO_PARSE ? NULL : parse_flawed;

    xa_profile *profile = &shim.profile;
    profile->edition = flaw == CLAIMS_FIFTH_EDITION ? 5 : 4;
    profile->xml11 = flaw == CLAIMS_XML11;
    profile->validation = flaw == CLAIMS_VALIDATION;
    profile->general_entities = flaw != HIDES_GENERAL_ENTITIES;
    profile->parameter_entities = flaw != HIDES_PARAMETER_ENTITIES;
    if (flaw == CLAIMS_NAMESPACES_ALWAYS)
        profile->namespaces = XA_NAMESPACES_ALWAYS;
    if (flaw == HIDES_NAMESPACES)
        profile->namespaces = XA_NAMESPACES_NEVER;
    return &shim;
}
