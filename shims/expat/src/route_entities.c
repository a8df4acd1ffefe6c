/* Routes that differ in which external entities are read. */
#include "pass.h"
#include "routes.h"

/* ---- Each setting ---- */

static void set_parsing(Pass *pass, enum XML_ParamEntityParsing setting)
{
    note_answer(pass->run, "XML_SetParamEntityParsing", pass->name,
                XML_SetParamEntityParsing(pass->parse.parser, setting));
}

static void read_never(Pass *pass)
{
    set_parsing(pass, XML_PARAM_ENTITY_PARSING_NEVER);
}

static void read_unless_standalone(Pass *pass)
{
    set_parsing(pass, XML_PARAM_ENTITY_PARSING_UNLESS_STANDALONE);
}

static xa_status vary_entities(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    static const Plan plans[] = {
        {.name = "with XML_PARAM_ENTITY_PARSING_UNLESS_STANDALONE",
         .prepare = read_unless_standalone},
        {.name = "with no external-entity handler", .omitted = ONLY(EXTERNAL_ENTITY)},
        {.name = "with no skipped-entity handler",
         .omitted = ONLY(SKIPPED_ENTITY) | ONLY(NOT_STANDALONE),
         .entities = IGNORE_ENTITIES},
        {.name = "when the external-entity handler reads nothing", .entities = IGNORE_ENTITIES},
        {.name = "when the external-entity handler fails", .entities = REFUSE_ENTITIES},
        {.name = "when the not-standalone handler fails", .requires_standalone = true},
        {.name = "when the not-standalone handler fails, with XML_PARAM_ENTITY_PARSING_NEVER",
         .requires_standalone = true,
         .prepare = read_never},
    };
    Run run = start_run(request, host, notes);
    Plan never = {.name = "with XML_PARAM_ENTITY_PARSING_NEVER",
                  .report = WHOLE,
                  .transcript = BY_PASS,
                  .prepare = read_never};
    HandlerSet called = make_pass(&run, &never).called;
    /* The other settings can matter only to a document that has entities. */
    if (called & (ONLY(ENTITY) | ONLY(NOT_STANDALONE) | ONLY(SKIPPED_ENTITY)) ||
        make_pass(&run, &(Plan){.report = SILENT}).called & ONLY(EXTERNAL_ENTITY)) {
        for (size_t i = 0; i < COUNT(plans); i++) {
            Plan plan = plans[i];
            plan.transcript = BY_PASS;
            make_pass(&run, &plan);
        }
    }
    return finish_run(&run);
}

const xa_route parameter_entities_route = {
    "parameter-entities",
    "Tries each setting for parameter entities, and handlers that skip or refuse entities.",
    0,
    vary_entities,
};

/* ---- A DTD of the application's ---- */

static const char FOREIGN_DTD[] = "<!ENTITY e 'foreign'><!ATTLIST doc foreign NMTOKEN ' yes '>";

static void use_foreign_dtd(Pass *pass)
{
    note_number(pass->run, XA_CONTENT, "XML_UseForeignDTD",
                XML_UseForeignDTD(pass->parse.parser, XML_TRUE));
}

static void use_foreign_dtd_unread(Pass *pass)
{
    use_foreign_dtd(pass);
    read_never(pass);
}

static xa_status supply_dtd(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    static const Plan plans[] = {
        {.name = "with XML_UseForeignDTD", .report = WHOLE, .transcript = BY_PASS},
        {.name = "with a foreign DTD that is not read",
         .transcript = BY_PASS,
         .entities = IGNORE_ENTITIES},
        {.name = "with a foreign DTD that is refused", .entities = REFUSE_ENTITIES},
        {.name = "with a foreign DTD, when the not-standalone handler fails",
         .requires_standalone = true},
        {.name = "with a foreign DTD and XML_PARAM_ENTITY_PARSING_NEVER",
         .prepare = use_foreign_dtd_unread},
    };
    Run run = start_run(request, host, notes);
    for (size_t i = 0; i < COUNT(plans); i++) {
        Plan plan = plans[i];
        plan.foreign_dtd = xa_cstring(FOREIGN_DTD);
        plan.prepare = plan.prepare ? plan.prepare : use_foreign_dtd;
        make_pass(&run, &plan);
    }
    return finish_run(&run);
}

const xa_route foreign_dtd_route = {
    "foreign-dtd",
    "Calls XML_UseForeignDTD, and then supplies, skips or refuses that DTD.",
    0,
    supply_dtd,
};

/* ---- The document's parts as entities ---- */

/* Where `word` first begins at or after `from`, or else the length. */
static size_t find(xa_str text, size_t from, const char *word)
{
    size_t len = strlen(word);
    for (size_t at = from; at + len <= text.len; at++)
        if (text.ptr[at] == *word && memcmp(text.ptr + at, word, len) == 0)
            return at;
    return text.len;
}

static xa_str slice(xa_str text, size_t start, size_t end)
{
    start = smaller(start, end);
    return xa_string(text.ptr + start, end - start);
}

/* No answer is right here, so it does no harm where these cuts miss the internal subset. */
static xa_status parse_as_entities(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    Run run = start_run(request, host, notes);
    xa_str document = run.document;
    Plan plan = {.name = "with the document's parts as external entities",
                 .report = WHOLE,
                 .transcript = BY_PASS,
                 .document = xa_cstring("<!DOCTYPE whole [<!ENTITY part SYSTEM ''>]>"
                                        "<whole xmlns='urn:whole' xmlns:a='urn:a'>&part;</whole>"),
                 .foreign_dtd = xa_cstring(""),
                 .own_content = document,
                 .prepare = use_foreign_dtd};
    size_t open = find(document, find(document, 0, "<!DOCTYPE"), "[");
    if (open < document.len) {
        size_t close = find(document, open, "]>");
        plan.foreign_dtd = slice(document, open + 1, close);
        plan.own_content = slice(document, close + 2, document.len);
    }
    make_pass(&run, &plan);

    plan.name = "with the document's parts as external entities, in pieces";
    plan.report = SIDE;
    plan.feeding = BUFFERS;
    make_pass(&run, &plan);

    /* In an entity whose encoding is named, what looks like a byte order mark may be text. */
    static const char *const encodings[] = {"ISO-8859-1", "UTF-16", "UTF-16BE", "UTF-16LE"};
    const uint8_t *bytes = request->bytes;
    if (document.len >= 2 && (bytes[0] >= 0x80 || bytes[0] == 0 || bytes[1] == 0)) {
        plan.feeding = BYTES;
        plan.foreign_dtd = xa_cstring("");
        plan.own_content = document;
        for (size_t i = 0; i < COUNT(encodings); i++) {
            Key name = make_key("with the document as an external entity in", encodings[i]);
            plan.name = name.text;
            plan.entity_encoding = encodings[i];
            make_pass(&run, &plan);
        }
    }
    return finish_run(&run);
}

const xa_route as_entities_route = {
    "as-entities",
    "Parses the internal subset as an external one, and the rest as an external general entity.",
    0,
    parse_as_entities,
};
