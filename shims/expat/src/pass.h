/* A pass is one parse, made as a plan says. A route is one or more passes. */
#ifndef PASS_H
#define PASS_H

#include <expat.h>

#include "events.h"
#include "handlers.h"
#include "run.h"

#pragma GCC visibility push(hidden)

/* A side pass reads no more than this of the document or of an entity, and ends once it has done
 * SIDE_WORK. So a route may make many, whatever the document's size. */
#define SIDE_BYTES 8192
#define SIDE_WORK 65536

typedef enum Report {
    SIDE,   /* a side pass, which notes its error's code and sends the error as a warning */
    SILENT, /* a side pass that leaves it to the route to say how it ended */
    WHOLE,  /* the one pass that reads everything, and whose outcome is the route's */
    EVENTS  /* as WHOLE, and it sends the events of `main` */
} Report;

typedef enum Transcript {
    NO_TRANSCRIPT,
    BY_PASS,    /* under one key, which has the plan's name */
    BY_HANDLER, /* under a key for each handler */
    DIGEST      /* only into Summary.digest */
} Transcript;

typedef enum Feeding {
    AT_ONCE,
    BYTES,  /* to XML_Parse one at a time, and then an empty final call */
    BUFFERS /* of uneven sizes, through XML_GetBuffer and XML_ParseBuffer */
} Feeding;

typedef enum Entities { READ_ENTITIES, IGNORE_ENTITIES, REFUSE_ENTITIES } Entities;

typedef struct Pass Pass;

/* All zeros is a side pass with the settings of `main` and every handler. */
typedef struct Plan {
    const char *name; /* ends its keys, as in "with no handler"; may be NULL */
    Report report;
    Transcript transcript;
    Feeding feeding;
    xa_str document; /* in place of the request's */

    const char *encoding;
    const char *separator; /* turns namespaces on, whatever the request says */
    bool without_namespaces;
    const XML_Memory_Handling_Suite *memory;
    HandlerSet omitted;

    Entities entities;
    const char *entity_encoding;
    xa_str foreign_dtd;   /* for a reference with no system identifier */
    xa_str own_content;   /* for a general entity whose system identifier is empty */
    size_t entity_bytes;  /* if not 0, every external entity ends after so many bytes */
    bool requires_standalone;

    /* Each may be NULL. */
    void (*prepare)(Pass *pass); /* once the parser has all other settings */
    void (*in_handler)(Pass *pass, Handler handler);
    void (*when_suspended)(Pass *pass); /* before the parser is resumed */
    void *state;                        /* the route's own, for those three */
} Plan;

typedef struct Summary {
    enum XML_Error error;
    bool cut_short; /* it is a side pass that met its limits, so `error` means nothing */
    HandlerSet called;
    size_t calls; /* where consecutive pieces of text are one */
    size_t work;  /* roughly the bytes that went in and came out */
    size_t longest_entity;
    uint64_t digest;
} Summary;

static inline bool is_accepted(Summary summary)
{
    return !summary.cut_short && summary.error == XML_ERROR_NONE;
}

struct Pass {
    Pass *self; /* first, like a parser's user data, so that a handler can be given either */
    Run *run;
    const Plan *plan;
    const char *name; /* the plan's, until the route changes it */
    Key transcript_key;
    Parse parse;
    Summary summary;

    size_t fed; /* bytes so far, with those of external entities */
    bool in_parameter_entity; /* an external one */

    /* About the latest call of a handler. */
    Handler latest;
    bool continues; /* the text of the call before */
    void *argument;
    const char *namespace_name; /* in START_NAMESPACE */
};

/* Creates a parser, parses with it and frees it. */
Summary make_pass(Run *run, const Plan *plan);

/* A route of one pass. */
xa_status run_plan(const xa_request *request, xa_host *host, const xa_notes *notes,
                   const Plan *plan);

/* The steps of make_pass(). Only a plan's own memory suite may fail without spoiling the run. */
XML_Parser create_parser(Run *run, const Plan *plan);
Summary make_pass_with(Run *run, const Plan *plan, XML_Parser parser);

/* For the handlers. The first is false if the pass must end, and the second on an error. */
bool keep_going(Pass *pass);
bool read_entity(Pass *pass, const char *context, const char *base, xa_external_id id);

#pragma GCC visibility pop

#endif
