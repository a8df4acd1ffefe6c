/* The routes at the level of the parser. */
#include "shim.h"

const xa_route parser_routes[] = {
    {0},
};
