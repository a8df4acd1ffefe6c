/* Writes down the calls of handlers, one note a call: the handler's name, then its arguments.
 * Pieces of text are joined first, so that how expat splits them is no change. */
#ifndef TRANSCRIPT_H
#define TRANSCRIPT_H

#include "pass.h"

#pragma GCC visibility push(hidden)

void begin_call(Pass *pass, Handler handler);
void add_string(Pass *pass, const char *string);
void add_bytes(Pass *pass, xa_str bytes);
void add_number(Pass *pass, int number);
void add_model(Pass *pass, const XML_Content *model);
void add_piece(Pass *pass, Handler handler, xa_str piece);
void end_call(Pass *pass, Handler handler);

/* How much text comes before an error depends on how it is split, so only a pass that succeeded
 * notes what is left. */
void end_transcript(Pass *pass, bool succeeded);

/* The end of a base URI, whose folders depend on where the document is kept. */
const char *file_name(const char *base);

#pragma GCC visibility pop

#endif
