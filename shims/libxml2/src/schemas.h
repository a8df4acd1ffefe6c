/* The schemas that a document holds, in any language. */
#ifndef SCHEMAS_H
#define SCHEMAS_H

#include "shim.h"

#pragma GCC visibility push(hidden)

typedef struct SchemaLanguage {
    bool (*is_schema)(const xmlNode *node);
    void *(*compile)(xmlDocPtr source); /* NULL if the schema is faulty */
    void (*validate)(void *schema, xmlDocPtr instance, xa_str saved);
    void (*release)(void *schema);
} SchemaLanguage;

/* Compiles each schema in the document, and validates the sibling elements that follow it. */
void use_schemas(xmlDocPtr document, const SchemaLanguage *language);

#pragma GCC visibility pop

#endif
