// The ways of calling Xerces. They let its exceptions through.
#pragma once

#include "host.h"

xa_status parse_sax(const xa_request &request, xa_host &host);
xa_status parse_progressively(const xa_request &request, xa_host &host, Notes &notes);
xa_status parse_twice(const xa_request &request, xa_host &host, Notes &notes);
xa_status parse_after_others(const xa_request &request, xa_host &host, Notes &notes);

xa_status walk_dom(const xa_request &request, xa_host &host, Notes &notes);
xa_status walk_filtered_dom(const xa_request &request, xa_host &host, Notes &notes);
xa_status save_dom(const xa_request &request, xa_host &host, Notes &notes);
