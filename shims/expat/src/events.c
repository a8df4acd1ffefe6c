/* Turns what expat gives its handlers into the host's events. */
#include "events.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct Scrap {
    struct Scrap *next;
    char text[];
} Scrap;

static void run_out_of_memory(Parse *parse)
{
    parse->out_of_memory = true;
    XML_StopParser(parse->parser, XML_FALSE);
}

/* The three in one string, which lives until the next sweep(). */
static xa_str join(Parse *parse, const char *head, const char *middle, xa_str tail)
{
    size_t head_len = strlen(head), middle_len = strlen(middle);
    size_t len = head_len + middle_len + tail.len;
    Scrap *scrap = malloc(sizeof *scrap + len);
    if (!scrap) {
        run_out_of_memory(parse);
        return xa_cstring("");
    }
    scrap->next = parse->scraps;
    parse->scraps = scrap;
    memcpy(scrap->text, head, head_len);
    memcpy(scrap->text + head_len, middle, middle_len);
    memcpy(scrap->text + head_len + middle_len, tail.ptr, tail.len);
    return xa_string(scrap->text, len);
}

static void sweep(Parse *parse)
{
    while (parse->scraps) {
        Scrap *next = parse->scraps->next;
        free(parse->scraps);
        parse->scraps = next;
    }
    parse->attribute_count = 0;
}

void free_scraps(Parse *parse)
{
    sweep(parse);
    free(parse->attributes);
}

static void add_attribute(Parse *parse, xa_name name, xa_str value)
{
    if (parse->attribute_count == parse->attribute_room) {
        size_t room = 2 * parse->attribute_room + 16;
        xa_attribute *grown = realloc(parse->attributes, room * sizeof *grown);
        if (!grown) {
            run_out_of_memory(parse);
            return;
        }
        parse->attributes = grown;
        parse->attribute_room = room;
    }
    parse->attributes[parse->attribute_count++] = (xa_attribute){name, value};
}

/* expat spells a name as "local", "uri|local" or "uri|local|prefix". */
static xa_name split_name(Parse *parse, const char *expanded)
{
    const char *local = parse->namespaces ? strchr(expanded, SEPARATOR) : NULL;
    if (!local)
        return (xa_name){.qname = xa_cstring(expanded)};
    xa_str uri = xa_string(expanded, (size_t)(local++ - expanded));
    const char *prefix = strchr(local, SEPARATOR);
    if (!prefix)
        return (xa_name){xa_cstring(local), uri};
    return (xa_name){join(parse, prefix + 1, ":", xa_string(local, (size_t)(prefix - local))), uri};
}

static xa_position here(const Parse *parse)
{
    return (xa_position){(uint32_t)XML_GetCurrentLineNumber(parse->parser),
                         (uint32_t)XML_GetCurrentColumnNumber(parse->parser) + 1};
}

xa_external_id external_id(const char *public_id, const char *system_id)
{
    return (xa_external_id){xa_cstring(public_id), xa_cstring(system_id)};
}

/* ---- Events ---- */

#define EMIT(parse, callback, ...) \
    obey(parse, (parse)->host->callback((parse)->host, here(parse), __VA_ARGS__))

static void obey(Parse *parse, xa_flow flow)
{
    if (flow == XA_STOP)
        XML_StopParser(parse->parser, XML_FALSE);
}

void send_namespace(void *data, const char *prefix, const char *uri)
{
    Parse *parse = data;
    xa_name name = {.qname = prefix ? join(parse, "xmlns", ":", xa_cstring(prefix))
                                    : xa_cstring("xmlns")};
    add_attribute(parse, name, join(parse, "", "", xa_cstring(uri ? uri : "")));
}

void send_start(void *data, const char *expanded, const char **attributes)
{
    Parse *parse = data;
    for (; *attributes; attributes += 2)
        add_attribute(parse, split_name(parse, attributes[0]), xa_cstring(attributes[1]));
    EMIT(parse, start_element, split_name(parse, expanded), parse->attributes,
         parse->attribute_count);
    sweep(parse);
}

void send_end(void *data, const char *expanded)
{
    Parse *parse = data;
    EMIT(parse, end_element, split_name(parse, expanded));
    sweep(parse);
}

void send_text(void *data, const char *text, int len)
{
    Parse *parse = data;
    EMIT(parse, text, xa_string(text, (size_t)len), false);
}

void send_pi(void *data, const char *target, const char *text)
{
    Parse *parse = data;
    EMIT(parse, processing_instruction, xa_cstring(target), xa_cstring(text));
}

void send_comment(void *data, const char *text)
{
    Parse *parse = data;
    EMIT(parse, comment, xa_cstring(text));
}

void send_start_doctype(void *data, const char *name, const char *system_id, const char *public_id,
                        int has_internal_subset)
{
    Parse *parse = data;
    (void)has_internal_subset;
    EMIT(parse, start_doctype, xa_cstring(name), external_id(public_id, system_id));
}

void send_end_doctype(void *data)
{
    Parse *parse = data;
    obey(parse, parse->host->end_doctype(parse->host, here(parse)));
}

void send_notation(void *data, const char *name, const char *base, const char *system_id,
                   const char *public_id)
{
    Parse *parse = data;
    (void)base;
    EMIT(parse, notation, xa_cstring(name), external_id(public_id, system_id));
}

void send_unparsed_entity(void *data, const char *name, const char *base, const char *system_id,
                          const char *public_id, const char *notation)
{
    Parse *parse = data;
    (void)base;
    EMIT(parse, unparsed_entity, xa_cstring(name), external_id(public_id, system_id),
         xa_cstring(notation));
}

void send_skipped_entity(void *data, const char *name, int is_parameter)
{
    Parse *parse = data;
    EMIT(parse, skipped_entity, join(parse, is_parameter ? "%" : "", "", xa_cstring(name)));
    sweep(parse);
}

/* ---- Errors ---- */

static xa_category category_of(enum XML_Error error)
{
    switch (error) {
    case XML_ERROR_UNBOUND_PREFIX:
    case XML_ERROR_UNDECLARING_PREFIX:
    case XML_ERROR_RESERVED_PREFIX_XML:
    case XML_ERROR_RESERVED_PREFIX_XMLNS:
    case XML_ERROR_RESERVED_NAMESPACE_URI:
        return XA_NAMESPACE;
    default:
        return XA_WELL_FORMEDNESS;
    }
}

void report_error(Parse *parse, xa_severity severity)
{
    enum XML_Error error = XML_GetErrorCode(parse->parser);
    char code[16];
    snprintf(code, sizeof code, "%d", (int)error);
    xa_diagnostic diagnostic = {severity, category_of(error), xa_cstring(XML_ErrorString(error)),
                                xa_cstring(code), here(parse)};
    parse->host->diagnostic(parse->host, &diagnostic);
}
