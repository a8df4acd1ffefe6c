/* Routes that call XML_StopParser. */
#include "pass.h"
#include "routes.h"

static enum XML_Parsing status_of(XML_Parser parser)
{
    XML_ParsingStatus status;
    XML_GetParsingStatus(parser, &status);
    return status.parsing;
}

/* ---- Suspending ---- */

static void suspend(Pass *pass, Handler handler)
{
    static const char *const keys[] = PHRASES("the error of suspending in");
    XML_Parser parser = pass->parse.parser;
    /* expat refuses in an external parameter entity, and in a handler that follows a suspension. */
    if (pass->in_parameter_entity || status_of(parser) != XML_PARSING)
        return;
    if (XML_StopParser(parser, XML_TRUE) != XML_STATUS_OK)
        note_number(pass->run, XA_CONTENT, keys[handler], XML_GetErrorCode(parser));
}

static void note_suspension(Pass *pass)
{
    Run *run = pass->run;
    XML_Parser parser = pass->parse.parser;
    /* Where an internal entity is said to be has nothing to do with suspending. `positions` shows
     * it, and a key of this route's would name the wrong cause. */
    if (pass->summary.called & ONLY(ENTITY))
        return;
    note_number(run, XA_DELIVERY, "XML_GetCurrentByteIndex while suspended",
                XML_GetCurrentByteIndex(parser));
    note_number(run, XA_DELIVERY, "XML_GetCurrentLineNumber while suspended",
                (int64_t)XML_GetCurrentLineNumber(parser));
    note_number(run, XA_DELIVERY, "XML_GetCurrentColumnNumber while suspended",
                (int64_t)XML_GetCurrentColumnNumber(parser));
}

static xa_status suspend_always(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    Plan plan = {.report = EVENTS, .in_handler = suspend, .when_suspended = note_suspension};
    return run_plan(request, host, notes, &plan);
}

static xa_status suspend_in_buffers(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    Plan plan = {
        .report = EVENTS, .feeding = BUFFERS, .omitted = ONLY(DEFAULT), .in_handler = suspend};
    return run_plan(request, host, notes, &plan);
}

const xa_route suspend_route = {
    "suspend",
    "Suspends the parser in every handler, and resumes it.",
    XA_ROUTE_SAME_EVENTS,
    suspend_always,
};

const xa_route suspend_buffer_route = {
    "suspend-buffer",
    "Suspends and resumes in every handler, while the document arrives in pieces.",
    XA_ROUTE_SAME_EVENTS,
    suspend_in_buffers,
};

/* ---- Stopping ---- */

/* `state` is the number of the call to stop in. */
static void stop_in_turn(Pass *pass, Handler handler)
{
    static const char *const in_handler[] = PHRASES("XML_StopParser in");
    static const char *const after_stop[] = PHRASES("after XML_StopParser in");
    size_t turn = *(const size_t *)pass->plan->state;
    if (pass->continues || pass->summary.calls < turn)
        return;
    if (pass->summary.calls == turn) {
        pass->name = after_stop[handler];
        note_number(pass->run, XA_CONTENT, in_handler[handler],
                    XML_StopParser(pass->parse.parser, XML_FALSE));
    } else {
        Key key = make_key("the handlers called", pass->name);
        note_bytes(pass->run, XA_CONTENT, key.text, xa_cstring(handler_names[handler]));
    }
}

/* `state` takes the number of each handler's first call. */
static void find_first_calls(Pass *pass, Handler handler)
{
    size_t *first_calls = pass->plan->state;
    if (!first_calls[handler])
        first_calls[handler] = pass->summary.calls;
}

static void suspend_in_vain(Pass *pass, Handler handler)
{
    XML_Parser parser = pass->parse.parser;
    if (!pass->in_parameter_entity || takes_pieces(handler))
        return;
    bool refused = XML_StopParser(parser, XML_TRUE) != XML_STATUS_OK;
    note_number(pass->run, XA_CONTENT, "the error of suspending in an external parameter entity",
                refused ? XML_GetErrorCode(parser) : XML_ERROR_NONE);
}

static bool is_among(size_t call, const size_t first_calls[HANDLER_COUNT])
{
    for (Handler handler = 0; handler < HANDLER_COUNT; handler++)
        if (first_calls[handler] == call)
            return true;
    return false;
}

static xa_status stop_everywhere(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    Run run = start_run(request, host, notes);
    size_t first_calls[HANDLER_COUNT] = {0}, turn;
    Plan plan = {.report = SILENT, .in_handler = find_first_calls, .state = first_calls};
    Summary whole = make_pass(&run, &plan);
    if (whole.called & ONLY(EXTERNAL_ENTITY))
        make_pass(&run, &(Plan){.report = SILENT, .in_handler = suspend_in_vain});

    /* Counting back from the last call always includes the one that ends the document. */
    size_t affordable = SIDE_WORK / 4 / (whole.work + 256) + 1;
    size_t step = whole.calls / affordable + 1;
    plan = (Plan){.in_handler = stop_in_turn, .state = &turn};
    for (turn = 1; turn <= whole.calls; turn++)
        if ((whole.calls - turn) % step == 0 || is_among(turn, first_calls))
            make_pass(&run, &plan);
    return finish_run(&run);
}

const xa_route stop_route = {
    "stop",
    "Stops the parser for good in each handler in turn, and notes what still follows.",
    0,
    stop_everywhere,
};
