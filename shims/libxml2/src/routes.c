/* Offers the routes to the host. */
#include "routes.h"

/* First come those that applications use most, and whose changes explain those of others. */
static const xa_route routes[] = {
    {"tree", "Builds a tree and walks it with the tree's accessors.", XA_ROUTE_LINEAR, route_tree},
    {"options", "Builds a tree with each parser option in turn.", 0, route_options},
    {"recover", "Builds a tree with XML_PARSE_RECOVER.", 0, route_recover},
#ifdef LIBXML_OUTPUT_ENABLED
    {"save", "Saves a tree in the most common ways.", XA_ROUTE_LINEAR, route_save},
#endif
#ifdef LIBXML_READER_ENABLED
    {"reader", "Reads with xmlTextReader, and calls its accessors on every node.",
     XA_ROUTE_LINEAR | XA_ROUTE_VALIDATES, route_reader},
#endif
#ifdef LIBXML_PUSH_ENABLED
    {"push", "Feeds the push parser a byte at a time, and notes when each event arrives.",
     XA_ROUTE_SAME_EVENTS, route_push},
    {"push-tree", "Builds trees with the push parser, in chunks of several sizes.", 0,
     route_push_tree},
#endif
    {"io", "Reads the document through I/O callbacks.", XA_ROUTE_SAME_EVENTS, route_io},
    {"reuse", "Parses with a context that has parsed other documents.", XA_ROUTE_SAME_EVENTS,
     route_reuse},
    {"handlers", "Notes every callback of SAX2 and SAX1, and of sets with members left out.", 0,
     route_handlers},
    {"stop", "Calls xmlStopParser in each handler in turn.", 0, route_stop},
    {"positions", "Asks for byte offsets, lines and columns in every handler and of every node.", 0,
     route_positions},
    {"entry-points", "Calls each function that parses a document, and sets the global defaults.", 0,
     route_entry_points},
#if LIBXML_VERSION >= 21400
    {"context-api", "Parses with a context's own inputs, options, error handler and loader.", 0,
     route_context_api},
#endif
    {"given-encoding", "Names the document's encoding, or switches the parser to one.", 0,
     route_given_encoding},
    {"encoding-api", "Detects and looks up encodings, and converts the document to and from them.",
     0, route_encoding_api},
    {"fragments", "Parses the root's content as a fragment, and entities by themselves.", 0,
     route_fragments},
#ifdef HAS_TREE_MODULE
    {"dtd", "Looks up, copies, writes and adds declarations, and escapes text.", 0, route_dtd},
#endif
#ifdef LIBXML_VALID_ENABLED
    {"validation", "Validates after the parse, also against a DTD that is parsed alone.", 0,
     route_validation},
#endif
    {"ids", "Looks up, changes and removes IDs and references to them.", XA_ROUTE_LINEAR,
     route_ids},
#ifdef HAS_TREE_MODULE
    {"tree-edit", "Copies a tree, rebuilds it, moves its nodes and changes them.", 0,
     route_tree_edit},
#endif
#ifdef LIBXML_OUTPUT_ENABLED
    {"save-options", "Saves a tree and its parts with each option, encoding and dump function.", 0,
     route_save_options},
#endif
#if defined(LIBXML_OUTPUT_ENABLED) && defined(LIBXML_HTML_ENABLED)
    {"save-html", "Saves a tree as XHTML and as HTML.", 0, route_save_html},
#endif
#ifdef LIBXML_READER_ENABLED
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
};

const void *get_extension(const char *name)
{
    static const xa_routes offered = {routes, COUNT(routes)};
    return strcmp(name, XA_ROUTES) == 0 ? &offered : NULL;
}
