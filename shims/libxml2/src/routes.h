/* The function of each route, which is named after it. */
#ifndef ROUTES_H
#define ROUTES_H

#include "use_tree.h"

#pragma GCC visibility push(hidden)

typedef xa_status Route(const xa_request *request, xa_host *host, const xa_notes *notes);

Route route_tree, route_options, route_recover, route_save, route_reader, route_push,
    route_push_tree, route_io, route_reuse, route_handlers, route_stop, route_positions,
    route_entry_points, route_context_api, route_given_encoding, route_encoding_api,
    route_fragments, route_dtd, route_validation, route_ids, route_tree_edit, route_save_options,
    route_save_html, route_reader_moves, route_writer, route_c14n, route_xinclude, route_xpath,
    route_xsd, route_relaxng;

/* Parts of routes that have a file of their own. set_up_readers takes NULL for a rejected tree. */
UseTree copy_tree, move_between_documents, dump_tree, set_up_readers;

#pragma GCC visibility pop

#endif
