/* Output into notes. */
#ifndef OUTPUT_H
#define OUTPUT_H

#include "shim.h"

#pragma GCC visibility push(hidden)

/* An xmlOutputWriteCallback whose context is a Text. */
int write_text(void *text, const char *bytes, int len);

/* An xmlBuffer that grows by doubling, which older releases do only when asked. */
xmlBufferPtr new_buffer(void);
void note_and_free_buffer(const char *key, xmlBufferPtr buffer);

/* libxml2 saves notations in the order of a hash table, which varies from run to run. */
bool has_unordered_notations(const xmlDtd *dtd);
void drop_unordered_notations(xmlDocPtr document);

/* Saves a document with xmlSaveDoc, or any other node with xmlSaveTree. */
void note_saved(const char *key, void *node, const char *encoding, int options);

#pragma GCC visibility pop

#endif
