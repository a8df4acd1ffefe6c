/* The route "ids": the tables of IDs and of references to them. */
#include "nodes.h"
#include "routes.h"

#include <libxml/hash.h>
#include <libxml/list.h>

/* Removing a reference walks all the others to the same ID. */
enum { MOST_CHANGES = 16 };

/* Larger documents get one pass, so that their cost is that of one parse. */
enum { LARGEST_REPARSED = 4096 };

/* By number, so that every release gets the same call. Those before 2.15 ignore it. */
enum { PARSE_SKIP_IDS = 1 << 27 };

typedef struct Found {
    xmlAttrPtr attributes[MOST_CHANGES];
    size_t count;
} Found;

static void keep(Found *found, xmlAttrPtr attribute)
{
    if (found->count < MOST_CHANGES)
        found->attributes[found->count++] = attribute;
}

static void note_owner(const char *key, const xmlAttr *attribute, const xmlChar *value)
{
    const xmlAttr *owner = xmlGetID(attribute->doc, value);
    note_string(key, !owner ? NULL : BAD_CAST(owner == attribute ? "this attribute" : "another"));
}

static void note_attribute(xmlAttrPtr attribute, Found *ids, Found *references)
{
    xmlDocPtr document = attribute->doc;
    int is_id = xmlIsID(document, attribute->parent, attribute);
    int is_reference = xmlIsRef(document, attribute->parent, attribute);
    note_number("xmlIsID", is_id);
    note_number("xmlIsRef", is_reference);
    xmlChar *value = is_id || is_reference ? xmlNodeGetContent((xmlNodePtr)attribute) : NULL;
    if (!value)
        return;
    note_owner("xmlGetID", attribute, value);
    if (xmlGetID(document, value) == attribute) {
        xmlListPtr list = xmlGetRefs(document, value);
        note_number("xmlGetRefs", list ? xmlListSize(list) : -1);
    }
    keep(is_id ? ids : references, attribute);
    xmlFree(value);
}

static void note_changes(xmlAttrPtr attribute)
{
    xmlDocPtr document = attribute->doc;
    xmlChar *value = xmlNodeGetContent((xmlNodePtr)attribute);
    if (!value)
        return;
    note_number("xmlRemoveID", xmlRemoveID(document, attribute));
    note_owner("xmlGetID after xmlRemoveID", attribute, value);
    note_number("xmlAddID", xmlAddID(NULL, document, value, attribute) != NULL);
    note_owner("xmlGetID after xmlAddID", attribute, value);

#ifdef HAS_TREE_MODULE
    static const xmlChar changed[] = "changed";
    if (xmlSetNsProp(attribute->parent, attribute->ns, attribute->name, changed) == attribute) {
        note_owner("xmlGetID of the old value after xmlSetNsProp", attribute, value);
        note_owner("xmlGetID of the new value after xmlSetNsProp", attribute, changed);
        xmlRemoveProp(attribute);
        note_number("xmlGetID after xmlRemoveProp", xmlGetID(document, changed) != NULL);
    }
#endif
    xmlFree(value);
}

static void note_count(const char *key, int options)
{
    xmlDocPtr document = read_document(options);
    note_number(key, document && document->ids ? xmlHashSize(document->ids) : 0);
    xmlFreeDoc(document);
}

xa_status route_ids(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    begin_route(request, host, notes);
    xmlDocPtr document = read_document(CONFORMANCE);
    if (!document)
        return end_route(false);
    current.errors = ERRORS_IGNORED;

    Found ids = {0}, references = {0};
    xmlNodePtr root = xmlDocGetRootElement(document);
    for (xmlNodePtr node = root; node; node = node_after(node, root))
        if (node->type == XML_ELEMENT_NODE)
            for (xmlAttrPtr attribute = node->properties; attribute; attribute = attribute->next)
                note_attribute(attribute, &ids, &references);
    for (size_t i = 0; i < references.count; i++)
        note_number("xmlRemoveRef", xmlRemoveRef(document, references.attributes[i]));
    for (size_t i = 0; i < ids.count; i++)
        note_changes(ids.attributes[i]);
    xmlFreeDoc(document);

    if (ids.count > 0 && request->len <= LARGEST_REPARSED) {
        note_count("the number of IDs with no options", 0);
        note_count("the number of IDs with XML_PARSE_SAX1", XML_PARSE_SAX1 | CONFORMANCE);
        note_count("the number of IDs with XML_PARSE_SKIP_IDS", PARSE_SKIP_IDS | CONFORMANCE);
    }
    return end_route(true);
}
