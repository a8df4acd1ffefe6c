/* What the routes on and above the tree share. */
#ifndef TREE_ROUTES_H
#define TREE_ROUTES_H

#include "shim.h"

#include <libxml/xmlreader.h>

#pragma GCC visibility push(hidden)

/* RELAX NG was part of the schemas module until 2.14. */
#if defined(LIBXML_RELAXNG_ENABLED) || (LIBXML_VERSION < 21400 && defined(LIBXML_SCHEMAS_ENABLED))
#define HAS_RELAXNG
#endif

/* ---- Trees: tree_input.c ---- */

/* A tree weighs its bytes and NODE_WEIGHT for each node. The heavier it is, the fewer passes it
 * gets. The document's length would not do, since entities can make a short one large. */
enum { NODE_WEIGHT = 32, TINY = 1 << 12, SMALL = 1 << 15, MEDIUM = 1 << 20 };

/* The options that leave a document as it is written: references stay, and no default is added. */
enum { AS_WRITTEN = XML_PARSE_DTDLOAD | XML_PARSE_NONET };

/* A route's work on a tree, which it may change. A weight above MEDIUM is not exact. */
typedef void UseTree(xmlDocPtr document, size_t weight);

/* begin_route and end_route, with silence in between for what libxml2 would print. */
void begin_quietly(const xa_request *request, xa_host *host, const xa_notes *notes);
xa_status end_quietly(bool well_formed);

/* A whole route: the parse decides the outcome, and the errors of `use` are warnings. */
xa_status use_tree(const xa_request *request, xa_host *host, const xa_notes *notes, UseTree *use);

/* The same, and then again with AS_WRITTEN if the document is SMALL and has a DTD. */
xa_status use_both_trees(const xa_request *request, xa_host *host, const xa_notes *notes,
                         UseTree *use);

size_t weigh(xmlDocPtr document);

/* These walk the nodes below `top` in document order, and enter no DTD and no reference. */
xmlNodePtr node_after(xmlNodePtr node, const void *top);
xmlNodePtr node_after_subtree(xmlNodePtr node, const void *top);

/* The first of the deepest elements, which has the most to inherit. */
xmlNodePtr deepest_element(xmlDocPtr document);

bool is_element_in(const xmlNode *node, const char *uri);

/* libxml2 saves notations in the order of a hash table, which varies from run to run. */
bool has_unordered_notations(const xmlDtd *dtd);
void drop_unordered_notations(xmlDocPtr document);

/* ---- Input and output through callbacks: tree_streams.c ---- */

/* An input of at most `step` bytes a read. close_stream frees it. */
void *open_stream(const void *bytes, size_t len, size_t step);
int read_stream(void *stream, char *buffer, int len);
int close_stream(void *stream);

/* An xmlOutputWriteCallback whose context is a Text. */
int write_text(void *text, const char *bytes, int len);

/* An xmlBuffer that grows by doubling, which older releases do only when asked. */
xmlBufferPtr new_buffer(void);
void note_and_free_buffer(const char *key, xmlBufferPtr buffer);

/* For a count of bytes that depends on buffering. It is noted only if it is negative. */
void note_failure(const char *key, long result);

void note_delivery(const char *key, int64_t value);

/* ---- The reader: reader.c ---- */

#ifdef LIBXML_READER_ENABLED
xmlTextReaderPtr open_reader(int options);

/* Adds the type, depth, name and value of the current node. */
void add_current_node(Text *text, xmlTextReaderPtr reader);

/* Reads to the end, notes the nodes in brief under one key, and returns the last result. */
int note_reading(const char *key, xmlTextReaderPtr reader);

/* Reads to the end, and notes the last result and xmlTextReaderIsValid. */
void note_validity(const char *key, xmlTextReaderPtr reader);

/* From reader_setup.c: the same, and notes what an xmlTextReaderErrorFunc hears. */
void note_validity_with_handler(const char *key, xmlTextReaderPtr reader);
#endif

/* ---- Schemas in a document: schemas.c ---- */

typedef struct SchemaLanguage {
    bool (*is_schema)(const xmlNode *node);
    void *(*compile)(xmlDocPtr source); /* NULL if the schema is faulty */
    void (*validate)(void *schema, xmlDocPtr instance, xa_str saved);
    void (*release)(void *schema);
} SchemaLanguage;

/* Compiles each schema in the document, and validates the sibling elements that follow it. */
void use_schemas(xmlDocPtr document, const SchemaLanguage *language);

/* ---- The routes ---- */

typedef xa_status Route(const xa_request *request, xa_host *host, const xa_notes *notes);

Route route_tree, route_tree_edit, route_save, route_save_options, route_save_html, route_reader,
    route_reader_moves, route_writer, route_c14n, route_xinclude, route_xpath, route_xsd,
    route_relaxng;

/* Parts of routes that have a file of their own. set_up_readers takes NULL for a rejected tree. */
UseTree copy_tree, move_between_documents, dump_tree, set_up_readers;

/* From save.c: saves a document with xmlSaveDoc, or any other node with xmlSaveTree. */
void note_saved(const char *key, void *node, const char *encoding, int options);

#pragma GCC visibility pop

#endif
