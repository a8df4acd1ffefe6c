/* expat behind the xmlassay ABI. */
#include <expat.h>
#include <stdio.h>
#include <stdlib.h>

#include "xmlassay.h"

/* Joins the parts of an expanded name. No XML 1.0 document can hold it, so expat never has to
 * refuse a namespace name for containing it. */
#define SEPARATOR '\x01'

typedef struct Parse {
    xa_host *host;
    XML_Parser parser; /* the one that is running: an external entity gets its own */
    bool namespaces;
    bool out_of_memory; /* the shim's, not expat's */

    /* The next start tag's attributes. expat reports its namespace declarations beforehand. */
    xa_attribute *attributes;
    size_t attribute_count, attribute_room;

    /* The strings that were put together for the next event. */
    struct Scrap *scraps;
} Parse;

typedef struct Scrap {
    struct Scrap *next;
    char text[];
} Scrap;

static void run_out_of_memory(Parse *parse)
{
    parse->out_of_memory = true;
    XML_StopParser(parse->parser, XML_FALSE);
}

/* The three in one string, which lives until the next sweep(). */
static xa_str join(Parse *parse, const char *head, const char *middle, xa_str tail)
{
    size_t head_len = strlen(head), middle_len = strlen(middle);
    size_t len = head_len + middle_len + tail.len;
    Scrap *scrap = malloc(sizeof *scrap + len);
    if (!scrap) {
        run_out_of_memory(parse);
        return xa_cstring("");
    }
    scrap->next = parse->scraps;
    parse->scraps = scrap;
    memcpy(scrap->text, head, head_len);
    memcpy(scrap->text + head_len, middle, middle_len);
    memcpy(scrap->text + head_len + middle_len, tail.ptr, tail.len);
    return xa_string(scrap->text, len);
}

static void sweep(Parse *parse)
{
    while (parse->scraps) {
        Scrap *next = parse->scraps->next;
        free(parse->scraps);
        parse->scraps = next;
    }
    parse->attribute_count = 0;
}

static void add_attribute(Parse *parse, xa_name name, xa_str value)
{
    if (parse->attribute_count == parse->attribute_room) {
        size_t room = 2 * parse->attribute_room + 16;
        xa_attribute *grown = realloc(parse->attributes, room * sizeof *grown);
        if (!grown) {
            run_out_of_memory(parse);
            return;
        }
        parse->attributes = grown;
        parse->attribute_room = room;
    }
    parse->attributes[parse->attribute_count++] = (xa_attribute){name, value};
}

/* expat spells a name as "local", "uri|local" or "uri|local|prefix". */
static xa_name split_name(Parse *parse, const char *expanded)
{
    const char *local = parse->namespaces ? strchr(expanded, SEPARATOR) : NULL;
    if (!local)
        return (xa_name){.qname = xa_cstring(expanded)};
    xa_str uri = xa_string(expanded, (size_t)(local++ - expanded));
    const char *prefix = strchr(local, SEPARATOR);
    if (!prefix)
        return (xa_name){xa_cstring(local), uri};
    return (xa_name){join(parse, prefix + 1, ":", xa_string(local, (size_t)(prefix - local))), uri};
}

static xa_position here(const Parse *parse)
{
    return (xa_position){(uint32_t)XML_GetCurrentLineNumber(parse->parser),
                         (uint32_t)XML_GetCurrentColumnNumber(parse->parser) + 1};
}

static xa_external_id external_id(const char *public_id, const char *system_id)
{
    return (xa_external_id){xa_cstring(public_id), xa_cstring(system_id)};
}

/* ---- Events ---- */

#define EMIT(parse, callback, ...) \
    obey(parse, (parse)->host->callback((parse)->host, here(parse), __VA_ARGS__))

static void obey(Parse *parse, xa_flow flow)
{
    if (flow == XA_STOP)
        XML_StopParser(parse->parser, XML_FALSE);
}

static void on_namespace(void *data, const char *prefix, const char *uri)
{
    Parse *parse = data;
    xa_name name = {.qname = prefix ? join(parse, "xmlns", ":", xa_cstring(prefix))
                                    : xa_cstring("xmlns")};
    add_attribute(parse, name, join(parse, "", "", xa_cstring(uri ? uri : "")));
}

static void on_start(void *data, const char *expanded, const char **attributes)
{
    Parse *parse = data;
    for (; *attributes; attributes += 2)
        add_attribute(parse, split_name(parse, attributes[0]), xa_cstring(attributes[1]));
    EMIT(parse, start_element, split_name(parse, expanded), parse->attributes,
         parse->attribute_count);
    sweep(parse);
}

static void on_end(void *data, const char *expanded)
{
    Parse *parse = data;
    EMIT(parse, end_element, split_name(parse, expanded));
    sweep(parse);
}

static void on_text(void *data, const char *text, int len)
{
    Parse *parse = data;
    EMIT(parse, text, xa_string(text, (size_t)len), false);
}

static void on_pi(void *data, const char *target, const char *text)
{
    Parse *parse = data;
    EMIT(parse, processing_instruction, xa_cstring(target), xa_cstring(text));
}

static void on_comment(void *data, const char *text)
{
    Parse *parse = data;
    EMIT(parse, comment, xa_cstring(text));
}

static void on_start_doctype(void *data, const char *name, const char *system_id,
                             const char *public_id, int has_internal_subset)
{
    Parse *parse = data;
    (void)has_internal_subset;
    EMIT(parse, start_doctype, xa_cstring(name), external_id(public_id, system_id));
}

static void on_end_doctype(void *data)
{
    Parse *parse = data;
    obey(parse, parse->host->end_doctype(parse->host, here(parse)));
}

static void on_notation(void *data, const char *name, const char *base, const char *system_id,
                        const char *public_id)
{
    Parse *parse = data;
    (void)base;
    EMIT(parse, notation, xa_cstring(name), external_id(public_id, system_id));
}

static void on_unparsed_entity(void *data, const char *name, const char *base,
                               const char *system_id, const char *public_id, const char *notation)
{
    Parse *parse = data;
    (void)base;
    EMIT(parse, unparsed_entity, xa_cstring(name), external_id(public_id, system_id),
         xa_cstring(notation));
}

static void on_skipped_entity(void *data, const char *name, int is_parameter)
{
    Parse *parse = data;
    EMIT(parse, skipped_entity, join(parse, is_parameter ? "%" : "", "", xa_cstring(name)));
    sweep(parse);
}

/* ---- Parsing ---- */

static xa_category category_of(enum XML_Error error)
{
    switch (error) {
    case XML_ERROR_UNBOUND_PREFIX:
    case XML_ERROR_UNDECLARING_PREFIX:
    case XML_ERROR_RESERVED_PREFIX_XML:
    case XML_ERROR_RESERVED_PREFIX_XMLNS:
    case XML_ERROR_RESERVED_NAMESPACE_URI:
        return XA_NAMESPACE;
    default:
        return XA_WELL_FORMEDNESS;
    }
}

static void report_error(Parse *parse)
{
    enum XML_Error error = XML_GetErrorCode(parse->parser);
    char code[16];
    snprintf(code, sizeof code, "%d", (int)error);
    xa_diagnostic diagnostic = {XA_FATAL, category_of(error), xa_cstring(XML_ErrorString(error)),
                                xa_cstring(code), here(parse)};
    parse->host->diagnostic(parse->host, &diagnostic);
}

static int on_external_entity(XML_Parser outer, const char *context, const char *base,
                              const char *system_id, const char *public_id)
{
    Parse *parse = XML_GetUserData(outer);
    const xa_entity *entity =
        parse->host->resolve(parse->host, xa_cstring(base), external_id(public_id, system_id));
    if (!entity)
        return XML_STATUS_ERROR;

    XML_Parser inner = XML_ExternalEntityParserCreate(outer, context, NULL);
    enum XML_Status status = inner ? XML_SetBase(inner, entity->uri) : XML_STATUS_ERROR;
    if (status == XML_STATUS_OK) {
        parse->parser = inner;
        status = XML_Parse(inner, (const char *)entity->bytes, (int)entity->len, XML_TRUE);
        if (status != XML_STATUS_OK)
            report_error(parse);
        parse->parser = outer;
    } else {
        parse->out_of_memory = true;
    }
    XML_ParserFree(inner);
    return (int)status;
}

static void set_handlers(Parse *parse)
{
    XML_Parser parser = parse->parser;
    XML_SetUserData(parser, parse);
    XML_SetReturnNSTriplet(parser, XML_TRUE);
    XML_SetStartNamespaceDeclHandler(parser, on_namespace);
    XML_SetElementHandler(parser, on_start, on_end);
    XML_SetCharacterDataHandler(parser, on_text);
    XML_SetProcessingInstructionHandler(parser, on_pi);
    XML_SetCommentHandler(parser, on_comment);
    XML_SetDoctypeDeclHandler(parser, on_start_doctype, on_end_doctype);
    XML_SetNotationDeclHandler(parser, on_notation);
    XML_SetUnparsedEntityDeclHandler(parser, on_unparsed_entity);
    XML_SetSkippedEntityHandler(parser, on_skipped_entity);
}

static xa_status feed(Parse *parse, const xa_request *request)
{
    for (size_t index = 0; index <= request->cut_count; index++) {
        xa_str chunk = xa_chunk(request, index);
        bool last = index == request->cut_count;
        if (XML_Parse(parse->parser, chunk.ptr, (int)chunk.len, last) != XML_STATUS_OK) {
            report_error(parse);
            bool exhausted = XML_GetErrorCode(parse->parser) == XML_ERROR_NO_MEMORY;
            return exhausted ? XA_EXHAUSTED : XA_REJECTED;
        }
    }
    return XA_FINISHED;
}

static xa_status parse_document(const xa_request *request, xa_host *host)
{
    Parse parse = {.host = host, .namespaces = request->namespaces};
    parse.parser = parse.namespaces ? XML_ParserCreateNS(NULL, SEPARATOR) : XML_ParserCreate(NULL);
    if (!parse.parser || XML_SetBase(parse.parser, request->base_uri) != XML_STATUS_OK) {
        XML_ParserFree(parse.parser);
        return xa_give_up(host, XA_SHIM_ERROR, "could not create a parser");
    }
    set_handlers(&parse);
    if (!request->defaults) {
        XML_SetParamEntityParsing(parse.parser, XML_PARAM_ENTITY_PARSING_ALWAYS);
        XML_SetExternalEntityRefHandler(parse.parser, on_external_entity);
    }

    xa_status status = feed(&parse, request);
    if (parse.out_of_memory)
        status = xa_give_up(host, XA_SHIM_ERROR, "the shim ran out of memory");
    sweep(&parse);
    free(parse.attributes);
    XML_ParserFree(parse.parser);
    return status;
}

/* A build without XML_DTD cannot read parameter entities. */
static bool has_feature(enum XML_FeatureEnum wanted)
{
    const XML_Feature *feature = XML_GetFeatureList();
    while (feature->feature != XML_FEATURE_END && feature->feature != wanted)
        feature++;
    return feature->feature == wanted;
}

const xa_shim *xmlassay_shim(void)
{
    static const char *const settings[] = {
        "XML_PARAM_ENTITY_PARSING_ALWAYS",
        "an external entity handler",
        "XML_ParserCreateNS, with triplets, when namespaces are on",
        NULL,
    };
    static char version[40];
    static xa_shim shim = {
        .abi_version = XA_ABI_VERSION,
        .struct_size = sizeof shim,
        .name = "expat",
        .language = "C",
        .version = version,
        .library_function = (void (*)(void))XML_Parse,
        .profile = {.edition = 4,
                    .namespaces = XA_NAMESPACES_OPTIONAL,
                    .general_entities = true,
                    .chunks = true},
        .settings = settings,
        .parse = parse_document,
    };
    XML_Expat_Version loaded = XML_ExpatVersionInfo();
    snprintf(version, sizeof version, "%d.%d.%d", loaded.major, loaded.minor, loaded.micro);
    shim.profile.parameter_entities = has_feature(XML_FEATURE_DTD);
    return &shim;
}
