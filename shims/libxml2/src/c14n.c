/* The route "c14n": canonicalizes a tree and parts of it. */
#include "nodes.h"
#include "output.h"
#include "routes.h"
#include "use_tree.h"

#if defined(LIBXML_C14N_ENABLED) && defined(LIBXML_OUTPUT_ENABLED)
#include <libxml/c14n.h>
#include <libxml/xpath.h>

static const struct {
    int mode;
    const char *whole, *part, *set;
} modes[] = {
    {XML_C14N_1_0, "xmlC14NDocDumpMemory with XML_C14N_1_0", "xmlC14NExecute with XML_C14N_1_0",
     "xmlC14NDocSaveTo with XML_C14N_1_0"},
    {XML_C14N_EXCLUSIVE_1_0, "xmlC14NDocDumpMemory with XML_C14N_EXCLUSIVE_1_0",
     "xmlC14NExecute with XML_C14N_EXCLUSIVE_1_0", "xmlC14NDocSaveTo with XML_C14N_EXCLUSIVE_1_0"},
    {XML_C14N_1_1, "xmlC14NDocDumpMemory with XML_C14N_1_1", "xmlC14NExecute with XML_C14N_1_1",
     "xmlC14NDocSaveTo with XML_C14N_1_1"},
};

static void canonicalize_whole(const char *key, xmlDocPtr document, int mode)
{
    xmlChar *bytes = NULL;
    int len = xmlC14NDocDumpMemory(document, NULL, mode, NULL, 1, &bytes);
    note_bytes(key, len < 0 ? NULL : bytes, (size_t)len);
    xmlFree(bytes);
}

static void note_and_close(Text *text, xmlOutputBufferPtr output, int result)
{
    xmlOutputBufferClose(output);
    note_text(text);
    /* How much comes out before a failure depends on buffering. */
    if (result >= 0)
        note_held(text->key, text->held, NULL);
    free(text->held->bytes);
    note_failure(text->key, result);
}

static int is_within(void *top, xmlNodePtr node, xmlNodePtr parent)
{
    /* A namespace has no link to its element. */
    if (!node || node->type == XML_NAMESPACE_DECL)
        node = parent;
    while (node && node != top)
        node = node->parent;
    return node != NULL;
}

/* One element with its descendants, as a signature covers it. */
static void canonicalize_part(const char *key, xmlNodePtr element, int mode)
{
    const xmlNs *declared = xmlDocGetRootElement(element->doc)->nsDef;
    while (declared && declared->next)
        declared = declared->next;
    xmlChar *prefixes[] = {BAD_CAST "#default", declared ? BAD_CAST declared->prefix : NULL, NULL};

    Text text = {.key = key, .held = &(Held){0}};
    xmlOutputBufferPtr output = allocated(xmlOutputBufferCreateIO(write_text, NULL, &text, NULL));
    if (output)
        note_and_close(&text, output,
                       xmlC14NExecute(element->doc, is_within, element, mode,
                                      mode == XML_C14N_EXCLUSIVE_1_0 ? prefixes : NULL, 0, output));
}

/* Every node but the root's child elements, which leaves a gap that their children inherit over. */
static void canonicalize_sets(xmlDocPtr document)
{
    xmlXPathContextPtr context = allocated(xmlXPathNewContext(document));
    const char *path = "(//. | //@* | //namespace::*)[count(ancestor-or-self::*) != 2]";
    xmlXPathObjectPtr set = context ? xmlXPathEval(BAD_CAST path, context) : NULL;
    for (size_t i = 0; set && set->nodesetval && i < COUNT(modes); i++) {
        Text text = {.key = modes[i].set, .held = &(Held){0}};
        xmlOutputBufferPtr output = xmlOutputBufferCreateIO(write_text, NULL, &text, NULL);
        if (allocated(output))
            note_and_close(&text, output, xmlC14NDocSaveTo(document, set->nodesetval, modes[i].mode,
                                                           NULL, 1, output));
    }
    xmlXPathFreeObject(set);
    xmlXPathFreeContext(context);
}

/* At each element, every release takes time by the square of the declarations in scope. */
static bool has_too_many_namespaces(xmlDocPtr document)
{
    uint64_t cost = 0, allowed = 1 << 20;
    for (xmlNodePtr node = document->children; node; node = node_after(node, document)) {
        if (node->type != XML_ELEMENT_NODE)
            continue;
        uintptr_t in_scope = (uintptr_t)node->parent->_private;
        for (const xmlNs *ns = node->nsDef; ns; ns = ns->next)
            in_scope++;
        node->_private = (void *)in_scope;
        cost += (uint64_t)in_scope * in_scope;
        allowed += 1 << 8;
    }
    return cost > allowed;
}

static void canonicalize(xmlDocPtr document, size_t weight)
{
    if (has_too_many_namespaces(document))
        return;
    for (size_t i = 0; i < (weight <= MEDIUM ? COUNT(modes) : 1); i++)
        canonicalize_whole(modes[i].whole, document, modes[i].mode);
    xmlNodePtr element = weight <= SMALL ? deepest_element(document) : NULL;
    for (size_t i = 0; element && i < COUNT(modes); i++)
        canonicalize_part(modes[i].part, element, modes[i].mode);
    /* libxml2 searches the set for each node. */
    if (weight <= TINY)
        canonicalize_sets(document);
}

xa_status route_c14n(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    return use_tree(request, host, notes, canonicalize);
}

#endif
