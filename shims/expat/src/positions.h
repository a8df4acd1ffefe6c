#ifndef POSITIONS_H
#define POSITIONS_H

#include "pass.h"

#pragma GCC visibility push(hidden)

/* Notes all that the parser says about where it is. For Plan.in_handler. */
void note_position(Pass *pass, Handler handler);

#pragma GCC visibility pop

#endif
