/* Routes that differ in how the bytes reach the parser. */
#include "optional.h"
#include "positions.h"
#include "routes.h"

/* ---- One byte at a time ---- */

static void note_arrival(Pass *pass, Handler handler)
{
    (void)handler;
    if (!pass->continues)
        note_number(pass->run, XA_DELIVERY, pass->plan->state, (int64_t)pass->fed);
}

static xa_status feed_bytes(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    Plan plan = {.report = EVENTS,
                 .feeding = BYTES,
                 .omitted = ONLY(DEFAULT),
                 .in_handler = note_arrival,
                 .state = "bytes fed to XML_Parse before a handler is called"};
    return run_plan(request, host, notes, &plan);
}

const xa_route bytes_route = {
    "bytes",
    "Feeds one byte at a time, and notes how many had been fed at each event.",
    XA_ROUTE_SAME_EVENTS,
    feed_bytes,
};

static void stop_deferring(Pass *pass)
{
    XML_Parser parser = pass->parse.parser;
    const char *key = "XML_SetReparseDeferralEnabled";
    Run *run = pass->run;
    if (has_no_document(run)) {
        note_answer(run, key, "with no parser", XML_SetReparseDeferralEnabled(NULL, XML_TRUE));
        note_answer(run, key, "with neither value", XML_SetReparseDeferralEnabled(parser, 2));
        note_answer(run, key, NULL, XML_SetReparseDeferralEnabled(parser, XML_TRUE));
    }
    note_answer(run, key, NULL, XML_SetReparseDeferralEnabled(parser, XML_FALSE));
}

static xa_status feed_undeferred(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    Plan plan = {.report = EVENTS,
                 .feeding = BYTES,
                 .omitted = ONLY(DEFAULT),
                 .prepare = stop_deferring,
                 .in_handler = note_arrival,
                 .state = "bytes fed before a handler is called, with reparse deferral off"};
    return run_plan(request, host, notes, &plan);
}

const xa_route no_deferral_route = {
    "no-deferral",
    "Feeds one byte at a time with reparse deferral off, and notes when each event arrives.",
    XA_ROUTE_SAME_EVENTS,
    feed_undeferred,
};

/* ---- expat's own buffer ---- */

static void note_position_of_markup(Pass *pass, Handler handler)
{
    /* Where text is split depends on reparse deferral, which `bytes` shows. */
    if (!takes_pieces(handler))
        note_position(pass, handler);
}

static xa_status fill_buffers(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    Plan plan = {.report = EVENTS, .feeding = BUFFERS, .in_handler = note_position_of_markup};
    return run_plan(request, host, notes, &plan);
}

const xa_route buffer_route = {
    "buffer",
    "Feeds uneven pieces through XML_GetBuffer and XML_ParseBuffer, and asks for positions.",
    XA_ROUTE_SAME_EVENTS,
    fill_buffers,
};

/* ---- Input that ends early ---- */

/* Of all the lengths below `len`, at most `most` that are evenly spread. The step is odd, so that
 * UTF-16 is cut both within and between its units. */
static size_t step_between_cuts(size_t len, size_t most)
{
    return ((len + most - 1) / most) | 1;
}

static xa_status truncate_input(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    Run run = start_run(request, host, notes);
    Summary whole = make_pass(&run, &(Plan){.report = SILENT});
    if (!is_accepted(whole))
        return finish_run(&run);
    size_t most = smaller(SIDE_WORK / (whole.work + 1) / 8 + 1, 16);

    Plan plan = {.name = "when the document ends early"};
    size_t step = step_between_cuts(run.document.len, most);
    for (size_t len = run.document.len % step + 1; len < run.document.len; len += step) {
        plan.document = xa_string(run.document.ptr, len);
        make_pass(&run, &plan);
    }

    plan = (Plan){.name = "when an external entity ends early"};
    step = step_between_cuts(whole.longest_entity, 4 * most);
    for (plan.entity_bytes = 1; plan.entity_bytes < whole.longest_entity; plan.entity_bytes += step)
        make_pass(&run, &plan);
    return finish_run(&run);
}

const xa_route truncated_route = {
    "truncated",
    "Ends a well-formed document, and then its entities, at several places, and notes the errors.",
    0,
    truncate_input,
};
