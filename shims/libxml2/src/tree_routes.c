/* The routes on and above the tree. */
#include "tree_routes.h"

const xa_route tree_routes[] = {
    {"tree", "Builds a tree and walks it with the tree's accessors.", XA_ROUTE_LINEAR, route_tree},
#ifdef LIBXML_TREE_ENABLED
    {"tree-edit", "Copies a tree, rebuilds it, moves its nodes and changes them.", 0,
     route_tree_edit},
#endif
#ifdef LIBXML_OUTPUT_ENABLED
    {"save", "Saves a tree in the most common ways.", XA_ROUTE_LINEAR, route_save},
    {"save-options", "Saves a tree and its parts with each option, encoding and dump function.", 0,
     route_save_options},
#ifdef LIBXML_HTML_ENABLED
    {"save-html", "Saves a tree as XHTML and as HTML.", 0, route_save_html},
#endif
#endif
#ifdef LIBXML_READER_ENABLED
    {"reader", "Reads with xmlTextReader, and calls its accessors on every node.",
     XA_ROUTE_LINEAR | XA_ROUTE_VALIDATES, route_reader},
    {"reader-moves", "Makes a reader expand, skip and preserve subtrees, restart and walk a tree.",
     0, route_reader_moves},
#endif
#ifdef LIBXML_WRITER_ENABLED
    {"writer", "Writes the document again with xmlTextWriter.", 0, route_writer},
#endif
#if defined(LIBXML_C14N_ENABLED) && defined(LIBXML_OUTPUT_ENABLED)
    {"c14n", "Canonicalizes a tree and parts of it, in each mode.", 0, route_c14n},
#endif
#ifdef LIBXML_XINCLUDE_ENABLED
    {"xinclude", "Processes XInclude in a tree and in the reader.", 0, route_xinclude},
#endif
#ifdef LIBXML_XPATH_ENABLED
    {"xpath", "Evaluates XPath on a tree, its own select and test attributes included.", 0,
     route_xpath},
#endif
#ifdef LIBXML_SCHEMAS_ENABLED
    {"xsd", "Compiles the XML Schemas that a document holds or names, and validates with them.", 0,
     route_xsd},
#endif
#ifdef HAS_RELAXNG
    {"relaxng", "Compiles the RELAX NG that a document holds or names, and validates with it.", 0,
     route_relaxng},
#endif
    {0},
};
