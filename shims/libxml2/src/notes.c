/* Sends notes to the host. */
#include "shim.h"

void note_number(const char *key, int64_t value)
{
    current.notes->number(current.host, XA_CONTENT, key, value);
}

void note_bytes(const char *key, const void *bytes, size_t len)
{
    current.notes->bytes(current.host, XA_CONTENT, key, xa_string(bytes, bytes ? len : 0));
}

void note_string(const char *key, const xmlChar *value)
{
    current.notes->bytes(current.host, XA_CONTENT, key, string(value));
}

void note_and_free(const char *key, xmlChar *value)
{
    note_string(key, value);
    if (value)
        xmlFree(value);
}

/* Entities can make any amount of text from a small document, so there is a limit. */
static void hold(Held *held, const char *bytes, size_t len)
{
    enum { MOST_HELD = 32 << 20 };
    if (len == 0 || held->len + len > MOST_HELD)
        return;
    if (held->len + len > held->capacity) {
        size_t capacity = held->len * 2 + len;
        char *larger = allocated(realloc(held->bytes, capacity));
        if (!larger)
            return;
        held->bytes = larger;
        held->capacity = capacity;
    }
    memcpy(held->bytes + held->len, bytes, len);
    held->len += len;
}

void note_text(Text *text)
{
    xa_str value = xa_string(text->bytes, text->len);
    if (text->held)
        hold(text->held, value.ptr, value.len);
    else
        current.notes->bytes(current.host, text->aspect, text->key, value);
    text->len = 0;
}

void note_held(const char *key, const Held *held, const Held *usual)
{
    static const char same[] = "the same as in the first parse";
    Text text = {.key = key};
    if (usual && held->len > sizeof same && held->len == usual->len &&
        memcmp(held->bytes, usual->bytes, held->len) == 0)
        add(&text, same);
    else
        add_bytes(&text, held->bytes, held->len);
    note_text(&text);
}

void add_in_parts(Text *text, const void *bytes, size_t len)
{
    for (const char *next = bytes; len > 0;) {
        if (text->len == sizeof text->bytes)
            note_text(text);
        size_t room = sizeof text->bytes - text->len;
        size_t taken = len < room ? len : room;
        memcpy(text->bytes + text->len, next, taken);
        text->len += taken;
        next += taken;
        len -= taken;
    }
}

void add_number(Text *text, int64_t value)
{
    char digits[24];
    char *end = digits + sizeof digits, *start = end;
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    do
        *--start = (char)('0' + rest % 10);
    while (rest /= 10);
    if (value < 0)
        *--start = '-';
    add_bytes(text, start, (size_t)(end - start));
}

void add_quoted(Text *text, const xmlChar *value)
{
    if (!value) {
        add(text, " -");
        return;
    }
    add(text, " '");
    add(text, (const char *)value);
    add(text, "'");
}

void note_failure(const char *key, long result)
{
    if (result < 0)
        note_string(key, BAD_CAST "failed");
}

void note_delivery(const char *key, int64_t value)
{
    current.notes->number(current.host, XA_DELIVERY, key, value);
}

void note_and_free_bytes(const char *key, xmlChar *bytes, int len)
{
    note_bytes(key, bytes, (size_t)len);
    xmlFree(bytes);
}

/* Some routes call this for each event, where snprintf would cost more than the parse. */
const char *key_with(const char *format, const char *part)
{
    static char key[160];
    const char *gap = strstr(format, "%s");
    const xa_str pieces[] = {xa_string(format, (size_t)(gap - format)), xa_cstring(part),
                             xa_cstring(gap + strlen("%s"))};
    size_t len = 0;
    for (size_t i = 0; i < COUNT(pieces); i++) {
        size_t room = sizeof key - 1 - len;
        size_t taken = pieces[i].len < room ? pieces[i].len : room;
        memcpy(key + len, pieces[i].ptr, taken);
        len += taken;
    }
    key[len] = '\0';
    return key;
}
