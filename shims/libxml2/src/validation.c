/* The route "validation": validates in other ways than "main", which does so while it parses.
 *
 * Some validity errors come in the order of a hash table, so only the answers are noted. */
#include "input.h"
#include "nodes.h"
#include "routes.h"

#include <libxml/uri.h>

#ifdef LIBXML_VALID_ENABLED

/* xmlValidGetValidElements validates the parent once for each name in its model. */
enum { MOST_ELEMENTS = 20, LARGEST_EDITED = 16 * 1024 };

/* ---- A DTD by itself ---- */

static void note_against(const char *function, xmlDocPtr document, xmlDtdPtr dtd)
{
    note_tree(key_with("the DTD from %s", function), dtd);
    xmlValidCtxtPtr validator = document && dtd ? allocated(xmlNewValidCtxt()) : NULL;
    if (validator) {
        note_number(key_with("xmlValidateDtd with the DTD from %s", function),
                    xmlValidateDtd(validator, document, dtd));
        xmlFreeValidCtxt(validator);
    }
    xmlFreeDtd(dtd);
}

/* `document` may be NULL. */
static void note_subsets_alone(xmlDocPtr document)
{
    xa_str subset = internal_subset();
    xmlParserInputBufferPtr input =
        subset.len ? xmlParserInputBufferCreateMem(subset.ptr, (int)subset.len,
                                                   XML_CHAR_ENCODING_NONE)
                   : NULL;
    if (input)
        note_against("xmlIOParseDTD", document, xmlIOParseDTD(NULL, input, XML_CHAR_ENCODING_NONE));

    const xmlDtd *doctype = document ? document->intSubset : NULL;
    xmlChar *uri =
        doctype && doctype->SystemID ? xmlBuildURI(doctype->SystemID, document->URL) : NULL;
    if (uri) {
        note_against("xmlParseDTD", document, xmlParseDTD(doctype->ExternalID, uri));
        xmlFree(uri);
    }
}

/* ---- One node at a time, as an editor asks ---- */

static void note_value(xmlValidCtxtPtr validator, xmlNodePtr element, xmlAttrPtr attribute)
{
    xmlDocPtr document = element->doc;
    xmlChar *value = xmlNodeGetContent((xmlNodePtr)attribute);
    if (!value)
        return;
    note_number("xmlValidateOneAttribute",
                xmlValidateOneAttribute(validator, document, element, attribute, value));
    note_and_free("xmlValidNormalizeAttributeValue",
                  xmlValidNormalizeAttributeValue(document, element, attribute->name, value));
    note_number("xmlValidateNameValue", xmlValidateNameValue(value));
    note_number("xmlValidateNamesValue", xmlValidateNamesValue(value));
    note_number("xmlValidateNmtokenValue", xmlValidateNmtokenValue(value));
    note_number("xmlValidateNmtokensValue", xmlValidateNmtokensValue(value));
    note_number("xmlValidateAttributeValue",
                xmlValidateAttributeValue(XML_ATTRIBUTE_IDREFS, value));
    note_number("xmlValidateNotationUse", xmlValidateNotationUse(validator, document, value));
    xmlFree(value);
}

static void note_insertions(xmlNodePtr before, xmlNodePtr after)
{
    const xmlChar *names[16];
    int count = xmlValidGetValidElements(before, after, names, COUNT(names));
    Text text = {.key = "xmlValidGetValidElements"};
    add_number(&text, count);
    for (int i = 0; i < count; i++)
        add_quoted(&text, names[i]);
    note_text(&text);
}

static void note_elements(xmlValidCtxtPtr validator, xmlDocPtr document)
{
    int count = 0;
    xmlNodePtr root = xmlDocGetRootElement(document);
    for (xmlNodePtr node = root; node && count < MOST_ELEMENTS; node = node_after(node, root)) {
        if (node->type != XML_ELEMENT_NODE)
            continue;
        note_number("xmlValidateOneElement", xmlValidateOneElement(validator, document, node));
        for (xmlAttrPtr attribute = node->properties; attribute; attribute = attribute->next)
            note_value(validator, node, attribute);
        if (node->children) {
            note_insertions(NULL, node->children);
            note_insertions(node->last, NULL);
        }
        count++;
    }
}

/* ---- The whole document ---- */

static void note_validated(const char *key, xmlDocPtr document, bool by_element)
{
    xmlValidCtxtPtr validator = allocated(xmlNewValidCtxt());
    if (!validator)
        return;
    note_number(key, document ? xmlValidateDocument(validator, document) : -1);
    if (document && by_element)
        note_elements(validator, document);
    xmlFreeValidCtxt(validator);
}

static void note_validity_with(const char *key, int options)
{
    if (!can_parse_again())
        return;
    xmlParserCtxtPtr parser = allocated(xmlNewParserCtxt());
    if (!parser)
        return;
    xmlDocPtr document = read_with(parser, NULL, options);
    if (options & XML_PARSE_DTDVALID)
        note_number(key, document ? parser->valid : -1);
    else
        note_validated(key, document, false);
    xmlFreeDoc(document);
    xmlFreeParserCtxt(parser);
}

xa_status route_validation(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    begin_route(request, host, notes);
    xmlDocPtr document = read_document(CONFORMANCE);
    bool well_formed = document, has_dtd = document && document->intSubset;
    current.errors = ERRORS_IGNORED;
    note_validated("xmlValidateDocument", document, has_dtd && request->len <= LARGEST_EDITED);
    if (can_parse_again())
        note_subsets_alone(document);
    xmlFreeDoc(document);

    if (has_dtd) {
        note_validity_with("xmlValidateDocument after a parse with no options", 0);
        note_validity_with("valid with XML_PARSE_DTDVALID alone", XML_PARSE_DTDVALID);
    }
    if (has_dtd && xmlHasFeature(XML_WITH_SAX1))
        note_validity_with("valid with XML_PARSE_DTDVALID and XML_PARSE_SAX1",
                           XML_PARSE_DTDVALID | XML_PARSE_SAX1);
    return end_route(well_formed);
}

#endif
