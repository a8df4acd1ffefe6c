/* The route "reader-moves": the reader's other ways of moving, starting and stopping. */
#include "nodes.h"
#include "output.h"
#include "reader.h"
#include "routes.h"
#include "use_tree.h"

#ifdef LIBXML_READER_ENABLED

/* The most nodes whose subtree is asked for, in a SMALL document and in a MEDIUM one. */
enum { SMALL_SUBTREES = 48, MEDIUM_SUBTREES = 2 };

static void note_subtree(xmlTextReaderPtr reader)
{
    xmlNodePtr node = xmlTextReaderExpand(reader);
    note_tree("xmlTextReaderExpand", node);
    note_and_free("xmlTextReaderReadString", xmlTextReaderReadString(reader));
#ifdef LIBXML_WRITER_ENABLED
    if (node && node->type == XML_DTD_NODE && has_unordered_notations((xmlDtdPtr)node))
        return;
    note_and_free("xmlTextReaderReadOuterXml", xmlTextReaderReadOuterXml(reader));
    if (node && node->type == XML_ELEMENT_NODE)
        note_and_free("xmlTextReaderReadInnerXml", xmlTextReaderReadInnerXml(reader));
#endif
}

static void read_subtrees(int limit)
{
    xmlTextReaderPtr reader = open_reader(CONFORMANCE);
    while (reader && limit > 0 && xmlTextReaderRead(reader) == 1) {
        /* At an end tag the reader has freed some of the children, and it is not said which. */
        if (xmlTextReaderNodeType(reader) != XML_READER_TYPE_END_ELEMENT) {
            note_subtree(reader);
            limit--;
        }
    }
    xmlFreeTextReader(reader);
}

/* Enters the root, and moves over its children. */
static void skip_subtrees(const char *key, xmlTextReaderPtr reader, int (*skip)(xmlTextReaderPtr))
{
    Text text = {.key = key};
    int result = xmlTextReaderRead(reader);
    while (result == 1) {
        add_current_node(&text, reader);
        result = xmlTextReaderDepth(reader) > 0 ? skip(reader) : xmlTextReaderRead(reader);
    }
    add_number(&text, result);
    note_text(&text);
}

static void read_with_next(void)
{
    xmlTextReaderPtr reader = open_reader(CONFORMANCE);
    if (reader)
        skip_subtrees("xmlTextReaderNext", reader, xmlTextReaderNext);
    xmlFreeTextReader(reader);
}

/* Asking for the document makes it the caller's. */
static void note_and_free_preserved(const char *key, xmlTextReaderPtr reader)
{
    xmlDocPtr document = xmlTextReaderCurrentDoc(reader);
    xmlFreeTextReader(reader);
    note_tree(key, xmlDocGetRootElement(document));
    xmlFreeDoc(document);
}

static void preserve_every_third_element(void)
{
    xmlTextReaderPtr reader = open_reader(CONFORMANCE);
    if (!reader)
        return;
    for (size_t seen = 0; xmlTextReaderRead(reader) == 1;)
        if (xmlTextReaderNodeType(reader) == XML_READER_TYPE_ELEMENT && ++seen % 3 == 2)
            xmlTextReaderPreserve(reader);
    note_and_free_preserved("xmlTextReaderPreserve", reader);
}

static void preserve_by_pattern(xmlDocPtr document)
{
#ifdef LIBXML_PATTERN_ENABLED
    xmlNodePtr element = deepest_element(document);
    xmlTextReaderPtr reader = element ? open_reader(CONFORMANCE) : NULL;
    if (!reader)
        return;
    const xmlChar *uri = element->ns ? element->ns->href : NULL;
    const xmlChar *namespaces[] = {uri, BAD_CAST "p", NULL, NULL};
    char pattern[128];
    snprintf(pattern, sizeof pattern, "//%s%s | /*/*/*", uri ? "p:" : "",
             xmlStrlen(element->name) < 100 ? (const char *)element->name : "*");
    note_number("xmlTextReaderPreservePattern",
                xmlTextReaderPreservePattern(reader, BAD_CAST pattern, namespaces));
    while (xmlTextReaderRead(reader) == 1)
        continue;
    note_and_free_preserved("xmlTextReaderPreservePattern", reader);
#else
    (void)document;
#endif
}

static void walk_tree(xmlDocPtr document, size_t weight)
{
    xmlTextReaderPtr reader = allocated(xmlReaderWalker(document));
    if (!reader)
        return;
    note_reading("xmlReaderWalker", reader);
    if (weight <= SMALL) {
        note_number("xmlReaderNewWalker", xmlReaderNewWalker(reader, document));
        skip_subtrees("xmlTextReaderNext in a walker", reader, xmlTextReaderNext);
        note_number("xmlReaderNewWalker", xmlReaderNewWalker(reader, document));
        skip_subtrees("xmlTextReaderNextSibling", reader, xmlTextReaderNextSibling);
    }
    xmlFreeTextReader(reader);
}

xa_status route_reader_moves(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    begin_quietly(request, host, notes);
    xmlDocPtr document = read_document(CONFORMANCE);
    bool well_formed = document != NULL;
    size_t weight = document ? weigh(document) : request->len;
    current.errors = ERRORS_IGNORED;

    if (weight <= MEDIUM)
        read_subtrees(weight <= SMALL ? SMALL_SUBTREES : MEDIUM_SUBTREES);
    read_with_next();
    set_up_readers(document, weight);
    if (document && weight <= SMALL) {
        preserve_every_third_element();
        preserve_by_pattern(document);
    }
    if (document)
        walk_tree(document, weight);
    xmlFreeDoc(document);
    return end_quietly(well_formed);
}

#endif
