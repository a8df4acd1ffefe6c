/* Cuts parts out of the document, to be parsed alone.
 *
 * libxml2 is not asked where they are, so that both builds get the same bytes. A wrong cut, as of a
 * document in UTF-16, only makes a part that isn't well-formed. */
#include "input.h"

static bool starts(const char *at, const char *end, const char *prefix)
{
    size_t len = strlen(prefix);
    return (size_t)(end - at) >= len && memcmp(at, prefix, len) == 0;
}

static const char *past(const char *at, const char *end, const char *mark)
{
    for (; at < end; at++)
        if (*at == *mark && starts(at, end, mark))
            return at + strlen(mark);
    return end;
}

/* Steps over a comment, a processing instruction, a literal or else one byte. */
static const char *step(const char *at, const char *end)
{
    if (*at == '"' || *at == '\'')
        return past(at + 1, end, *at == '"' ? "\"" : "'");
    if (starts(at, end, "<!--"))
        return past(at + 4, end, "-->");
    return starts(at, end, "<?") ? past(at + 2, end, "?>") : at + 1;
}

/* Returns where the root element starts, or `end`. */
static const char *scan_prolog(const char *at, const char *end, xa_str *subset)
{
    for (; at < end; at = step(at, end)) {
        if (*at == '[' && !subset->ptr)
            subset->ptr = at + 1;
        else if (*at == ']' && subset->ptr)
            subset->len = (size_t)(at - subset->ptr);
        else if (*at == '<' && !starts(at, end, "<!") && !starts(at, end, "<?"))
            break;
    }
    return at;
}

xa_str internal_subset(void)
{
    xa_str document = document_bytes(), subset = {0};
    scan_prolog(document.ptr, document.ptr + document.len, &subset);
    return subset;
}

xa_str root_content(void)
{
    xa_str document = document_bytes(), subset = {0};
    const char *end = document.ptr + document.len;
    const char *root = scan_prolog(document.ptr, end, &subset), *start = root;
    while (start < end && *start != '>')
        start = step(start, end);
    for (const char *close = end; close - start > 1; close--)
        if (starts(close, end, "</"))
            return xa_string(start + 1, (size_t)(close - start - 1));
    return xa_string(root, (size_t)(end - root));
}
