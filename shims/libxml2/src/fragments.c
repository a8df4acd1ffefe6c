/* The route "fragments": content that is parsed without a document around it. */
#include "input.h"
#include "routes.h"

enum { MOST_ENTITIES = 8 };

/* Writes out a list of nodes that libxml2 made, and frees it. */
static Held take_list(bool failed, xmlNodePtr list)
{
    Held held = {0};
    Text text = {.held = &held};
    add(&text, failed ? "fails" : "succeeds");
    for (const xmlNode *node = list; node; node = node->next) {
        add(&text, " ");
        add_tree(&text, node);
    }
    note_text(&text);
    xmlFreeNodeList(list);
    return held;
}

static void note_list(const char *key, bool failed, xmlNodePtr list, const Held *usual)
{
    Held held = take_list(failed, list);
    note_held(key, &held, usual);
    free(held.bytes);
}

static void note_in_context(const char *key, xmlNodePtr node, xa_str content, int options,
                            const Held *usual)
{
    if (!can_parse_again())
        return;
    xmlNodePtr list = NULL;
    bool failed = xmlParseInNodeContext(node, content.ptr, (int)content.len, options, &list) != 0;
    note_list(key, failed, list, usual);
}

#ifdef LIBXML_SAX1_ENABLED
static void note_balanced(const char *key, xmlDocPtr document, const xmlChar *content, int recover,
                          const Held *usual)
{
    if (!content || !can_parse_again())
        return;
    xmlNodePtr list = NULL;
    int result =
        xmlParseBalancedChunkMemoryRecover(document, NULL, NULL, 0, content, &list, recover);
    note_list(key, result != 0, list, usual);
}

static void note_older_functions(xmlDocPtr document, xa_str content, const Held *usual)
{
    xmlChar *string = terminated(content);
    note_balanced("xmlParseBalancedChunkMemory", document, string, 0, usual);
    /* With no document to own it, older releases leak the namespace of this prefix. */
    if (string && !strstr((const char *)string, "xml:"))
        note_balanced("xmlParseBalancedChunkMemory with no document", NULL, string, 0, usual);
    note_balanced("xmlParseBalancedChunkMemoryRecover", document, string, 1, usual);
    free(string);

    if (can_parse_again()) {
        serve_once(content);
        xmlDocPtr entity = xmlParseEntity(current.request->base_uri);
        note_tree("xmlParseEntity", entity);
        xmlFreeDoc(entity);
    }
}
#endif

/* As an application does that expands references by itself. */
static void note_external_entities(xmlParserCtxtPtr parser, xmlDocPtr document)
{
    int count = 0;
    xmlNodePtr node = document->intSubset ? document->intSubset->children : NULL;
    parser->myDoc = document;
    for (; node && count < MOST_ENTITIES; node = node->next) {
        const xmlEntity *entity = (const xmlEntity *)node;
        if (node->type != XML_ENTITY_DECL || entity->etype != XML_EXTERNAL_GENERAL_PARSED_ENTITY ||
            !entity->URI || !can_parse_again())
            continue;
        xmlNodePtr list = NULL;
        bool failed = xmlParseCtxtExternalEntity(parser, entity->URI, entity->ExternalID, &list);
        note_list("xmlParseCtxtExternalEntity", failed, list, NULL);
        count++;
    }
    parser->myDoc = NULL;
}

static void note_fragments(xmlDocPtr document, xmlNodePtr root)
{
    xa_str content = root_content();
    xmlNodePtr list = NULL;
    bool failed = xmlParseInNodeContext(root, content.ptr, (int)content.len, 0, &list) != 0;
    Held usual = take_list(failed, list);
    note_held("xmlParseInNodeContext", &usual, NULL);

    note_in_context("xmlParseInNodeContext with XML_PARSE_NOENT", root, content, CONFORMANCE,
                    &usual);
    note_in_context("xmlParseInNodeContext with XML_PARSE_NOBLANKS", root, content,
                    XML_PARSE_NOBLANKS, &usual);
    note_in_context("xmlParseInNodeContext with XML_PARSE_RECOVER", root, content,
                    XML_PARSE_RECOVER, &usual);
    note_in_context("xmlParseInNodeContext of the document node", (xmlNodePtr)document, content, 0,
                    &usual);
    if (root->last && root->last->type != XML_ENTITY_REF_NODE)
        note_in_context("xmlParseInNodeContext of a child", root->last, content, 0, &usual);
#ifdef LIBXML_SAX1_ENABLED
    note_older_functions(document, content, &usual);
#endif
    free(usual.bytes);
}

/* A context for the content of a document that has no tree. */
static xmlDocPtr bare_document(void)
{
    xmlDocPtr document = allocated(xmlNewDoc(BAD_CAST "1.0"));
    xmlNodePtr root = document ? xmlNewDocNode(document, NULL, BAD_CAST "a", NULL) : NULL;
    if (allocated(root))
        xmlAddChild((xmlNodePtr)document, root);
    return document;
}

xa_status route_fragments(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    begin_route(request, host, notes);
    xmlParserCtxtPtr parser = allocated(xmlNewParserCtxt());
    if (!parser)
        return end_route(false);
    xmlDocPtr document = read_with(parser, NULL, XML_PARSE_DTDLOAD);
    bool well_formed = document;
    current.errors = ERRORS_IGNORED;
    if (!document)
        document = bare_document();

    xmlNodePtr root = xmlDocGetRootElement(document);
    if (root && can_parse_again()) {
        Held before = note_usual_tree("the tree that gives fragments their context", root);
        note_fragments(document, root);
        note_external_entities(parser, document);
        note_tree_if_unusual("the tree after it gave fragments their context", root, &before);
        free(before.bytes);
    }
    xmlFreeDoc(document);
    xmlFreeParserCtxt(parser);
    return end_route(well_formed);
}
