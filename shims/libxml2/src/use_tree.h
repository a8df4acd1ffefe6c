/* The tree that a route works on, and its weight. */
#ifndef USE_TREE_H
#define USE_TREE_H

#include "shim.h"

#pragma GCC visibility push(hidden)

/* A tree weighs its bytes and NODE_WEIGHT for each node. The heavier it is, the fewer passes it
 * gets. The document's length would not do, since entities can make a short one large. */
enum { NODE_WEIGHT = 32, TINY = 1 << 12, SMALL = 1 << 15, MEDIUM = 1 << 20 };

/* The options that leave a document as it is written: references stay, and no default is added. */
enum { AS_WRITTEN = XML_PARSE_DTDLOAD | XML_PARSE_NONET };

/* A route's work on a tree, which it may change. A weight above MEDIUM is not exact. */
typedef void UseTree(xmlDocPtr document, size_t weight);

/* A whole route: the parse decides the outcome, and the errors of `use` are warnings. */
xa_status use_tree(const xa_request *request, xa_host *host, const xa_notes *notes, UseTree *use);

/* The same, and then again with AS_WRITTEN if the document is SMALL and has a DTD. */
xa_status use_both_trees(const xa_request *request, xa_host *host, const xa_notes *notes,
                         UseTree *use);

size_t weigh(xmlDocPtr document);

#pragma GCC visibility pop

#endif
