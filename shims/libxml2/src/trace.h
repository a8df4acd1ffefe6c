/* Every SAX callback as text. */
#ifndef TRACE_H
#define TRACE_H

#include "shim.h"

#pragma GCC visibility push(hidden)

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
