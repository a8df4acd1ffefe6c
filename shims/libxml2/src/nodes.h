/* Starting a tree, and finding the way around in one. */
#ifndef NODES_H
#define NODES_H

#include "shim.h"

#pragma GCC visibility push(hidden)

xmlDocPtr new_document(void);

/* These walk the nodes below `top` in document order, and enter no DTD and no reference. */
xmlNodePtr node_after(xmlNodePtr node, const void *top);
xmlNodePtr node_after_subtree(xmlNodePtr node, const void *top);

/* The first of the deepest elements, which has the most to inherit. */
xmlNodePtr deepest_element(xmlDocPtr document);

bool is_element_in(const xmlNode *node, const char *uri);

#pragma GCC visibility pop

#endif
