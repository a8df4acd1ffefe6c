#include "run.h"

#include <stdlib.h>

Run start_run(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    return (Run){.request = request,
                 .host = host,
                 .notes = notes,
                 .document = xa_string((const char *)request->bytes, request->len),
                 .status = XA_FINISHED};
}

xa_status finish_run(Run *run)
{
    free(run->call.bytes);
    free(run->text.bytes);
    free(run->default_text.bytes);
    if (run->out_of_memory)
        return xa_give_up(run->host, XA_SHIM_ERROR, "the shim ran out of memory");
    return run->status;
}

void note_bytes(Run *run, xa_aspect aspect, const char *key, xa_str value)
{
    run->stopped |= run->notes->bytes(run->host, aspect, key, value) == XA_STOP;
}

void note_number(Run *run, xa_aspect aspect, const char *key, int64_t value)
{
    run->stopped |= run->notes->number(run->host, aspect, key, value) == XA_STOP;
}

Key make_key(const char *what, const char *when)
{
    Key key;
    size_t len = smaller(strlen(what), sizeof key.text - 2);
    memcpy(key.text, what, len);
    if (when) {
        key.text[len++] = ' ';
        size_t more = smaller(strlen(when), sizeof key.text - 1 - len);
        memcpy(key.text + len, when, more);
        len += more;
    }
    key.text[len] = '\0';
    return key;
}

void note_answer(Run *run, const char *what, const char *when, int64_t value)
{
    Key key = make_key(what, when);
    note_number(run, XA_CONTENT, key.text, value);
}

void append(Run *run, Buffer *buffer, const void *bytes, size_t len)
{
    if (len == 0)
        return;
    if (len > buffer->room - buffer->len) {
        size_t room = 2 * buffer->room + len + 256;
        char *grown = realloc(buffer->bytes, room);
        if (!grown) {
            run->out_of_memory = run->stopped = true;
            return;
        }
        buffer->bytes = grown;
        buffer->room = room;
    }
    memcpy(buffer->bytes + buffer->len, bytes, len);
    buffer->len += len;
}
