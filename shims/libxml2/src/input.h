/* The document's bytes, and the ways of handing them to libxml2. */
#ifndef INPUT_H
#define INPUT_H

#include "shim.h"

#pragma GCC visibility push(hidden)

/* ---- Ways to hand over the document: input.c ---- */

/* A push parser that is created with the first `first` bytes of the document. */
xmlParserCtxtPtr new_push_parser(size_t first);

/* Gives a push parser the document from `offset` on, `step` bytes at a time near both its ends and
 * in larger chunks between them, and then terminates it. `*offset` follows what has been fed.
 * Returns whether no call failed. Unless it `persists`, it stops at the first that does. */
bool push_from(xmlParserCtxtPtr parser, size_t *offset, size_t step, bool persists);

/* Takes a parser's document, or frees it and returns NULL unless it is `wanted`. */
xmlDocPtr take_document(xmlParserCtxtPtr parser, bool wanted);

/* Bytes behind libxml2's input callbacks. */
typedef struct Source {
    xa_str bytes;
    size_t most;     /* bytes in one read, or 0 for as many as are asked for */
    size_t fails_at; /* the offset at which reading fails, or 0 */
    size_t offset;
    int closed; /* how many times */
} Source;

int read_source(void *source, char *buffer, int len);
int close_source(void *source);

/* A source on the heap, whose close callback is free_source. */
Source *new_source(xa_str bytes, size_t most);
int free_source(void *source);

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

#pragma GCC visibility pop

#endif
