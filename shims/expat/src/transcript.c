#include "transcript.h"

#include <stdio.h>
#include <stdlib.h>

/* Longer text is noted in parts of exactly this size. No side pass gets so far. */
#define LONGEST_TEXT ((size_t)1 << 20)

/* What a call adds to Summary.work, beside its arguments. */
#define CALL_WORK 16

static bool is_kept(const Pass *pass)
{
    return pass->plan->transcript != NO_TRANSCRIPT && !pass->summary.cut_short;
}

static void put(Pass *pass, const char *words)
{
    append(pass->run, &pass->run->call, words, strlen(words));
}

static void open_line(Pass *pass, Handler handler)
{
    pass->run->call.len = 0;
    put(pass, handler_names[handler]);
}

static void put_quoted(Pass *pass, xa_str bytes)
{
    put(pass, " \"");
    append(pass->run, &pass->run->call, bytes.ptr, bytes.len);
    put(pass, "\"");
}

static void close_line(Pass *pass, Handler handler)
{
    static const char *const keys[] = PHRASES("the arguments of");
    Run *run = pass->run;
    xa_str line = xa_string(run->call.bytes, run->call.len);
    switch (pass->plan->transcript) {
    case BY_HANDLER:
        note_bytes(run, XA_CONTENT, keys[handler], line);
        note_bytes(run, XA_CONTENT, "the order of handlers", xa_cstring(handler_names[handler]));
        break;
    case BY_PASS:
        note_bytes(run, XA_CONTENT, pass->transcript_key.text, line);
        break;
    case DIGEST: /* FNV-1a */
        for (size_t i = 0; i < line.len; i++)
            pass->summary.digest = (pass->summary.digest ^ (uint8_t)line.ptr[i]) * 0x100000001B3;
        break;
    case NO_TRANSCRIPT:
        break;
    }
}

static Buffer *pieces_of(Pass *pass, Handler handler)
{
    return handler == TEXT ? &pass->run->text : &pass->run->default_text;
}

static void note_pieces(Pass *pass, Handler handler)
{
    Buffer *pieces = pieces_of(pass, handler);
    if (pieces->len > 0 && is_kept(pass)) {
        open_line(pass, handler);
        put_quoted(pass, xa_string(pieces->bytes, pieces->len));
        close_line(pass, handler);
    }
    pieces->len = 0;
}

void begin_call(Pass *pass, Handler handler)
{
    if (takes_pieces(handler))
        return;
    pass->summary.work += CALL_WORK;
    if (is_kept(pass)) {
        note_pieces(pass, DEFAULT);
        note_pieces(pass, TEXT);
        open_line(pass, handler);
    }
}

void add_bytes(Pass *pass, xa_str bytes)
{
    pass->summary.work += bytes.len;
    if (!is_kept(pass))
        return;
    if (bytes.ptr)
        put_quoted(pass, bytes);
    else
        put(pass, " NULL");
}

void add_string(Pass *pass, const char *string)
{
    add_bytes(pass, xa_cstring(string));
}

void add_number(Pass *pass, int number)
{
    if (!is_kept(pass))
        return;
    char digits[16];
    snprintf(digits, sizeof digits, " %d", number);
    put(pass, digits);
}

static void put_particle(Pass *pass, const XML_Content *node)
{
    static const char *const types[] = {" ?",    " EMPTY",  " ANY", " MIXED",
                                        " NAME", " CHOICE", " SEQ"};
    static const char *const quantifiers[] = {"", "?", "*", "+"};
    put(pass, types[(size_t)node->type < COUNT(types) ? node->type : 0]);
    put(pass, (size_t)node->quant < COUNT(quantifiers) ? quantifiers[node->quant] : "!");
    if (node->name)
        put_quoted(pass, xa_cstring(node->name));
    if (node->children)
        put(pass, " (");
}

/* Without recursion, since a model may nest deeper than the stack allows. */
void add_model(Pass *pass, const XML_Content *model)
{
    if (!is_kept(pass))
        return;
    const XML_Content *const end_of_group = NULL, *node = model;
    Buffer waiting = {0};
    for (;;) {
        if (node == end_of_group) {
            put(pass, " )");
        } else {
            put_particle(pass, node);
            if (node->children)
                append(pass->run, &waiting, &end_of_group, sizeof node);
            for (size_t i = node->numchildren; i-- > 0;) {
                const XML_Content *child = &node->children[i];
                append(pass->run, &waiting, &child, sizeof child);
            }
        }
        if (waiting.len == 0 || pass->run->stopped)
            break;
        waiting.len -= sizeof node;
        memcpy(&node, waiting.bytes + waiting.len, sizeof node);
    }
    free(waiting.bytes);
}

void add_piece(Pass *pass, Handler handler, xa_str piece)
{
    pass->summary.work += piece.len;
    Buffer *pieces = pieces_of(pass, handler);
    while (piece.len > 0 && is_kept(pass)) {
        size_t len = smaller(piece.len, LONGEST_TEXT - pieces->len);
        append(pass->run, pieces, piece.ptr, len);
        piece = xa_string(piece.ptr + len, piece.len - len);
        if (pieces->len == LONGEST_TEXT)
            note_pieces(pass, handler);
    }
}

void end_call(Pass *pass, Handler handler)
{
    if (!takes_pieces(handler) && is_kept(pass))
        close_line(pass, handler);
}

void end_transcript(Pass *pass, bool succeeded)
{
    if (succeeded) {
        note_pieces(pass, DEFAULT);
        note_pieces(pass, TEXT);
    }
    pass->run->text.len = pass->run->default_text.len = 0;
}

const char *file_name(const char *base)
{
    const char *slash = base ? strrchr(base, '/') : NULL;
    return slash ? slash + 1 : base;
}
