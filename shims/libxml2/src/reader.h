/* What the routes that use xmlTextReader share. */
#ifndef READER_H
#define READER_H

#include "shim.h"

#include <libxml/xmlreader.h>

#pragma GCC visibility push(hidden)

#ifdef LIBXML_READER_ENABLED
xmlTextReaderPtr open_reader(int options);

/* Adds the type, depth, name and value of the current node. */
void add_current_node(Text *text, xmlTextReaderPtr reader);

/* Reads to the end, notes the nodes in brief under one key, and returns the last result. */
int note_reading(const char *key, xmlTextReaderPtr reader);

/* Reads to the end, and notes the last result and xmlTextReaderIsValid. */
void note_read_to_end(const char *key, xmlTextReaderPtr reader);

/* From reader_setup.c: the same, and notes what an xmlTextReaderErrorFunc hears. */
void note_read_with_handler(const char *key, xmlTextReaderPtr reader);
#endif

#pragma GCC visibility pop

#endif
