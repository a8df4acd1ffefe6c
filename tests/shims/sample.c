/* The parser in the snapshots: expat under a name, a version and settings that no machine changes.
 * -DUPDATED gives its next release, which differs in every way that `diff` can tell. */
#define _GNU_SOURCE /* for memmem */
#include "expat_shim.h"

#ifdef UPDATED
static const bool updated = true;
#else
static const bool updated = false;
#endif

static xa_host real;

static bool holds(const xa_request *request, const char *bytes)
{
    return memmem(request->bytes, request->len, bytes, strlen(bytes)) != NULL;
}

static xa_status refuse(xa_host *host, const char *why)
{
    xa_diagnostic diagnostic = {XA_FATAL, XA_WELL_FORMEDNESS, xa_cstring(why), {NULL, 0}, {1, 1}};
    host->diagnostic(host, &diagnostic);
    return XA_REJECTED;
}

static xa_flow drop_instruction(xa_host *host, xa_position at, xa_str target, xa_str data)
{
    (void)host, (void)at, (void)target, (void)data;
    return XA_CONTINUE;
}

static xa_flow reword(xa_host *host, const xa_diagnostic *original)
{
    xa_diagnostic diagnostic = *original;
    diagnostic.message = xa_cstring("other `words` <b>");
    diagnostic.position.column++;
    return real.diagnostic(host, &diagnostic);
}

static xa_status parse_first_release(const xa_request *request, xa_host *host)
{
    if (holds(request, "<mended"))
        return refuse(host, "not yet");
    return parse_document(request, host);
}

static xa_status parse_next_release(const xa_request *request, xa_host *host)
{
    if (holds(request, "<crash"))
        abort();
    if (holds(request, "\xE2\x98\x83") || holds(request, "\xE2\x98\x84"))
        return refuse(host, "bad weather");
    if (holds(request, "<cut") && request->cut_count && request->cuts[0] == 1)
        return refuse(host, "cut too early");
    real = *host;
    if (holds(request, "<mismatch"))
        host->diagnostic = reword;
    host->processing_instruction = drop_instruction;
    return parse_document(request, host);
}

const xa_shim *xmlassay_shim(void)
{
    static const char *const settings[] = {"one setting", "another", NULL};
    static xa_shim shim;
    shim = *expat_shim();
    shim.name = "sample";
    shim.version = updated ? "2.0" : "1.0";
    shim.library_function = NULL;
    shim.settings = settings;
    shim.parse = updated ? parse_next_release : parse_first_release;
    return &shim;
}
