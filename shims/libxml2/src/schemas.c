/* Finds the schemas in a document, and the instances for each.
 *
 * A schema may be the root or stand anywhere below it, as in WSDL. Its instances are the sibling
 * elements that follow it, up to the next schema. So one document can try a schema on many cases,
 * and a document with no schema costs nothing more. */
#include "nodes.h"
#include "schemas.h"

#if defined(LIBXML_SCHEMAS_ENABLED) || defined(HAS_RELAXNG)

/* The most that are used of one document. */
enum { MOST_SCHEMAS = 32, MOST_INSTANCES = 128 };

/* Makes a document of an element. Values may use any prefix in scope, so it keeps them all. */
static xmlDocPtr extract(xmlNodePtr element)
{
    xmlDocPtr document = new_document();
    xmlNodePtr root = document ? xmlDocCopyNode(element, document, 1) : NULL;
    if (!root) {
        xmlFreeDoc(document);
        return NULL;
    }
    xmlAddChild((xmlNodePtr)document, root);
    document->URL = xmlStrdup(element->doc->URL);
    /* xmlNewNs refuses a prefix that the element has, so the nearest declaration wins. */
    for (xmlNodePtr above = element->parent; above->type == XML_ELEMENT_NODE; above = above->parent)
        for (const xmlNs *ns = above->nsDef; ns; ns = ns->next)
            xmlNewNs(root, ns->href, ns->prefix);
    return document;
}

static void validate(const SchemaLanguage *language, void *schema, xmlNodePtr element)
{
    xmlDocPtr instance = extract(element);
    if (!instance)
        return;
    xmlChar *saved = NULL;
    int len = 0;
#ifdef LIBXML_OUTPUT_ENABLED
    xmlDocDumpMemory(instance, &saved, &len);
#endif
    language->validate(schema, instance, xa_string((const char *)saved, (size_t)len));
    xmlFree(saved);
    xmlFreeDoc(instance);
}

void use_schemas(xmlDocPtr document, const SchemaLanguage *language)
{
    int schemas = 0, instances = 0;
    for (xmlNodePtr node = document->children; node && schemas < MOST_SCHEMAS;) {
        if (!language->is_schema(node)) {
            node = node_after(node, document);
            continue;
        }
        schemas++;
        /* A compiled schema points into its source. */
        xmlDocPtr source = extract(node);
        void *schema = source ? language->compile(source) : NULL;
        xmlNodePtr next = schema ? node->next : NULL;
        for (; next && !language->is_schema(next); next = next->next) {
            if (next->type == XML_ELEMENT_NODE && instances < MOST_INSTANCES) {
                validate(language, schema, next);
                instances++;
            }
        }
        if (schema)
            language->release(schema);
        xmlFreeDoc(source);
        node = node_after_subtree(node, document);
    }
}

#endif
