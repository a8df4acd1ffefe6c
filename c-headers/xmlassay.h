/* xmlassay.h: the ABI between xmlassay and the shim around an XML parser.
 *
 * SPDX-License-Identifier: MIT OR Apache-2.0
 *
 * A shim is a shared library that exports one function, xmlassay_shim(). The host calls it once,
 * then calls the table's parse() once per document, and the shim reports what its parser does
 * through the host's callbacks.
 *
 *     cc -shared -fPIC -I c-headers my_shim.c -lmyparser -o my_shim.so
 *     xmlassay shim check shim@my_shim.so
 *     xmlassay test shim@my_shim.so
 *
 * The rules
 *
 *  1. Transcode, never repair. Report what the parser gave you, even if it is wrong, and check
 *     nothing on its behalf.
 *  2. Use a fresh parser object for each document.
 *  3. A failure of the shim's own is XA_SHIM_ERROR, never XA_REJECTED.
 *  4. No exception, panic or longjmp leaves parse() or passes through a callback.
 *  5. Use an xa_host only from inside parse(), on the thread that called it.
 *  6. Leave the library's limits on depth, length and expansion as they are by default.
 *
 * A shim runs in a worker process, which may not open sockets, write files, or read any but the
 * system's libraries. It may print, crash or hang: that spoils one document and no other.
 */
#ifndef XMLASSAY_H
#define XMLASSAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Changes when a shim built before would misbehave. The ABI grows by extensions, which don't change
 * it. A host runs a shim if and only if abi_version is equal to its own, and struct_size covers
 * the fields of xa_shim up to and including `parse`. It takes any later field that struct_size
 * doesn't cover for NULL, and ignores those that it doesn't know. */
#define XA_ABI_VERSION 1

/* ---- Values ------------------------------------------------------------------------------- */

/* UTF-8, with no terminator needed. A NULL ptr means absent, which is not the same as empty.
 * Where a string may not be absent, the host reads an absent one as empty.
 *
 * A string that you pass need only live until the callback returns. Invalid UTF-8 is tolerated,
 * but don't split a character between two strings. */
typedef struct xa_str {
    const char *ptr;
    size_t len;
} xa_str;

/* Where the parser says that it is. Both count from 1, and 0 means unknown. */
typedef struct xa_position {
    uint32_t line;
    uint32_t column;
} xa_position;

typedef struct xa_name {
    xa_str qname; /* as written, with its prefix */
    xa_str uri;   /* absent or empty if it is in no namespace, or namespaces are not processed */
} xa_name;

typedef struct xa_attribute {
    xa_name name; /* the host ignores the uri of xmlns and xmlns:prefix */
    xa_str value;
} xa_attribute;

/* Either may be absent. Give the system identifier as written, not resolved. */
typedef struct xa_external_id {
    xa_str public_id;
    xa_str system_id;
} xa_external_id;

typedef uint32_t xa_severity;
enum xa_severities {
    XA_WARNING = 0,
    XA_ERROR = 1, /* the parser can go on, as it must after a validity error */
    XA_FATAL = 2  /* the parser holds the document not well-formed */
};

typedef uint32_t xa_category;
enum xa_categories { XA_WELL_FORMEDNESS = 0, XA_NAMESPACE = 1, XA_VALIDITY = 2, XA_OTHER = 3 };

/* A document counts as rejected if parse() returns XA_REJECTED, if a diagnostic is XA_FATAL, or
 * if one is an XA_ERROR about XA_NAMESPACE while the request has namespaces on. Failing that, it
 * counts as invalid if the request validates and a diagnostic is an XA_ERROR about XA_VALIDITY.
 * Otherwise it is accepted. */
typedef struct xa_diagnostic {
    xa_severity severity;
    xa_category category;
    xa_str message; /* the parser's own words */
    xa_str code;    /* its name or number for this kind of error; may be absent */
    xa_position position;
} xa_diagnostic;

/* ---- The host ----------------------------------------------------------------------------- */

/* After XA_STOP the host has no use for more events. Stop the parser if it can be stopped, and
 * return any status. Further calls are harmless. */
typedef uint32_t xa_flow;
enum xa_flows { XA_CONTINUE = 0, XA_STOP = 1 };

/* An external entity. The host owns it, and it stays valid until parse() returns. */
typedef struct xa_entity {
    const char *uri; /* NUL-terminated; the base for what this entity declares */
    const uint8_t *bytes;
    size_t len;
} xa_entity;

/* Every callback is set. Pass the host itself as the first argument. */
typedef struct xa_host xa_host;
struct xa_host {
    /* The attributes are a list in any order, with defaulted attributes, namespace declarations
     * and any duplicates that the parser lets through. With count 0 the pointer may be NULL. */
    xa_flow (*start_element)(xa_host *host, xa_position at, xa_name name,
                             const xa_attribute *attributes, size_t count);

    /* An empty element gets both a start and an end. */
    xa_flow (*end_element)(xa_host *host, xa_position at, xa_name name);

    /* Character data and CDATA sections, with references expanded, in any number of pieces.
     * `ignorable` marks white space in element content. White space outside the root element is
     * no character data, and the host drops it. */
    xa_flow (*text)(xa_host *host, xa_position at, xa_str text, bool ignorable);

    /* Report those inside the DTD too. The XML declaration is not one. */
    xa_flow (*processing_instruction)(xa_host *host, xa_position at, xa_str target, xa_str data);

    xa_flow (*comment)(xa_host *host, xa_position at, xa_str text);

    xa_flow (*start_doctype)(xa_host *host, xa_position at, xa_str name, xa_external_id id);

    /* Comes after the external subset, if the parser reads it. */
    xa_flow (*end_doctype)(xa_host *host, xa_position at);

    xa_flow (*notation)(xa_host *host, xa_position at, xa_str name, xa_external_id id);

    xa_flow (*unparsed_entity)(xa_host *host, xa_position at, xa_str name, xa_external_id id,
                               xa_str notation);

    /* A reference that the parser recognised and did not expand. A parameter entity's name
     * begins with '%'. */
    xa_flow (*skipped_entity)(xa_host *host, xa_position at, xa_str name);

    /* Optional, and never judged: the events between these two come from the external general
     * entity whose xa_entity.uri is given. */
    xa_flow (*start_entity)(xa_host *host, xa_position at, xa_str uri);
    xa_flow (*end_entity)(xa_host *host, xa_position at);

    xa_flow (*diagnostic)(xa_host *host, const xa_diagnostic *diagnostic);

    /* The only source of external entities and DTDs. `base` is the URI of the entity that holds
     * the declaration, and absent means the document. If the parser has already made the system
     * identifier absolute, pass that.
     *
     * Returns NULL if there is no such entity or the host refuses it. Tell the parser that it
     * could not be read, and don't let the parser fetch it by itself. */
    const xa_entity *(*resolve)(xa_host *host, xa_str base, xa_external_id id);
};

/* ---- A request ---------------------------------------------------------------------------- */

/* The host owns all of it, and it stays valid until parse() returns. */
typedef struct xa_request {
    /* The document, undecoded. Never NULL, and not NUL-terminated. At most 1 GiB. */
    const uint8_t *bytes;
    size_t len;

    const char *base_uri; /* an absolute file: URI, NUL-terminated */

    /* Ascending offsets, each above 0 and below len, that cut the document into cut_count + 1
     * chunks: see xa_chunk(). Feed a push parser one chunk a call, or let no read of a buffered
     * reader pass a cut. With no cuts, give the parser the whole document in its usual way.
     * There are none unless the profile has `chunks`. */
    const uint32_t *cuts;
    size_t cut_count;

    /* Process namespaces. Ignore this unless the profile has XA_NAMESPACES_OPTIONAL. */
    bool namespaces;

    /* Validate against the DTD. Ignore this unless the profile has `validation`. */
    bool validate;

    /* Leave every setting at the library's default and install no resolver, as a careless
     * application would. base_uri then names a real folder, which the worker may read. */
    bool defaults;
} xa_request;

/* With any of the last four, first say why in a diagnostic. */
typedef uint32_t xa_status;
enum xa_statuses {
    XA_FINISHED = 0,    /* the parser reported success, validity errors aside */
    XA_REJECTED = 1,    /* the parser reported failure */
    XA_UNSUPPORTED = 2, /* it never saw the document: it takes only text, and decoding failed */
    XA_EXHAUSTED = 3,   /* it ran out of memory */
    XA_SHIM_ERROR = 4,  /* the shim failed, which says nothing about the parser */
    XA_PANICKED = 5     /* it panicked, or threw something that is not a parse error */
};

/* ---- Extensions --------------------------------------------------------------------------- */

/* An extension is a struct, usually of functions, that one side offers and the other asks for by
 * name. A name fixes its struct for good, so a changed struct gets a new name. Names that begin
 * with "xmlassay." are this header's. Begin your own with a reversed domain name. Each side must
 * work without any extension of the other's.
 *
 * Returns the extension, or NULL if it has none of that name, and the same answer every time.
 * The caller owns `name`, which is NUL-terminated and need only live until the call returns. The
 * side that answers owns the extension, which stays valid and unchanged for good. Each extension
 * says when its functions may be called.
 *
 * The host's function comes through xa_shim.init and not in xa_host, because xa_host and xa_request
 * have no size by which a shim could tell whether a field is there. They never grow. */
typedef const void *(*xa_get_extension)(const char *name);

/* ---- Routes ------------------------------------------------------------------------------- */

/* A route is one more way in which applications call the library, such as building a tree and
 * saving it. xa_shim.parse is the route "main". A shim offers its others as this extension, whose
 * struct is xa_routes. */
#define XA_ROUTES "xmlassay.routes"

typedef uint32_t xa_aspect;
enum xa_aspects {
    XA_CONTENT = 0, /* what the application gets: a return code, an answer, saved bytes */
    XA_DELIVERY = 1 /* when it gets it, or where the parser says that it is */
};

/* A note is a key and a value, for what is not an event. Notes have no right answer. They are
 * compared between two builds, key by key and in order, whether the document is rejected or not.
 *
 * The key is NUL-terminated and need only live until the call returns. It names the cause of a
 * change to the reader, so use the library's name for what you asked, and nothing from the
 * document. Keys that agree up to the word "in", as in "XML_GetBase in the text handler", are shown
 * as one cause. A parse may use 1,024 keys, and each key has one aspect.
 *
 * Note nothing that varies between two runs, such as an address. Send the wording and the position
 * of an error in a diagnostic, where a change to them does not fail a diff. */
typedef struct xa_notes {
    /* The value may be any bytes. Absent differs from empty. */
    xa_flow (*bytes)(xa_host *host, xa_aspect aspect, const char *key, xa_str value);
    xa_flow (*number)(xa_host *host, xa_aspect aspect, const char *key, int64_t value);
} xa_notes;

enum xa_route_flags {
    /* It promises the outcome and the events of "main", and fails a test if it gives others. */
    XA_ROUTE_SAME_EVENTS = 1,
    /* It honours xa_request.validate. Without this it runs only in plain mode. */
    XA_ROUTE_VALIDATES = 2,
    /* The shim's own work is linear in the document, so the growth of its cost is the library's. */
    XA_ROUTE_LINEAR = 4
};

typedef struct xa_route {
    const char *name;    /* lower-case letters, digits and hyphens; not "main" or "all" */
    const char *summary; /* one sentence */
    uint32_t flags;      /* any of xa_route_flags */

    /* As xa_shim.parse, under the same rules and limits, except that it may use several parser
     * objects or one several times. It keeps none from one document to the next. The request has
     * no cuts and no `defaults`. Use `notes` as you use `host`. */
    xa_status (*parse)(const xa_request *request, xa_host *host, const xa_notes *notes);
} xa_route;

/* Leave out a route that this build of the library lacks. There may be 1,024. */
typedef struct xa_routes {
    const xa_route *routes;
    size_t count;
} xa_routes;

/* ---- The shim ----------------------------------------------------------------------------- */

typedef uint32_t xa_namespaces;
enum xa_namespace_support {
    XA_NAMESPACES_NEVER = 0,
    XA_NAMESPACES_OPTIONAL = 1,
    XA_NAMESPACES_ALWAYS = 2
};

/* What the parser's documentation claims. It decides which tests bind the parser. */
typedef struct xa_profile {
    uint32_t edition; /* of XML 1.0: 4 or 5 */
    xa_namespaces namespaces;
    bool xml11;
    bool validation;         /* it can validate, and so has a validating mode */
    bool general_entities;   /* it reads external general entities */
    bool parameter_entities; /* it reads external parameter entities and the external subset */
    bool chunks;             /* it honours xa_request.cuts */
} xa_profile;

/* The shim owns it. It and its strings, which are NUL-terminated, stay valid and unchanged for
 * good. Start from a table of zeros, so that a field which comes later is NULL. */
typedef struct xa_shim {
    uint32_t abi_version; /* XA_ABI_VERSION */
    uint32_t struct_size; /* sizeof(xa_shim) */

    const char *name;     /* of the parser, such as "expat" */
    const char *language; /* that the parser is written in, such as "C" */
    const char *version;  /* of the library that is loaded, not of its headers, if it can tell */

    /* Any function of the parser's library, cast to this type. The host never calls it: it asks
     * the dynamic linker which file holds it. NULL if the parser is compiled into the shim. */
    void (*library_function)(void);

    xa_profile profile;

    /* The options that the shim sets on its parser, for reports: a list that ends with NULL. */
    const char *const *settings;

    xa_status (*parse)(const xa_request *request, xa_host *host);

    /* May be NULL. Called at most once, after xmlassay_shim() and before any other function here.
     * The shim may keep `host_extension`, and call it from inside any function that the host
     * calls, on that thread. A host that knows no extensions never calls this, so start out as if
     * every answer had been NULL. */
    void (*init)(xa_get_extension host_extension);

    /* May be NULL, if the shim has no extensions. Called any number of times, on the thread that
     * calls parse() and never during a parse. */
    xa_get_extension get_extension;
} xa_shim;

/* The one symbol that a shim exports. Called once, before any parse, so it may initialise the
 * library. Returns NULL if that fails. */
__attribute__((visibility("default"))) const xa_shim *xmlassay_shim(void);

/* ---- Conveniences ------------------------------------------------------------------------- */

static inline xa_str xa_string(const char *ptr, size_t len)
{
    xa_str string = {ptr, len};
    return string;
}

/* A NUL-terminated string, or absent for NULL. */
static inline xa_str xa_cstring(const char *text)
{
    return xa_string(text, text ? strlen(text) : 0);
}

/* The bytes of chunk `index`, from 0 to cut_count inclusive. */
static inline xa_str xa_chunk(const xa_request *request, size_t index)
{
    size_t start = index > 0 ? request->cuts[index - 1] : 0;
    size_t end = index < request->cut_count ? request->cuts[index] : request->len;
    return xa_string((const char *)request->bytes + start, end - start);
}

/* Explains a status such as XA_SHIM_ERROR, and returns it. */
static inline xa_status xa_give_up(xa_host *host, xa_status status, const char *why)
{
    xa_diagnostic diagnostic = {XA_ERROR, XA_OTHER, xa_cstring(why), {NULL, 0}, {0, 0}};
    host->diagnostic(host, &diagnostic);
    return status;
}

#ifdef __cplusplus
}
#endif

#endif
