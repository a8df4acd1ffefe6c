/* The routes above the parser. */
#include "shim.h"

const xa_route tree_routes[] = {
    {0},
};
