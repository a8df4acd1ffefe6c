#ifndef ROUTES_H
#define ROUTES_H

#include "xmlassay.h"

#pragma GCC visibility push(hidden)

/* xa_shim.get_extension */
const void *find_extension(const char *name);

extern const xa_route handlers_route, subsets_route, default_route, default_expand_route;
extern const xa_route positions_route;
extern const xa_route bytes_route, no_deferral_route, buffer_route, truncated_route;
extern const xa_route suspend_route, suspend_buffer_route, stop_route;
extern const xa_route reset_route, arguments_route, long_salt_route;
extern const xa_route separators_route;
extern const xa_route parameter_entities_route, foreign_dtd_route, as_entities_route;
extern const xa_route named_encoding_route, utf16_route, unknown_encoding_route;
extern const xa_route memory_suite_route, out_of_memory_route, long_words_route;
extern const xa_route amplification_route, allocation_limit_route;
extern const xa_route misuse_route;

#pragma GCC visibility pop

#endif
