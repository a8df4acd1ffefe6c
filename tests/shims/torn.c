/* The real expat shim with one fault in chunks, which the worker's environment describes.
 *
 * TORN_AT is a text with a bar in it, such as "]]|>". The fault needs a cut where the bar is.
 * TORN_IF names what it needs of that cut besides, and TORN_DOES what happens then. */
#include "expat_shim.h"

/* A cut, between the piece that begins at `start` and the piece that ends at `end`. */
typedef struct Cut {
    const char *text;
    size_t index, start, at, end, size;
} Cut;

static bool is(const char *variable, const char *value)
{
    return getenv(variable) && !strcmp(getenv(variable), value);
}

/* Compares outwards from a cut, and passes over the zeros of UTF-16. */
static bool reads(Cut cut, const char *wanted, size_t length, int step)
{
    size_t place = step > 0 ? cut.at : cut.at - 1;
    for (; length && place < cut.size; place += (size_t)step) {
        if (!cut.text[place])
            continue;
        if (cut.text[place] != *wanted)
            return false;
        wanted += step, length--;
    }
    return !length;
}

static bool is_at_bar(Cut cut)
{
    const char *pattern = getenv("TORN_AT"), *bar = strchr(pattern, '|');
    return reads(cut, bar + 1, strlen(bar + 1), 1) &&
           (bar == pattern || reads(cut, bar - 1, (size_t)(bar - pattern), -1));
}

static bool meets_condition(Cut cut)
{
    bool is_only = cut.start == 0 && cut.end == cut.size;
    size_t before = cut.at - cut.start;
    if (is("TORN_IF", "the only cut"))
        return is_only;
    if (is("TORN_IF", "the only cut, at an odd offset"))
        return is_only && cut.at % 2;
    if (is("TORN_IF", "a later cut"))
        return cut.index > 0;
    if (is("TORN_IF", "after one byte"))
        return before == 1;
    if (is("TORN_IF", "after 4 KiB"))
        return before > 4096;
    if (is("TORN_IF", "after a piece without markup"))
        return before > 4 && !memchr(cut.text + cut.start, '<', before);
    if (is("TORN_IF", "at offset 200"))
        return cut.at == 200;
    return true;
}

static bool is_torn(const xa_request *request)
{
    for (size_t index = 0; index < request->cut_count; index++) {
        Cut cut = {.text = (const char *)request->bytes,
                   .index = index,
                   .start = index ? request->cuts[index - 1] : 0,
                   .at = request->cuts[index],
                   .end = index + 1 < request->cut_count ? request->cuts[index + 1] : request->len,
                   .size = request->len};
        if (is_at_bar(cut) && meets_condition(cut))
            return true;
    }
    return false;
}

static xa_host real;

static xa_flow send_bytes_singly(xa_host *host, xa_position at, xa_str text, bool ignorable)
{
    for (size_t index = 0; index < text.len; index++)
        real.text(host, at, xa_string(text.ptr + index, 1), ignorable);
    return XA_CONTINUE;
}

static xa_status parse_torn(const xa_request *request, xa_host *host)
{
    if (!is_torn(request))
        return parse_document(request, host);
    real = *host;
    if (is("TORN_DOES", "crash"))
        abort();
    for (volatile bool hangs = is("TORN_DOES", "hang"); hangs;) {
    }
    xa_str document = xa_string((const char *)request->bytes, request->len);
    while (is("TORN_DOES", "flood"))
        host->comment(host, (xa_position){0}, document);
    if (is("TORN_DOES", "halve characters"))
        host->text = send_bytes_singly;
    else if (is("TORN_DOES", "add a comment"))
        host->comment(host, (xa_position){0}, xa_cstring(""));
    else
        return XA_REJECTED;
    return parse_document(request, host);
}

const xa_shim *xmlassay_shim(void)
{
    static xa_shim shim;
    shim = *expat_shim();
    shim.parse = parse_torn;
    return &shim;
}
