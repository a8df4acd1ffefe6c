/* Routes that come by their parser, or hand it their data, in another way. */
#include "optional.h"
#include "pass.h"
#include "routes.h"

/* ---- A parser that was used before ---- */

/* Leaves behind all that a reset must forget: a standalone document's encoding, declarations of
 * common names, bindings, and tags and an entity that are open when the error comes. */
static const char LEFTOVERS[] =
    "<?xml version='1.0' encoding='ISO-8859-1' standalone='yes'?>\n"
    "<!DOCTYPE doc [<!ELEMENT doc (a|b)*><!ENTITY % e ''>%e;\n"
    "<!ATTLIST doc a ID #IMPLIED stale CDATA 'stale'><!ATTLIST a stale CDATA 'stale'>\n"
    "<!ENTITY e '<b xmlns:b=\"urn:stale\"></a>'>]>\n"
    "<doc xmlns='urn:stale' xmlns:a='urn:stale'><a a:a=''>&e;";

static void change_settings(Pass *pass)
{
    set_unexpanding_default_handler(pass->parse.parser);
    XML_UseParserAsHandlerArg(pass->parse.parser);
    XML_UseForeignDTD(pass->parse.parser, XML_TRUE);
}

static void stop_halfway(Pass *pass, Handler handler)
{
    (void)handler;
    if (pass->summary.calls > *(const size_t *)pass->plan->state / 2)
        XML_StopParser(pass->parse.parser, XML_FALSE);
}

static Summary use_and_reset(Run *run, XML_Parser parser, Plan plan, const char *next_encoding)
{
    plan.report = SILENT;
    Summary summary = make_pass_with(run, &plan, parser);
    note_number(run, XA_CONTENT, "XML_ParserReset", XML_ParserReset(parser, next_encoding));
    return summary;
}

static xa_status reuse_parser(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    Run run = start_run(request, host, notes);
    Plan plan = {.name = "after XML_ParserReset",
                 .report = EVENTS,
                 .transcript = BY_PASS,
                 .omitted = ONLY(DEFAULT)};
    XML_Parser parser = create_parser(&run, &plan);
    if (!parser)
        return finish_run(&run);

    size_t calls = use_and_reset(&run, parser, (Plan){0}, NULL).calls;
    use_and_reset(&run, parser, (Plan){.in_handler = stop_halfway, .state = &calls}, NULL);
    use_and_reset(&run, parser, (Plan){.document = xa_cstring(LEFTOVERS)}, "UTF-16");
    use_and_reset(&run, parser, (Plan){.document = xa_cstring("<"), .prepare = change_settings},
                  NULL);
    make_pass_with(&run, &plan, parser);
    XML_ParserFree(parser);
    return finish_run(&run);
}

const xa_route reset_route = {
    "reset",
    "Reuses a parser that was reset after a whole parse, an abandoned one and a failed one.",
    XA_ROUTE_SAME_EVENTS,
    reuse_parser,
};

/* ---- Other arguments for the handlers ---- */

static void swap_arguments(Pass *pass)
{
    XML_Parser parser = pass->parse.parser;
    set_paired_handlers(parser);
    XML_UseParserAsHandlerArg(parser);
    XML_SetUserData(parser, pass); /* which must not undo that */
    XML_SetExternalEntityRefHandlerArg(parser, pass);
    if (XML_SetHashSalt)
        note_number(pass->run, XA_CONTENT, "XML_SetHashSalt", XML_SetHashSalt(parser, 0x5A17));
}

static void check_argument(Pass *pass, Handler handler)
{
    static const char *const keys[] = PHRASES("the wrong first argument in");
    void *expected = handler == EXTERNAL_ENTITY ? (void *)pass : pass->parse.parser;
    if (pass->argument != expected && !pass->continues)
        note_bytes(pass->run, XA_CONTENT, keys[handler],
                   xa_cstring(pass->argument == pass ? "the user data" : "a parser"));
}

static xa_status pass_parser(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    Plan plan = {.report = EVENTS,
                 .omitted = PAIRED_HANDLERS,
                 .prepare = swap_arguments,
                 .in_handler = check_argument};
    return run_plan(request, host, notes, &plan);
}

const xa_route arguments_route = {
    "arguments",
    "Uses XML_UseParserAsHandlerArg, XML_SetExternalEntityRefHandlerArg and XML_SetHashSalt.",
    XA_ROUTE_SAME_EVENTS,
    pass_parser,
};

/* ---- A salt of 16 bytes ---- */

static const uint8_t SALT[16] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53};

static void set_long_salt(Pass *pass)
{
    const char *key = "XML_SetHashSalt16Bytes";
    if (has_no_document(pass->run))
        note_answer(pass->run, key, "with no parser", XML_SetHashSalt16Bytes(NULL, SALT));
    note_answer(pass->run, key, NULL, XML_SetHashSalt16Bytes(pass->parse.parser, SALT));
}

static void set_salt_late(Pass *pass, Handler handler)
{
    (void)handler;
    if (pass->summary.calls == 1 && !pass->continues)
        note_answer(pass->run, "XML_SetHashSalt16Bytes", "in a handler",
                    XML_SetHashSalt16Bytes(pass->parse.parser, SALT));
}

static xa_status use_long_salt(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    Plan plan = {.report = EVENTS, .prepare = set_long_salt, .in_handler = set_salt_late};
    return run_plan(request, host, notes, &plan);
}

const xa_route long_salt_route = {
    "long-salt",
    "Gives the parser its salt with XML_SetHashSalt16Bytes.",
    XA_ROUTE_SAME_EVENTS,
    use_long_salt,
};
