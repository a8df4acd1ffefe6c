/* Lists the routes that the loaded build of expat can take. */
#include "routes.h"

#include "optional.h"
#include "pass.h"

const void *find_extension(const char *name)
{
    const xa_route *const all[] = {
        &handlers_route,
        &positions_route,
        &bytes_route,
        XML_SetReparseDeferralEnabled ? &no_deferral_route : NULL,
        &buffer_route,
        &suspend_route,
        &suspend_buffer_route,
        &stop_route,
        &reset_route,
        &arguments_route,
        XML_SetHashSalt16Bytes ? &long_salt_route : NULL,
        &default_route,
        &default_expand_route,
        &subsets_route,
        &separators_route,
        &parameter_entities_route,
        &foreign_dtd_route,
        &as_entities_route,
        &named_encoding_route,
        &utf16_route,
        &unknown_encoding_route,
        &truncated_route,
        &memory_suite_route,
        &out_of_memory_route,
        &long_words_route,
        has_amplification_limit() ? &amplification_route : NULL,
        has_allocation_limit() ? &allocation_limit_route : NULL,
        &misuse_route,
    };
    static xa_route offered[COUNT(all)];
    static xa_routes routes = {offered, 0};

    if (strcmp(name, XA_ROUTES) != 0)
        return NULL;
    if (routes.count == 0)
        for (size_t i = 0; i < COUNT(all); i++)
            if (all[i])
                offered[routes.count++] = *all[i];
    return &routes;
}
