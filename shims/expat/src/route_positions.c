/* The route that asks where the parser is. */
#include "optional.h"
#include "positions.h"
#include "routes.h"

/* One tag may call many handlers, so noting all of it in each would be quadratic. */
#define CONTEXT_NOTED 24

static void note_context(Run *run, const char *key, XML_Parser parser, int count)
{
    int offset = 0, size = 0;
    const char *buffer = XML_GetInputContext(parser, &offset, &size);
    xa_str context = xa_cstring(buffer ? "outside the buffer" : NULL);
    if (buffer && offset >= 0 && count >= 0 && offset <= size - count) {
        size_t before = smaller((size_t)offset, CONTEXT_NOTED);
        size_t within = smaller((size_t)count, CONTEXT_NOTED);
        context = xa_string(buffer + offset - before, before + within);
    }
    note_bytes(run, XA_DELIVERY, key, context);
}

static void note_attributes(Run *run, XML_Parser parser)
{
    const XML_AttrInfo *info = XML_GetAttributeInfo(parser);
    for (int i = 0; i < XML_GetSpecifiedAttributeCount(parser) / 2; i++) {
        XML_Index offsets[] = {info[i].nameStart, info[i].nameEnd, info[i].valueStart,
                               info[i].valueEnd};
        for (size_t j = 0; j < COUNT(offsets); j++)
            note_number(run, XA_DELIVERY, "XML_GetAttributeInfo", offsets[j]);
    }
}

void note_position(Pass *pass, Handler handler)
{
    static const char *const indexes[] = PHRASES("XML_GetCurrentByteIndex in");
    static const char *const counts[] = PHRASES("XML_GetCurrentByteCount in");
    static const char *const lines[] = PHRASES("XML_GetCurrentLineNumber in");
    static const char *const columns[] = PHRASES("XML_GetCurrentColumnNumber in");
    static const char *const contexts[] = PHRASES("XML_GetInputContext in");
    Run *run = pass->run;
    XML_Parser parser = pass->parse.parser;
    int count = XML_GetCurrentByteCount(parser);
    note_number(run, XA_DELIVERY, indexes[handler], XML_GetCurrentByteIndex(parser));
    note_number(run, XA_DELIVERY, counts[handler], count);
    note_number(run, XA_DELIVERY, lines[handler], (int64_t)XML_GetCurrentLineNumber(parser));
    note_number(run, XA_DELIVERY, columns[handler], (int64_t)XML_GetCurrentColumnNumber(parser));
    note_context(run, contexts[handler], parser, count);

    /* For a tag in an internal entity, which has the reference's position, the offsets are
     * differences between unrelated addresses. */
    if (handler == START_ELEMENT && XML_GetAttributeInfo &&
        !(pass->summary.called & ONLY(ENTITY)))
        note_attributes(run, parser);
}

static xa_status ask_positions(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    return run_plan(request, host, notes, &(Plan){.report = WHOLE, .in_handler = note_position});
}

const xa_route positions_route = {
    "positions",
    "Asks for the byte index, byte count, line, column and input context in every handler.",
    XA_ROUTE_LINEAR,
    ask_positions,
};
