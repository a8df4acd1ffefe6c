/* The routes at the level of the parser. */
#include "parser_routes.h"

const char *key_with(const char *format, const char *part)
{
    static char key[160];
    snprintf(key, sizeof key, format, part);
    return key;
}

xmlNodePtr next_node(xmlNodePtr node, const xmlNode *top)
{
    if (node->type == XML_ELEMENT_NODE && node->children)
        return node->children;
    while (node && node != top && !node->next)
        node = node->parent;
    return node && node != top ? node->next : NULL;
}

const xa_route parser_routes[] = {
    {"options", "Builds a tree with each parser option in turn.", 0, options_route},
    {"recover", "Builds a tree with XML_PARSE_RECOVER.", 0, recover_route},
#ifdef LIBXML_PUSH_ENABLED
    {"push", "Feeds the push parser a byte at a time, and notes when each event arrives.",
     XA_ROUTE_SAME_EVENTS, push_route},
    {"push-tree", "Builds trees with the push parser, in chunks of several sizes.", 0,
     push_tree_route},
#endif
    {"io", "Reads the document through I/O callbacks.", XA_ROUTE_SAME_EVENTS, io_route},
    {"reuse", "Parses with a context that has parsed other documents.", XA_ROUTE_SAME_EVENTS,
     reuse_route},
    {"handlers", "Notes every callback of SAX2 and SAX1, and of sets with members left out.", 0,
     handlers_route},
    {"stop", "Calls xmlStopParser in each handler in turn.", 0, stop_route},
    {"positions", "Asks for byte offsets, lines and columns in every handler and of every node.", 0,
     positions_route},
    {"entry-points", "Calls each function that parses a document, and sets the global defaults.", 0,
     entry_points_route},
#if LIBXML_VERSION >= 21400
    {"context-api", "Parses with a context's own inputs, options, error handler and loader.", 0,
     context_api_route},
#endif
    {"given-encoding", "Names the document's encoding, or switches the parser to one.", 0,
     given_encoding_route},
    {"encoding-api", "Detects and looks up encodings, and converts the document to and from them.",
     0, encoding_api_route},
    {"fragments", "Parses the root's content as a fragment, and entities by themselves.", 0,
     fragments_route},
#ifdef HAS_TREE_MODULE
    {"dtd", "Looks up, copies, writes and adds declarations, and escapes text.", 0,
     dtd_route},
#endif
#ifdef LIBXML_VALID_ENABLED
    {"validation", "Validates after the parse, also against a DTD that is parsed alone.", 0,
     validation_route},
#endif
    {"ids", "Looks up, changes and removes IDs and references to them.", XA_ROUTE_LINEAR,
     ids_route},
    {0},
};
