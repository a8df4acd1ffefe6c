/* expat's shim, in a table of -DSIZE=... bytes. It accepts a document only if init() was called
 * as often as -DINITS=... says, and the host denied an extension that it cannot know. */
#include <stdlib.h>

#include "expat_shim.h"

#ifndef SIZE
#define SIZE sizeof(xa_shim)
#define INITS 1
#endif

static int inits;
static xa_get_extension ask_host;

static void init(xa_get_extension host_extension)
{
    inits++;
    ask_host = host_extension;
}

static const void *get_extension(const char *name)
{
    static const int mine = 1;
    return strcmp(name, "org.example.mine") == 0 ? &mine : NULL;
}

static xa_status parse_if_as_promised(const xa_request *request, xa_host *host)
{
    if (inits != INITS)
        return xa_give_up(host, XA_SHIM_ERROR, "init() was called too often, or not at all");
    if (ask_host && ask_host("org.example.unknown"))
        return xa_give_up(host, XA_SHIM_ERROR, "the host has an extension that nobody wrote");
    return parse_document(request, host);
}

const xa_shim *xmlassay_shim(void)
{
    static struct {
        xa_shim shim;
        void (*of_a_later_header)(void);
    } table;
    table.shim = *expat_shim();
    table.shim.struct_size = SIZE;
    table.shim.parse = parse_if_as_promised;
    table.shim.init = init;
    table.shim.get_extension = get_extension;
    table.of_a_later_header = abort;
    return &table.shim;
}
