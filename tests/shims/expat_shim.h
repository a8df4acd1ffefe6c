/* The real expat shim in one unit, with no route but `main`. Its table is expat_shim()'s. */
#define xmlassay_shim expat_shim
#include "../../shims/expat/src/events.c"
#include "../../shims/expat/src/shim.c"
#undef xmlassay_shim

const void *find_extension(const char *name)
{
    (void)name;
    return NULL;
}
