/* The real expat shim with the faults that -DFAULT=... and -DSECOND_FAULT=... name, or with the one
 * change to its profile in -DCLAIM=... */
#define _GNU_SOURCE /* for memmem */
#include "expat_shim.h"

enum Fault {
    ACCEPTS_EVERYTHING,
    REJECTS_EVERYTHING,
    REJECTS_DOCTYPES,
    DROPS_INSTRUCTIONS,
    REJECTS_CHUNKS,
    REJECTS_LATE_CUTS,
    REWORDS_AND_MOVES,
    SPLITS_TEXT,
    ABORTS_ON_EVERYTHING,
    ABORTS_ON_XML11,
    ABORTS_ON_SUCCESS,
    HANGS_ON_EVERYTHING,
    REFUSES_UTF16,
    LOSES_THE_BASE,
    GIVES_UP_ON_SUCCESS,
    GIVES_UP_ON_LATE_CUTS,
    ABORTS_ON_LATE_CUTS,
    HANGS_ON_LATE_CUTS,
    REJECTS_ONE_CUT,
    REJECTS_TWO_CUTS,
    DELAYS_TEXT,
    DELAYS_TEXT_IN_CHUNKS,
    LOSES_END_NAMESPACES,
    RECOVERS_FROM_UNBOUND_PREFIXES,
    CALLS_TEXT_IGNORABLE,
    REJECTS_SPLIT_CHARACTERS,
    HANGS_ON_CDATA,
    FLATTENS_TABS,
    FLATTENS_TABS_IN_CHUNKS,
    DROPS_EMPTY_VALUES,
};

#ifndef FAULT
#define FAULT SPLITS_TEXT
#endif

#ifndef SECOND_FAULT
#define SECOND_FAULT FAULT
#endif

static bool has(enum Fault fault)
{
    return fault == FAULT || fault == SECOND_FAULT;
}

static xa_host real;

static xa_status refuse(xa_host *host, const char *why)
{
    xa_diagnostic diagnostic = {XA_FATAL, XA_WELL_FORMEDNESS, xa_cstring(why), {NULL, 0}, {1, 1}};
    host->diagnostic(host, &diagnostic);
    return XA_REJECTED;
}

/* Passing over zeros finds it in UTF-16 too. */
static bool has_doctype(const xa_request *request)
{
    const char *const keyword = "<!DOCTYPE", *next = keyword;
    for (size_t i = 0; i < request->len && *next; i++) {
        char byte = (char)request->bytes[i];
        if (byte)
            next = byte == *next ? next + 1 : keyword + (byte == '<');
    }
    return !*next;
}

/* Whether a character of UTF-8 lies across a multiple of 256 bytes. */
static bool has_split_character(const xa_request *request)
{
    for (size_t i = 256; i < request->len; i += 256) {
        if ((request->bytes[i] & 0xC0) == 0x80)
            return true;
    }
    return false;
}

static xa_flow drop_instruction(xa_host *host, xa_position at, xa_str target, xa_str data)
{
    (void)host, (void)at, (void)target, (void)data;
    return XA_CONTINUE;
}

static xa_flow reword(xa_host *host, const xa_diagnostic *original)
{
    xa_diagnostic diagnostic = *original;
    diagnostic.message = xa_cstring("other `words` <b>\033[2J");
    diagnostic.position.column++;
    return real.diagnostic(host, &diagnostic);
}

static xa_flow split_text(xa_host *host, xa_position at, xa_str text, bool ignorable)
{
    size_t first = text.len > 1 && (unsigned char)text.ptr[0] < 0x80;
    real.text(host, at, xa_string(text.ptr, first), ignorable);
    return real.text(host, at, xa_string(text.ptr + first, text.len - first), ignorable);
}

static const xa_entity *resolve_at_top(xa_host *host, xa_str base, xa_external_id id)
{
    (void)base;
    return real.resolve(host, xa_cstring("file:///"), id);
}

/* The text that waits for the next end tag, and so lets instructions and comments go first. */
static struct {
    char bytes[256];
    size_t len;
} delayed;

static xa_flow delay_text(xa_host *host, xa_position at, xa_str text, bool ignorable)
{
    (void)host, (void)at, (void)ignorable;
    for (size_t i = 0; i < text.len && delayed.len < sizeof delayed.bytes; i++)
        delayed.bytes[delayed.len++] = text.ptr[i];
    return XA_CONTINUE;
}

static xa_flow end_after_text(xa_host *host, xa_position at, xa_name name)
{
    real.text(host, at, xa_string(delayed.bytes, delayed.len), false);
    delayed.len = 0;
    return real.end_element(host, at, name);
}

static xa_flow end_without_namespace(xa_host *host, xa_position at, xa_name name)
{
    return real.end_element(host, at, (xa_name){.qname = name.qname});
}

static xa_flow call_ignorable(xa_host *host, xa_position at, xa_str text, bool ignorable)
{
    (void)ignorable;
    return real.text(host, at, text, true);
}

/* Both of these take only elements with one attribute. */
static xa_flow flatten_tabs(xa_host *host, xa_position at, xa_name name,
                            const xa_attribute *attributes, size_t count)
{
    static char value[1 << 16];
    if (count != 1 || attributes->value.len > sizeof value)
        return real.start_element(host, at, name, attributes, count);
    for (size_t i = 0; i < attributes->value.len; i++)
        value[i] = attributes->value.ptr[i] == '\t' ? ' ' : attributes->value.ptr[i];
    xa_attribute flat = {attributes->name, xa_string(value, attributes->value.len)};
    return real.start_element(host, at, name, &flat, 1);
}

static xa_flow drop_empty_value(xa_host *host, xa_position at, xa_name name,
                                const xa_attribute *attributes, size_t count)
{
    bool is_dropped = count == 1 && attributes->value.len == 0;
    return real.start_element(host, at, name, attributes, is_dropped ? 0 : count);
}

static bool recovered;

static xa_flow recover(xa_host *host, const xa_diagnostic *original)
{
    xa_diagnostic diagnostic = *original;
    recovered = diagnostic.category == XA_NAMESPACE;
    diagnostic.severity = recovered ? XA_ERROR : diagnostic.severity;
    return real.diagnostic(host, &diagnostic);
}

static void hang(void)
{
    for (volatile bool forever = true; forever;) {
    }
}

static void replace_callbacks(const xa_request *request, xa_host *host)
{
    if (has(DROPS_INSTRUCTIONS))
        host->processing_instruction = drop_instruction;
    if (has(REWORDS_AND_MOVES))
        host->diagnostic = reword;
    if (has(SPLITS_TEXT))
        host->text = split_text;
    if (has(LOSES_THE_BASE))
        host->resolve = resolve_at_top;
    if (has(DELAYS_TEXT) || (has(DELAYS_TEXT_IN_CHUNKS) && request->cut_count)) {
        host->text = delay_text;
        host->end_element = end_after_text;
    }
    if (has(LOSES_END_NAMESPACES))
        host->end_element = end_without_namespace;
    if (has(CALLS_TEXT_IGNORABLE))
        host->text = call_ignorable;
    if (has(FLATTENS_TABS) || (has(FLATTENS_TABS_IN_CHUNKS) && request->cut_count))
        host->start_element = flatten_tabs;
    if (has(DROPS_EMPTY_VALUES))
        host->start_element = drop_empty_value;
    if (has(RECOVERS_FROM_UNBOUND_PREFIXES))
        host->diagnostic = recover;
}

static xa_status parse_altered(const xa_request *request, xa_host *host)
{
    uint32_t cut = request->cut_count ? request->cuts[0] : 0;
    bool is_xml11 = memmem(request->bytes, request->len, "version=\"1.1\"", 13);
    bool is_utf16 = request->len > 1 && request->bytes[0] >= 0xFE;

    if (has(ABORTS_ON_EVERYTHING) || (has(ABORTS_ON_XML11) && is_xml11) ||
        (has(ABORTS_ON_LATE_CUTS) && cut > 2))
        abort();
    if (has(HANGS_ON_EVERYTHING) || (has(HANGS_ON_LATE_CUTS) && cut > 2))
        hang();
    if (has(REFUSES_UTF16) && is_utf16)
        return xa_give_up(host, XA_UNSUPPORTED, "not UTF-8");
    if (has(GIVES_UP_ON_LATE_CUTS) && cut > 2)
        return xa_give_up(host, XA_SHIM_ERROR, "my own fault");
    if ((has(REJECTS_ONE_CUT) && cut == 3) ||
        (has(REJECTS_TWO_CUTS) && (cut == 3 || cut == 7)))
        return refuse(host, "no");
    if (has(ACCEPTS_EVERYTHING))
        return XA_FINISHED;
    if (has(REJECTS_EVERYTHING) || (has(REJECTS_CHUNKS) && request->cut_count))
        return refuse(host, "no");
    if (has(REJECTS_LATE_CUTS) && cut > 2)
        return refuse(host, "no");
    if (has(REJECTS_SPLIT_CHARACTERS) && has_split_character(request))
        return refuse(host, "half a character");
    if (has(HANGS_ON_CDATA) && memmem(request->bytes, request->len, "<![CDATA[", 9))
        hang();
    if (has(REJECTS_DOCTYPES) && has_doctype(request))
        return refuse(host, "no DOCTYPE allowed");

    real = *host;
    recovered = false;
    delayed.len = 0;
    replace_callbacks(request, host);
    xa_status status = parse_document(request, host);
    if (has(ABORTS_ON_SUCCESS) && status == XA_FINISHED)
        abort();
    if (has(GIVES_UP_ON_SUCCESS) && status == XA_FINISHED)
        return xa_give_up(host, XA_SHIM_ERROR, "my own fault");
    return recovered ? XA_FINISHED : status;
}

const xa_shim *xmlassay_shim(void)
{
    static xa_shim shim;
    shim = *expat_shim();
    shim.parse = parse_altered;
#ifdef CLAIM
    shim.profile.CLAIM;
#endif
    return &shim;
}
