/* The routes at the level of the parser, and what they share. */
#ifndef PARSER_ROUTES_H
#define PARSER_ROUTES_H

#include "shim.h"

#pragma GCC visibility push(hidden)

typedef xa_status Route(const xa_request *request, xa_host *host, const xa_notes *notes);

Route push_route, push_tree_route, io_route, reuse_route, stop_route, positions_route;
Route handlers_route, options_route, recover_route, entry_points_route, context_api_route;
Route given_encoding_route, encoding_api_route, fragments_route;
Route dtd_route, validation_route, ids_route;

/* A key with one part filled in. It lasts until the next call. */
const char *key_with(const char *format, const char *part);

/* The node after this one in document order, within `top`. It enters elements alone. */
xmlNodePtr next_node(xmlNodePtr node, const xmlNode *top);

/* ---- Ways to hand over the document: feed.c ---- */

/* Gives a push parser the document from `offset` on, `step` bytes at a time near both its ends and
 * in larger chunks between them, and then terminates it. `*offset` follows what has been fed.
 * Returns whether no call failed. Unless it `persists`, it stops at the first that does. */
bool push_from(xmlParserCtxtPtr parser, size_t *offset, size_t step, bool persists);

/* Takes a parser's document, or frees it and returns NULL unless it is `wanted`. */
xmlDocPtr take_document(xmlParserCtxtPtr parser, bool wanted);

/* The document, behind read_source and close_source. */
typedef struct Source {
    size_t most;     /* bytes in one read, or 0 for as many as are asked for */
    size_t fails_at; /* the offset at which reading fails, or 0 */
    size_t offset;
    int closed; /* how many times */
} Source;

int read_source(void *source, char *buffer, int len);
int close_source(void *source);

/* Makes the entity loader answer the next request with these bytes, under the document's URI, so
 * that functions which take a file's name need no file. */
void serve_once(xa_str bytes);

/* The request's document. */
xa_str document_bytes(void);

/* A copy that ends with NUL, which the caller frees. */
xmlChar *terminated(xa_str bytes);

/* ---- Parts of the document's bytes: parts.c ---- */

/* What is between the brackets of the DOCTYPE, or absent. */
xa_str internal_subset(void);

/* What is between the tags of the root element, or failing that all that follows the prolog. */
xa_str root_content(void);

/* ---- Every callback as text: trace.c ---- */

/* How much the handlers pass on to libxml2's own. */
typedef enum Keeps {
    KEEPS_NOTHING, /* and the user data is not the parser */
    KEEPS_DTD,
    KEEPS_TREE
} Keeps;

/* Gives the parser a full set of handlers, which write to `text`. It may be NULL. */
void trace_parser(xmlParserCtxtPtr parser, Keeps keeps, Text *text);

/* Whether this is the name of a handler that gets text in pieces. */
bool is_for_text(const char *handler);

/* Changes where they write. */
void trace_to(Text *text);

/* Ends the text, before it is noted. */
void end_trace(void);

#pragma GCC visibility pop

#endif
