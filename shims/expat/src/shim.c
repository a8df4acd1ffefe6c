/* expat behind the xmlassay ABI: the shim's table, and the route `main`. */
#include <expat.h>
#include <stdio.h>

#include "events.h"
#include "routes.h"
#include "xmlassay.h"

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
            report_error(parse, XA_FATAL);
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
    XML_SetStartNamespaceDeclHandler(parser, send_namespace);
    XML_SetElementHandler(parser, send_start, send_end);
    XML_SetCharacterDataHandler(parser, send_text);
    XML_SetProcessingInstructionHandler(parser, send_pi);
    XML_SetCommentHandler(parser, send_comment);
    XML_SetDoctypeDeclHandler(parser, send_start_doctype, send_end_doctype);
    XML_SetNotationDeclHandler(parser, send_notation);
    XML_SetUnparsedEntityDeclHandler(parser, send_unparsed_entity);
    XML_SetSkippedEntityHandler(parser, send_skipped_entity);
}

static xa_status feed(Parse *parse, const xa_request *request)
{
    for (size_t index = 0; index <= request->cut_count; index++) {
        xa_str chunk = xa_chunk(request, index);
        bool last = index == request->cut_count;
        if (XML_Parse(parse->parser, chunk.ptr, (int)chunk.len, last) != XML_STATUS_OK) {
            report_error(parse, XA_FATAL);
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
    free_scraps(&parse);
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
        .get_extension = find_extension,
    };
    XML_Expat_Version loaded = XML_ExpatVersionInfo();
    snprintf(version, sizeof version, "%d.%d.%d", loaded.major, loaded.minor, loaded.micro);
    shim.profile.parameter_entities = has_feature(XML_FEATURE_DTD);
    return &shim;
}
