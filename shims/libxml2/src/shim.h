/* What the files of the libxml2 shim share. */
#ifndef SHIM_H
#define SHIM_H

#include <libxml/xmlversion.h>

/* Applications still call what newer releases deprecate, so the routes do too. */
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

#include <libxml/SAX2.h>
#include <libxml/entities.h>
#include <libxml/parser.h>
#include <libxml/parserInternals.h>
#include <libxml/tree.h>
#include <libxml/valid.h>
#include <libxml/xmlerror.h>
#include <stdio.h>
#include <stdlib.h>

#include "xmlassay.h"

#pragma GCC visibility push(hidden)

#if LIBXML_VERSION >= 21200
typedef const xmlError Error;
#else
typedef xmlError Error;
#endif

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* From 2.14 the tree module can't be left out. */
#if defined(LIBXML_TREE_ENABLED) || LIBXML_VERSION >= 21400
#define HAS_TREE_MODULE
#endif

/* RELAX NG was part of the schemas module until 2.14. */
#if defined(LIBXML_RELAXNG_ENABLED) || (LIBXML_VERSION < 21400 && defined(LIBXML_SCHEMAS_ENABLED))
#define HAS_RELAXNG
#endif

/* The options of "main". */
enum { CONFORMANCE = XML_PARSE_NOENT | XML_PARSE_DTDLOAD | XML_PARSE_DTDATTR | XML_PARSE_NONET };

static inline xa_str string(const xmlChar *text)
{
    return xa_cstring((const char *)text);
}

static inline xa_position position(int line, int column)
{
    return (xa_position){line > 0 ? (uint32_t)line : 0, column > 0 ? (uint32_t)column : 0};
}

/* ---- The current parse: current.c ---- */

/* What becomes of libxml2's errors. */
typedef enum Errors {
    ERRORS_DECIDE, /* they are diagnostics, and so decide the outcome */
    ERRORS_WARN,   /* they are warnings, for work that is not to decide it */
    ERRORS_IGNORED
} Errors;

/* The entity loader and the error handler are global in libxml2, so the parse is too. */
typedef struct Current {
    xa_host *host;
    const xa_request *request;
    const xa_notes *notes; /* NULL in "main" */
    Errors errors;
    bool validating;    /* an error is about validity unless it is fatal or about namespaces */
    bool exhausted;     /* libxml2 ran out of memory */
    bool out_of_memory; /* the shim did */
    unsigned reported[XA_FATAL + 1]; /* how many errors of each severity, ignored or not */
    size_t largest_entity;
    size_t passes; /* that can_parse_again() has granted */

    /* If set, it is called in each handler of events.c and trace.c, with that handler's name. */
    void (*observe)(void *parser, const char *handler);
} Current;

extern Current current;

/* Every route begins with this, which installs the two functions below and sets ERRORS_DECIDE. */
void begin_route(const xa_request *request, xa_host *host, const xa_notes *notes);

/* Every route ends by returning this. */
xa_status end_route(bool well_formed);

/* begin_route and end_route, with silence in between for what libxml2 would print. */
void begin_quietly(const xa_request *request, xa_host *host, const xa_notes *notes);
xa_status end_quietly(bool well_formed);

void on_error(void *data, Error *error);
xmlParserInputPtr load_entity(const char *uri, const char *public_id, xmlParserCtxtPtr parser);

/* The two halves of load_entity. */
const xa_entity *find_entity(const char *uri, const char *public_id);
xmlParserInputPtr open_entity(const xa_entity *entity, xmlParserCtxtPtr parser);

/* An input that reads `buffer`, which may be NULL, under the name `uri`. */
xmlParserInputPtr open_buffer(xmlParserInputBufferPtr buffer, const char *uri,
                              xmlParserCtxtPtr parser);

/* Returns `pointer`, and makes the route a failure of the shim's if that is NULL. */
void *allocated(void *pointer);

/* Whether the document is small enough for the route to parse it once more, so put the passes that
 * matter most first. */
bool can_parse_again(void);

/* xmlCtxtReadMemory on the request's document. */
xmlDocPtr read_with(xmlParserCtxtPtr parser, const char *encoding, int options);

/* The same with a parser of its own. */
xmlDocPtr read_document(int options);

/* ---- Notes: notes.c ---- */

/* These are all XA_CONTENT. NULL is noted as absent. */
void note_number(const char *key, int64_t value);
void note_string(const char *key, const xmlChar *value);
void note_bytes(const char *key, const void *bytes, size_t len);

/* These note what libxml2 allocated, and free it. */
void note_and_free(const char *key, xmlChar *value);
void note_and_free_bytes(const char *key, xmlChar *bytes, int len);

/* For a count of bytes that depends on buffering. It notes only a negative one, as "failed". */
void note_failure(const char *key, long result);

/* A number that is XA_DELIVERY. */
void note_delivery(const char *key, int64_t value);

/* A key with `part` in place of the one %s in `format`. It lasts until the next call. */
const char *key_with(const char *format, const char *part);

/* Text that is kept back, until it is known whether to note it. The owner frees `bytes`. */
typedef struct Held {
    char *bytes;
    size_t len, capacity;
} Held;

/* Text that is put together and noted under one key: `Text text = {.key = "..."}`. A long one goes
 * in several notes, cut at fixed offsets, so that how it was added makes no difference. */
typedef struct Text {
    const char *key;
    xa_aspect aspect;
    Held *held; /* if set, the text goes there and is not noted */
    size_t len;
    char bytes[4096];
} Text;

/* add_bytes, for bytes that may not fit. */
void add_in_parts(Text *text, const void *bytes, size_t len);

/* These two are inline, so that the usual literal of a byte or two takes no call. */
static inline void add_bytes(Text *text, const void *bytes, size_t len)
{
    if (len > 0 && len <= sizeof text->bytes - text->len) {
        memcpy(text->bytes + text->len, bytes, len);
        text->len += len;
    } else {
        add_in_parts(text, bytes, len);
    }
}

static inline void add(Text *text, const char *literal)
{
    if (literal)
        add_bytes(text, literal, strlen(literal));
}

void add_number(Text *text, int64_t value);

/* Adds a space and the value in quotes, or a space and a hyphen for NULL. */
void add_quoted(Text *text, const xmlChar *value);

/* Notes what is left, and leaves the text empty. */
void note_text(Text *text);

/* Notes held text, or only that it equals `usual`, which may be NULL. So a change that all of a
 * route's passes share is shown under the key of the first alone. A short text is always noted. */
void note_held(const char *key, const Held *held, const Held *usual);

/* ---- Trees as text: outline.c ---- */

/* Notes a node of any type with all that is below it, or absent for NULL. For a document that
 * includes its external subset. It reads the structs alone, and does not follow references. */
void note_tree(const char *key, const void *node);

/* The same, into a text. */
void add_tree(Text *text, const void *node);

/* As note_tree, and keeps the text for note_tree_if_unusual. */
Held note_usual_tree(const char *key, const void *node);

/* See note_held. */
void note_tree_if_unusual(const char *key, const void *node, const Held *usual);

void add_content_model(Text *text, const xmlElementContent *model);

/* ---- Copies of content models: models.c ---- */

/* Before 2.11.5 a copy of a content model has wrong parents, and freeing it leaks. Call these on a
 * copy once it is noted. Either takes NULL. */
void mend_model(xmlElementContentPtr model);
void mend_models(xmlDtdPtr dtd);

/* Frees a document whose DTD is a copy, after mend_models. It takes NULL. */
void free_copy(xmlDocPtr copy);

/* ---- Events: events.c ---- */

/* Makes a parser's SAX2 handlers send the events of "main". Their user data is the parser. */
void set_handlers(xmlSAXHandler *sax);

/* ---- Routes: routes.c ---- */

const void *get_extension(const char *name);

#pragma GCC visibility pop

#endif
