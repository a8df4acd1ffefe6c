/* Routes that differ in which handlers are set. */
#include "pass.h"
#include "routes.h"
#include "transcript.h"

/* ---- Every handler ---- */

static void ask_parser(Pass *pass, Handler handler)
{
    static const char *const specified[] = PHRASES("XML_GetSpecifiedAttributeCount in");
    if (takes_pieces(handler))
        return;
    Run *run = pass->run;
    XML_Parser parser = pass->parse.parser;
    note_number(run, XA_CONTENT, specified[handler], XML_GetSpecifiedAttributeCount(parser));
    /* Before the first start tag, expat has not initialised it. */
    if (handler == START_ELEMENT)
        note_number(run, XA_CONTENT, "XML_GetIdAttributeIndex", XML_GetIdAttributeIndex(parser));
    if (handler == XML_DECLARATION || handler == EXTERNAL_ENTITY) {
        XML_ParsingStatus status;
        XML_GetParsingStatus(parser, &status);
        note_number(run, XA_CONTENT, "XML_GetParsingStatus in a handler", status.parsing);
        note_number(run, XA_CONTENT, "finalBuffer in a handler", status.finalBuffer);
        note_bytes(run, XA_CONTENT, "XML_GetBase", xa_cstring(file_name(XML_GetBase(parser))));
    }
}

static xa_status use_every_handler(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    Plan plan = {.report = EVENTS,
                 .transcript = BY_HANDLER,
                 .omitted = ONLY(DEFAULT),
                 .in_handler = ask_parser};
    return run_plan(request, host, notes, &plan);
}

const xa_route handlers_route = {
    "handlers",
    "Sets every handler, and notes their arguments, content models and attribute counts.",
    XA_ROUTE_SAME_EVENTS | XA_ROUTE_LINEAR,
    use_every_handler,
};

/* ---- The default handler ---- */

static void pass_on(Pass *pass, Handler handler)
{
    /* expat allows it in no others. */
    if (handler == START_ELEMENT || handler == END_ELEMENT || handler == INSTRUCTION ||
        handler == TEXT)
        XML_DefaultCurrent(pass->parse.parser);
}

static xa_status use_default_handler(Run *run, const char *setter, void (*prepare)(Pass *))
{
    Key alone = make_key(setter, "alone");
    Key with_all = make_key(setter, "and every other handler");
    Key passing_on = make_key(setter, "and XML_DefaultCurrent");
    const Plan plans[] = {
        {.name = alone.text, .report = WHOLE, .omitted = ALL_BUT(ONLY(DEFAULT))},
        {.name = with_all.text},
        {.name = passing_on.text, .in_handler = pass_on},
    };
    for (size_t i = 0; i < COUNT(plans); i++) {
        Plan plan = plans[i];
        plan.transcript = BY_PASS;
        plan.prepare = prepare;
        make_pass(run, &plan);
    }
    return finish_run(run);
}

static void stop_expanding(Pass *pass)
{
    set_unexpanding_default_handler(pass->parse.parser);
}

static xa_status leave_entities(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    Run run = start_run(request, host, notes);
    return use_default_handler(&run, "with XML_SetDefaultHandler", stop_expanding);
}

static xa_status expand_entities(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    Run run = start_run(request, host, notes);
    return use_default_handler(&run, "with XML_SetDefaultHandlerExpand", NULL);
}

const xa_route default_route = {
    "default",
    "Uses XML_SetDefaultHandler, alone, beside the other handlers and with XML_DefaultCurrent.",
    0,
    leave_entities,
};

const xa_route default_expand_route = {
    "default-expand",
    "Uses XML_SetDefaultHandlerExpand, alone, beside the others and with XML_DefaultCurrent.",
    0,
    expand_entities,
};

/* ---- Some handlers ---- */

static void remove_itself(Pass *pass, Handler handler)
{
    /* expat may go on calling these for the rest of a token. */
    if (!takes_pieces(handler))
        set_handler(pass->parse.parser, handler, false);
}

static xa_status use_subsets(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    static const char *const names[] = PHRASES("with the default handler and");
    const HandlerSet always = ONLY(DEFAULT) | ONLY(EXTERNAL_ENTITY);
    Run run = start_run(request, host, notes);
    make_pass(&run, &(Plan){.name = "with no handler", .report = WHOLE, .omitted = ALL_BUT(0)});
    make_pass(&run, &(Plan){.name = "with only the external-entity handler",
                            .omitted = ALL_BUT(ONLY(EXTERNAL_ENTITY))});

    Plan removing = {.name = "with handlers that remove themselves",
                     .transcript = BY_PASS,
                     .in_handler = remove_itself};
    HandlerSet called = make_pass(&run, &removing).called;
    /* It gets unparsed entities when their own handler is not set. */
    if (called & ONLY(UNPARSED_ENTITY))
        called |= ONLY(ENTITY);
    for (Handler handler = 0; handler < HANDLER_COUNT; handler++)
        if (called & ~always & ONLY(handler))
            make_pass(&run, &(Plan){.name = names[handler],
                                    .transcript = BY_PASS,
                                    .omitted = ALL_BUT(always | ONLY(handler))});
    return finish_run(&run);
}

const xa_route subsets_route = {
    "subsets",
    "Parses with no handler, with one at a time, and with handlers that remove themselves.",
    0,
    use_subsets,
};
