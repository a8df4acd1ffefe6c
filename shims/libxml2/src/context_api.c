/* The route "context-api": the functions that replace global settings with a context's own.
 *
 * All that it calls is in 2.14.0, the first release of its soname. */
#include "input.h"
#include "routes.h"

#if LIBXML_VERSION >= 21400

static xmlParserInputPtr new_input(const char *uri, xa_str bytes)
{
    return allocated(xmlNewInputFromMemory(uri, bytes.ptr, bytes.len, XML_INPUT_BUF_STATIC));
}

static xmlParserErrors load_resource(void *data, const char *uri, const char *public_id,
                                     xmlResourceType type, xmlParserInputFlags flags,
                                     xmlParserInputPtr *input)
{
    Text *loads = data;
    add(loads, "type ");
    add_number(loads, type);
    add(loads, " flags ");
    add_number(loads, flags);
    add(loads, "\n");
    const xa_entity *entity = find_entity(uri, public_id);
    *input = entity ? new_input(entity->uri, xa_string((const char *)entity->bytes, entity->len))
                    : NULL;
    return *input ? XML_ERR_OK : XML_IO_ENOENT;
}

static xmlDocPtr parse(xmlParserCtxtPtr parser, int options)
{
    xmlCtxtReset(parser);
    note_number("xmlCtxtSetOptions", xmlCtxtSetOptions(parser, options));
    note_number("xmlCtxtGetOptions", xmlCtxtGetOptions(parser));
    xmlParserInputPtr input = new_input(current.request->base_uri, document_bytes());
    return input ? xmlCtxtParseDocument(parser, input) : NULL;
}

static void note_accessors(xmlParserCtxtPtr parser)
{
    note_string("xmlCtxtGetVersion", xmlCtxtGetVersion(parser));
    note_string("xmlCtxtGetDeclaredEncoding", xmlCtxtGetDeclaredEncoding(parser));
    note_number("xmlCtxtGetStandalone", xmlCtxtGetStandalone(parser));
}

static void note_content(xmlParserCtxtPtr parser, xmlNodePtr root)
{
    xmlParserInputPtr input = new_input(NULL, root_content());
    xmlNodePtr list = input ? xmlCtxtParseContent(parser, input, root, 0) : NULL;
    Text text = {.key = "xmlCtxtParseContent"};
    for (const xmlNode *node = list; node; node = node->next)
        add_tree(&text, node);
    note_text(&text);
    xmlFreeNodeList(list);
}

static void note_context_validity(xmlParserCtxtPtr parser, xmlDocPtr document)
{
#ifdef LIBXML_VALID_ENABLED
    note_number("xmlCtxtValidateDocument", xmlCtxtValidateDocument(parser, document));
    xa_str subset = internal_subset();
    xmlParserInputPtr input = subset.len ? new_input(current.request->base_uri, subset) : NULL;
    if (!input)
        return;
    xmlCtxtReset(parser);
    xmlDtdPtr dtd = xmlCtxtParseDtd(parser, input, NULL, NULL);
    note_tree("the DTD from xmlCtxtParseDtd", dtd);
    if (dtd)
        note_number("xmlCtxtValidateDtd", xmlCtxtValidateDtd(parser, document, dtd));
    xmlFreeDtd(dtd);
#else
    (void)parser, (void)document;
#endif
}

xa_status route_context_api(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    begin_route(request, host, notes);
    xmlParserCtxtPtr parser = allocated(xmlNewParserCtxt());
    if (!parser)
        return end_route(false);
    Text loads = {.key = "calls of the xmlResourceLoader"};
    xmlCtxtSetErrorHandler(parser, on_error, NULL);
    xmlCtxtSetResourceLoader(parser, load_resource, &loads);

    xmlDocPtr document = parse(parser, CONFORMANCE);
    bool well_formed = document;
    Held usual = note_usual_tree("the tree from xmlCtxtParseDocument", document);
    note_number("xmlCtxtGetStatus", xmlCtxtGetStatus(parser));

    current.errors = ERRORS_IGNORED;
    if (document && can_parse_again()) {
        note_accessors(parser);
        note_content(parser, xmlDocGetRootElement(document));
        note_context_validity(parser, document);
    }
    xmlFreeDoc(document);

    /* Unlike xmlCtxtUseOptions, xmlCtxtSetOptions clears the options that it is not given. */
    if (well_formed && can_parse_again()) {
        document = parse(parser, 0);
        note_tree_if_unusual("the tree after xmlCtxtSetOptions clears all", document, &usual);
        xmlFreeDoc(document);
    }
    if (well_formed)
        note_text(&loads);
    free(usual.bytes);
    xmlFreeParserCtxt(parser);
    return end_route(well_formed);
}

#endif
