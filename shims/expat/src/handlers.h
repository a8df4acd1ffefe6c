/* expat's handlers, as values that a route can choose among. */
#ifndef HANDLERS_H
#define HANDLERS_H

#include <expat.h>
#include <stdbool.h>
#include <stdint.h>

#pragma GCC visibility push(hidden)

#define EACH_HANDLER(X, argument)                   \
    X(START_ELEMENT, "start-element", argument)     \
    X(END_ELEMENT, "end-element", argument)         \
    X(TEXT, "text", argument)                       \
    X(INSTRUCTION, "instruction", argument)         \
    X(COMMENT, "comment", argument)                 \
    X(START_CDATA, "start-CDATA", argument)         \
    X(END_CDATA, "end-CDATA", argument)             \
    X(START_NAMESPACE, "start-namespace", argument) \
    X(END_NAMESPACE, "end-namespace", argument)     \
    X(XML_DECLARATION, "XML-declaration", argument) \
    X(START_DOCTYPE, "start-doctype", argument)     \
    X(END_DOCTYPE, "end-doctype", argument)         \
    X(ELEMENT, "element-declaration", argument)     \
    X(ATTLIST, "attlist-declaration", argument)     \
    X(ENTITY, "entity-declaration", argument)       \
    X(UNPARSED_ENTITY, "unparsed-entity", argument) \
    X(NOTATION, "notation", argument)               \
    X(NOT_STANDALONE, "not-standalone", argument)   \
    X(SKIPPED_ENTITY, "skipped-entity", argument)   \
    X(EXTERNAL_ENTITY, "external-entity", argument) \
    X(DEFAULT, "default", argument)

#define AS_ENUMERATOR(handler, name, unused) handler,
typedef enum Handler { EACH_HANDLER(AS_ENUMERATOR, ) HANDLER_COUNT } Handler;

/* Initialises an array of strings by Handler, each "`words` the ... handler". */
#define AS_PHRASE(handler, name, words) words " the " name " handler",
#define PHRASES(words) {EACH_HANDLER(AS_PHRASE, words)}

extern const char *const handler_names[HANDLER_COUNT];

typedef uint32_t HandlerSet;
#define ONLY(handler) ((HandlerSet)1 << (handler))
#define ALL_BUT(handlers) ((ONLY(HANDLER_COUNT) - 1) & ~(HandlerSet)(handlers))

/* expat may split what it gives these in any way. */
static inline bool takes_pieces(Handler handler)
{
    return handler == TEXT || handler == DEFAULT;
}

/* Sets or removes one handler. The user data must be a Pass. DEFAULT expands entities. */
void set_handler(XML_Parser parser, Handler handler, bool present);

/* Sets these through the functions that take two handlers at once. */
void set_paired_handlers(XML_Parser parser);
#define PAIRED_HANDLERS                                                              \
    (ONLY(START_ELEMENT) | ONLY(END_ELEMENT) | ONLY(START_CDATA) | ONLY(END_CDATA) | \
     ONLY(START_NAMESPACE) | ONLY(END_NAMESPACE) | ONLY(START_DOCTYPE) | ONLY(END_DOCTYPE))

/* Sets DEFAULT so that internal entities are not expanded. */
void set_unexpanding_default_handler(XML_Parser parser);

#pragma GCC visibility pop

#endif
