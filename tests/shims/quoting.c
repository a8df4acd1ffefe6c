/* The expat shim's claims, on a parser that rejects every document and quotes it. */
#include "expat_shim.h"

static xa_status refuse(const xa_request *request, xa_host *host)
{
    xa_str document = xa_string((const char *)request->bytes, request->len);
    xa_diagnostic diagnostic = {XA_FATAL, XA_WELL_FORMEDNESS, document, {NULL, 0}, {1, 1}};
    host->diagnostic(host, &diagnostic);
    return XA_REJECTED;
}

const xa_shim *xmlassay_shim(void)
{
    static xa_shim shim;
    shim = *expat_shim();
    shim.parse = refuse;
    return &shim;
}
