/* Every handler of expat's. Each writes its call into the transcript, sends the event that `main`
 * would if the plan says so, and then lets the route act. */
#include "handlers.h"

#include "pass.h"
#include "transcript.h"

#define AS_NAME(handler, name, unused) name,
const char *const handler_names[HANDLER_COUNT] = {EACH_HANDLER(AS_NAME, )};

/* `data` is the pass or a parser. Both begin with a pointer to the pass. */
static Pass *enter(void *data, Handler handler)
{
    Pass *pass = XML_GetUserData(data);
    pass->argument = data;
    begin_call(pass, handler);
    return pass;
}

static void act(Pass *pass, Handler handler)
{
    pass->continues = takes_pieces(handler) && pass->latest == handler;
    pass->latest = handler;
    pass->summary.called |= ONLY(handler);
    pass->summary.calls += !pass->continues;
    if (!keep_going(pass))
        XML_StopParser(pass->parse.parser, XML_FALSE);
    else if (pass->plan->in_handler)
        pass->plan->in_handler(pass, handler);
}

static void leave(Pass *pass, Handler handler)
{
    end_call(pass, handler);
    act(pass, handler);
}

#define SEND(pass, event, ...) \
    ((pass)->plan->report == EVENTS ? send_##event(&(pass)->parse, __VA_ARGS__) : (void)0)

/* ---- Content ---- */

static void on_start_element(void *data, const char *name, const char **attributes)
{
    Pass *pass = enter(data, START_ELEMENT);
    add_string(pass, name);
    for (const char **next = attributes; *next; next++)
        add_string(pass, *next);
    SEND(pass, start, name, attributes);
    leave(pass, START_ELEMENT);
}

static void on_end_element(void *data, const char *name)
{
    Pass *pass = enter(data, END_ELEMENT);
    add_string(pass, name);
    SEND(pass, end, name);
    leave(pass, END_ELEMENT);
}

static void on_text(void *data, const char *text, int len)
{
    Pass *pass = enter(data, TEXT);
    add_piece(pass, TEXT, xa_string(text, (size_t)len));
    SEND(pass, text, text, len);
    leave(pass, TEXT);
}

static void on_default(void *data, const char *text, int len)
{
    Pass *pass = enter(data, DEFAULT);
    add_piece(pass, DEFAULT, xa_string(text, (size_t)len));
    leave(pass, DEFAULT);
}

static void on_instruction(void *data, const char *target, const char *text)
{
    Pass *pass = enter(data, INSTRUCTION);
    add_string(pass, target);
    add_string(pass, text);
    SEND(pass, pi, target, text);
    leave(pass, INSTRUCTION);
}

static void on_comment(void *data, const char *text)
{
    Pass *pass = enter(data, COMMENT);
    add_string(pass, text);
    SEND(pass, comment, text);
    leave(pass, COMMENT);
}

static void on_start_cdata(void *data)
{
    leave(enter(data, START_CDATA), START_CDATA);
}

static void on_end_cdata(void *data)
{
    leave(enter(data, END_CDATA), END_CDATA);
}

static void on_start_namespace(void *data, const char *prefix, const char *uri)
{
    Pass *pass = enter(data, START_NAMESPACE);
    add_string(pass, prefix);
    add_string(pass, uri);
    SEND(pass, namespace, prefix, uri);
    pass->namespace_name = uri;
    leave(pass, START_NAMESPACE);
}

static void on_end_namespace(void *data, const char *prefix)
{
    Pass *pass = enter(data, END_NAMESPACE);
    add_string(pass, prefix);
    leave(pass, END_NAMESPACE);
}

/* ---- Declarations ---- */

static void on_xml_declaration(void *data, const char *version, const char *encoding,
                               int standalone)
{
    Pass *pass = enter(data, XML_DECLARATION);
    add_string(pass, version);
    add_string(pass, encoding);
    add_number(pass, standalone);
    leave(pass, XML_DECLARATION);
}

static void on_start_doctype(void *data, const char *name, const char *system_id,
                             const char *public_id, int has_internal_subset)
{
    Pass *pass = enter(data, START_DOCTYPE);
    add_string(pass, name);
    add_string(pass, system_id);
    add_string(pass, public_id);
    add_number(pass, has_internal_subset);
    SEND(pass, start_doctype, name, system_id, public_id, has_internal_subset);
    leave(pass, START_DOCTYPE);
}

static void on_end_doctype(void *data)
{
    Pass *pass = enter(data, END_DOCTYPE);
    if (pass->plan->report == EVENTS)
        send_end_doctype(&pass->parse);
    leave(pass, END_DOCTYPE);
}

static void on_element(void *data, const char *name, XML_Content *model)
{
    Pass *pass = enter(data, ELEMENT);
    add_string(pass, name);
    add_model(pass, model);
    XML_FreeContentModel(pass->parse.parser, model);
    leave(pass, ELEMENT);
}

static void on_attlist(void *data, const char *element, const char *name, const char *type,
                       const char *value, int is_required)
{
    Pass *pass = enter(data, ATTLIST);
    add_string(pass, element);
    add_string(pass, name);
    add_string(pass, type);
    add_string(pass, value);
    add_number(pass, is_required);
    leave(pass, ATTLIST);
}

static void add_location(Pass *pass, const char *base, const char *system_id, const char *public_id)
{
    add_string(pass, file_name(base));
    add_string(pass, system_id);
    add_string(pass, public_id);
}

static void on_entity(void *data, const char *name, int is_parameter, const char *value, int len,
                      const char *base, const char *system_id, const char *public_id,
                      const char *notation)
{
    Pass *pass = enter(data, ENTITY);
    add_string(pass, name);
    add_number(pass, is_parameter);
    add_bytes(pass, xa_string(value, value ? (size_t)len : 0));
    add_number(pass, len);
    add_location(pass, base, system_id, public_id);
    add_string(pass, notation);
    leave(pass, ENTITY);
}

static void on_unparsed_entity(void *data, const char *name, const char *base,
                               const char *system_id, const char *public_id, const char *notation)
{
    Pass *pass = enter(data, UNPARSED_ENTITY);
    add_string(pass, name);
    add_location(pass, base, system_id, public_id);
    add_string(pass, notation);
    SEND(pass, unparsed_entity, name, base, system_id, public_id, notation);
    leave(pass, UNPARSED_ENTITY);
}

static void on_notation(void *data, const char *name, const char *base, const char *system_id,
                        const char *public_id)
{
    Pass *pass = enter(data, NOTATION);
    add_string(pass, name);
    add_location(pass, base, system_id, public_id);
    SEND(pass, notation, name, base, system_id, public_id);
    leave(pass, NOTATION);
}

/* ---- Entities ---- */

static int on_not_standalone(void *data)
{
    Pass *pass = enter(data, NOT_STANDALONE);
    leave(pass, NOT_STANDALONE);
    return pass->plan->requires_standalone ? XML_STATUS_ERROR : XML_STATUS_OK;
}

static void on_skipped_entity(void *data, const char *name, int is_parameter)
{
    Pass *pass = enter(data, SKIPPED_ENTITY);
    add_string(pass, name);
    add_number(pass, is_parameter);
    SEND(pass, skipped_entity, name, is_parameter);
    leave(pass, SKIPPED_ENTITY);
}

static int on_external_entity(XML_Parser argument, const char *context, const char *base,
                              const char *system_id, const char *public_id)
{
    Pass *pass = enter(argument, EXTERNAL_ENTITY);
    /* The parts of a context come in the order of a salted hash table. */
    add_string(pass, context ? "general" : "parameter");
    add_location(pass, base, system_id, public_id);
    end_call(pass, EXTERNAL_ENTITY);

    pass->latest = EXTERNAL_ENTITY;
    if (!read_entity(pass, context, base, external_id(public_id, system_id)))
        return XML_STATUS_ERROR;
    /* No call on this parser is allowed while a parameter entity's exists. */
    pass->argument = argument;
    act(pass, EXTERNAL_ENTITY);
    return XML_STATUS_OK;
}

/* ---- Setting them ---- */

void set_handler(XML_Parser parser, Handler handler, bool present)
{
#define SET(handler, setter, function)             \
    case handler:                                  \
        setter(parser, present ? function : NULL); \
        break

    switch (handler) {
        SET(START_ELEMENT, XML_SetStartElementHandler, on_start_element);
        SET(END_ELEMENT, XML_SetEndElementHandler, on_end_element);
        SET(TEXT, XML_SetCharacterDataHandler, on_text);
        SET(INSTRUCTION, XML_SetProcessingInstructionHandler, on_instruction);
        SET(COMMENT, XML_SetCommentHandler, on_comment);
        SET(START_CDATA, XML_SetStartCdataSectionHandler, on_start_cdata);
        SET(END_CDATA, XML_SetEndCdataSectionHandler, on_end_cdata);
        SET(START_NAMESPACE, XML_SetStartNamespaceDeclHandler, on_start_namespace);
        SET(END_NAMESPACE, XML_SetEndNamespaceDeclHandler, on_end_namespace);
        SET(XML_DECLARATION, XML_SetXmlDeclHandler, on_xml_declaration);
        SET(START_DOCTYPE, XML_SetStartDoctypeDeclHandler, on_start_doctype);
        SET(END_DOCTYPE, XML_SetEndDoctypeDeclHandler, on_end_doctype);
        SET(ELEMENT, XML_SetElementDeclHandler, on_element);
        SET(ATTLIST, XML_SetAttlistDeclHandler, on_attlist);
        SET(ENTITY, XML_SetEntityDeclHandler, on_entity);
        SET(UNPARSED_ENTITY, XML_SetUnparsedEntityDeclHandler, on_unparsed_entity);
        SET(NOTATION, XML_SetNotationDeclHandler, on_notation);
        SET(NOT_STANDALONE, XML_SetNotStandaloneHandler, on_not_standalone);
        SET(SKIPPED_ENTITY, XML_SetSkippedEntityHandler, on_skipped_entity);
        SET(EXTERNAL_ENTITY, XML_SetExternalEntityRefHandler, on_external_entity);
        SET(DEFAULT, XML_SetDefaultHandlerExpand, on_default);
    case HANDLER_COUNT:
        break;
    }
#undef SET
}

void set_paired_handlers(XML_Parser parser)
{
    XML_SetElementHandler(parser, on_start_element, on_end_element);
    XML_SetCdataSectionHandler(parser, on_start_cdata, on_end_cdata);
    XML_SetNamespaceDeclHandler(parser, on_start_namespace, on_end_namespace);
    XML_SetDoctypeDeclHandler(parser, on_start_doctype, on_end_doctype);
}

void set_unexpanding_default_handler(XML_Parser parser)
{
    XML_SetDefaultHandler(parser, on_default);
}
