/* The real expat shim with the one fault about characters that -DFAULT=... names. */
#define _GNU_SOURCE /* for memmem */
#include "expat_shim.h"

enum Fault {
    REJECTS_SNOWMAN,
    ALTERS_SNOWMAN,
    REJECTS_SNOWMAN_BEFORE_COMET,
    ACCEPTS_SURROGATE,
    CRASHES_ON_SURROGATE,
    HANGS_ON_SURROGATES,
    TAKES_ONLY_TEXT,
    KEEPS_COMMENTS_TO_ITSELF,
    REJECTS_COMMENTS,
};

#ifndef FAULT
#define FAULT REJECTS_SNOWMAN
#endif

static const enum Fault fault = FAULT;

#define SNOWMAN "\xE2\x98\x83"   /* U+2603 */
#define COMET "\xE2\x98\x84"     /* U+2604 */
#define SURROGATE "\xED\xA6\xAB" /* U+D9AB */

static xa_host real;

static bool holds(const xa_request *request, const char *bytes)
{
    return memmem(request->bytes, request->len, bytes, strlen(bytes)) != NULL;
}

static bool holds_any_surrogate(const xa_request *request)
{
    for (size_t i = 0; i + 1 < request->len; i++)
        if (request->bytes[i] == 0xED && request->bytes[i + 1] >= 0xA0)
            return true;
    return false;
}

static xa_flow alter_text(xa_host *host, xa_position at, xa_str text, bool ignorable)
{
    const char *found = memmem(text.ptr, text.len, SNOWMAN, 3);
    if (!found)
        return real.text(host, at, text, ignorable);
    size_t before = (size_t)(found - text.ptr);
    real.text(host, at, xa_string(text.ptr, before), ignorable);
    real.text(host, at, xa_cstring("?"), ignorable);
    return real.text(host, at, xa_string(found + 3, text.len - before - 3), ignorable);
}

static xa_flow drop_comment(xa_host *host, xa_position at, xa_str text)
{
    (void)host, (void)at, (void)text;
    return XA_CONTINUE;
}

static xa_status parse_planted(const xa_request *request, xa_host *host)
{
    real = *host;
    if ((fault == REJECTS_SNOWMAN && holds(request, SNOWMAN)) ||
        (fault == REJECTS_SNOWMAN_BEFORE_COMET && holds(request, SNOWMAN "x" COMET)) ||
        (fault == REJECTS_COMMENTS && holds(request, "<!--")))
        return XA_REJECTED;
    if (fault == ACCEPTS_SURROGATE && holds(request, SURROGATE))
        return XA_FINISHED;
    if (fault == CRASHES_ON_SURROGATE && holds(request, SURROGATE))
        abort();
    if (fault == HANGS_ON_SURROGATES && holds_any_surrogate(request))
        for (;;) {
        }
    if (fault == TAKES_ONLY_TEXT && holds_any_surrogate(request))
        return xa_give_up(host, XA_UNSUPPORTED, "not UTF-8");
    if (fault == ALTERS_SNOWMAN)
        host->text = alter_text;
    if (fault == KEEPS_COMMENTS_TO_ITSELF)
        host->comment = drop_comment;
    return parse_document(request, host);
}

const xa_shim *xmlassay_shim(void)
{
    static xa_shim shim;
    shim = *expat_shim();
    shim.parse = parse_planted;
    return &shim;
}
