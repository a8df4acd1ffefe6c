#ifndef EVENTS_H
#define EVENTS_H

#include <expat.h>

#include "xmlassay.h"

#pragma GCC visibility push(hidden)

/* Joins the parts of an expanded name. No XML 1.0 document can hold it, so expat never has to
 * refuse a namespace name for containing it. */
#define SEPARATOR '\x01'

typedef struct Parse {
    xa_host *host;
    XML_Parser parser; /* the one that is running: an external entity gets its own */
    bool namespaces;
    bool out_of_memory; /* the shim's, not expat's */

    /* The next start tag's attributes. expat reports its namespace declarations beforehand. */
    xa_attribute *attributes;
    size_t attribute_count, attribute_room;

    /* The strings that were put together for the next event. */
    struct Scrap *scraps;
} Parse;

/* Handlers for expat, whose user data is a Parse. */
void send_namespace(void *data, const char *prefix, const char *uri);
void send_start(void *data, const char *expanded, const char **attributes);
void send_end(void *data, const char *expanded);
void send_text(void *data, const char *text, int len);
void send_pi(void *data, const char *target, const char *text);
void send_comment(void *data, const char *text);
void send_start_doctype(void *data, const char *name, const char *system_id, const char *public_id,
                        int has_internal_subset);
void send_end_doctype(void *data);
void send_notation(void *data, const char *name, const char *base, const char *system_id,
                   const char *public_id);
void send_unparsed_entity(void *data, const char *name, const char *base, const char *system_id,
                          const char *public_id, const char *notation);
void send_skipped_entity(void *data, const char *name, int is_parameter);

/* Sends the running parser's error as a diagnostic. */
void report_error(Parse *parse, xa_severity severity);

xa_external_id external_id(const char *public_id, const char *system_id);

/* Frees all that the handlers allocated. The parser is the caller's to free. */
void free_scraps(Parse *parse);

#pragma GCC visibility pop

#endif
