/* The route "xinclude": processes XInclude in a tree and in the reader. */
#include "input.h"
#include "nodes.h"
#include "output.h"
#include "reader.h"
#include "routes.h"
#include "use_tree.h"

#ifdef LIBXML_XINCLUDE_ENABLED
#include <libxml/xinclude.h>

/* As load_entity, but read like a file: older releases include no text from a buffer in memory. */
static xmlParserInputPtr stream_entity(const char *uri, const char *public_id,
                                       xmlParserCtxtPtr parser)
{
    const xa_entity *entity = find_entity(uri, public_id);
    if (!entity)
        return NULL;
    Source *source = new_source(xa_string((const char *)entity->bytes, entity->len), 0);
    xmlParserInputBufferPtr buffer =
        xmlParserInputBufferCreateIO(read_source, free_source, source, XML_CHAR_ENCODING_NONE);
    return open_buffer(buffer, entity->uri, parser);
}

static bool has_inclusions(xmlDocPtr document)
{
    for (xmlNodePtr node = document->children; node; node = node_after(node, document))
        if (is_element_in(node, (const char *)XINCLUDE_NS) ||
            is_element_in(node, (const char *)XINCLUDE_OLD_NS))
            return true;
    return false;
}

/* Merged entities are declared in the order of a hash table, so this leaves out the DTD. */
static void note_result(const char *key, xmlDocPtr document, int result)
{
    note_number(key, result);
    note_tree(key, xmlDocGetRootElement(document));
}

static void include_with(const char *key, int options)
{
    xmlDocPtr document = read_document(options);
    xmlNodePtr root = xmlDocGetRootElement(document);
    if (root)
        note_result(key, document, xmlXIncludeProcessTreeFlags(root, options));
    xmlFreeDoc(document);
}

static void include_while_reading(void)
{
#ifdef LIBXML_READER_ENABLED
    xmlTextReaderPtr reader = open_reader(CONFORMANCE | XML_PARSE_XINCLUDE);
    if (reader)
        note_reading("xmlTextReaderRead with XML_PARSE_XINCLUDE", reader);
    xmlFreeTextReader(reader);
#endif
}

static void include(xmlDocPtr document, size_t weight)
{
    bool wanted = has_inclusions(document);
    xmlSetExternalEntityLoader(stream_entity);
    int result = xmlXIncludeProcessFlags(document, CONFORMANCE);
    if (wanted)
        note_result("xmlXIncludeProcessFlags", document, result);
    else
        note_number("xmlXIncludeProcessFlags", result);

    if (wanted && weight <= MEDIUM && weigh(document) <= MEDIUM) {
#ifdef LIBXML_OUTPUT_ENABLED
        /* The nodes that mark each inclusion must leave no trace. */
        if (xmlDocGetRootElement(document))
            note_saved("xmlSaveTree after XInclude", xmlDocGetRootElement(document), "UTF-8", 0);
#endif
        current.errors = ERRORS_IGNORED;
        include_with("xmlXIncludeProcessTreeFlags with XML_PARSE_NOXINCNODE",
                     AS_WRITTEN | XML_PARSE_NOXINCNODE);
        include_with("xmlXIncludeProcessTreeFlags with XML_PARSE_NOBASEFIX",
                     CONFORMANCE | XML_PARSE_NOBASEFIX);
        include_while_reading();
    }
    xmlSetExternalEntityLoader(load_entity);
}

xa_status route_xinclude(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    return use_tree(request, host, notes, include);
}

#endif
