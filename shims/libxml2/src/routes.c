/* Offers the routes to the host. */
#include "shim.h"

static size_t length(const xa_route *list)
{
    size_t count = 0;
    while (list[count].name)
        count++;
    return count;
}

const void *get_extension(const char *name)
{
    static xa_routes offered;
    if (strcmp(name, XA_ROUTES) != 0)
        return NULL;
    if (!offered.routes) {
        size_t first = length(parser_routes), second = length(tree_routes);
        xa_route *all = calloc(first + second + 1, sizeof *all);
        if (!all)
            return NULL;
        memcpy(all, parser_routes, first * sizeof *all);
        memcpy(all + first, tree_routes, second * sizeof *all);
        offered = (xa_routes){all, first + second};
    }
    return &offered;
}
