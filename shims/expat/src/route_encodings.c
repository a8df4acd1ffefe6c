/* Routes on which the application has a say in the encoding. */
#include <stdlib.h>

#include "pass.h"
#include "routes.h"

/* ---- An encoding that the caller names ---- */

static void set_encoding(Pass *pass)
{
    note_number(pass->run, XA_CONTENT, "XML_SetEncoding",
                XML_SetEncoding(pass->parse.parser, pass->plan->entity_encoding));
}

static xa_status name_encodings(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    static const Plan plans[] = {
        {.name = "with the encoding UTF-8", .report = WHOLE, .encoding = "UTF-8"},
        {.name = "with the encoding ISO-8859-1", .encoding = "ISO-8859-1"},
        {.name = "with the encoding UTF-16", .encoding = "UTF-16"},
        {.name = "with the encoding UTF-16BE", .encoding = "UTF-16BE"},
        {.name = "with the encoding UTF-16LE", .encoding = "UTF-16LE"},
        {.name = "with XML_SetEncoding to us-ascii",
         .encoding = "replaced",
         .entity_encoding = "us-ascii",
         .prepare = set_encoding},
    };
    static const char *const for_entities[] = {"ISO-8859-1", "UTF-16", "UTF-16BE", "UTF-16LE"};
    Run run = start_run(request, host, notes);
    for (size_t i = 0; i < COUNT(plans); i++) {
        Plan plan = plans[i];
        plan.transcript = BY_PASS;
        make_pass(&run, &plan);
    }
    if (make_pass(&run, &(Plan){.report = SILENT}).longest_entity == 0)
        return finish_run(&run);
    for (size_t i = 0; i < COUNT(for_entities); i++) {
        Key name = make_key("with external entities in", for_entities[i]);
        make_pass(&run, &(Plan){.name = name.text,
                                .transcript = BY_PASS,
                                .entity_encoding = for_entities[i]});
    }
    return finish_run(&run);
}

const xa_route named_encoding_route = {
    "named-encoding",
    "Names each built-in encoding itself, for the document and for its external entities.",
    0,
    name_encodings,
};

/* ---- UTF-16 ---- */

static int sequence_length(uint8_t lead)
{
    if (lead < 0x80)
        return 1;
    if (lead < 0xC2 || lead > 0xF4)
        return 0;
    return lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
}

/* The character of a sequence of UTF-8, or -1. Surrogates pass, so that expat meets them. */
static int decode(const uint8_t *bytes, size_t available)
{
    static const int least[] = {0, 0, 0x80, 0x800, 0x10000};
    int len = sequence_length(*bytes);
    if (len == 0 || (size_t)len > available)
        return -1;
    int character = len == 1 ? *bytes : *bytes & (0x7F >> len);
    for (int i = 1; i < len; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return -1;
        character = character << 6 | (bytes[i] & 0x3F);
    }
    return character >= least[len] && character <= 0x10FFFF ? character : -1;
}

static char *put_unit(char *out, int unit, bool big_endian)
{
    out[big_endian] = (char)(unit & 0xFF);
    out[!big_endian] = (char)(unit >> 8);
    return out + 2;
}

/* `out` needs twice the room. A byte that is not UTF-8 is taken for ISO-8859-1. */
static xa_str to_utf16(xa_str text, char *out, bool big_endian)
{
    const uint8_t *bytes = (const uint8_t *)text.ptr;
    char *end = out;
    for (size_t at = 0; at < text.len;) {
        int character = decode(bytes + at, text.len - at);
        if (character > 0xFFFF) {
            end = put_unit(end, 0xD800 + ((character - 0x10000) >> 10), big_endian);
            end = put_unit(end, 0xDC00 + (character & 0x3FF), big_endian);
        } else {
            end = put_unit(end, character < 0 ? bytes[at] : character, big_endian);
        }
        at += character < 0 ? 1 : (size_t)sequence_length(bytes[at]);
    }
    return xa_string(out, (size_t)(end - out));
}

/* expat has a scanner for each byte order, which few documents reach as they are. */
static xa_status parse_in_utf16(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    Run run = start_run(request, host, notes);
    /* Enough to fill a side pass, whatever the characters. */
    xa_str head = xa_string(run.document.ptr, smaller(run.document.len, 2 * SIDE_BYTES));
    char *converted = malloc(2 * head.len + 1);
    run.out_of_memory |= !converted;
    if (converted) {
        make_pass(&run, &(Plan){.name = "in UTF-16LE",
                                .transcript = BY_PASS,
                                .document = to_utf16(head, converted, false),
                                .encoding = "UTF-16LE"});
        make_pass(&run, &(Plan){.name = "in UTF-16BE, in pieces",
                                .transcript = BY_PASS,
                                .feeding = BUFFERS,
                                .document = to_utf16(head, converted, true),
                                .encoding = "UTF-16"});
    }
    free(converted);
    return finish_run(&run);
}

const xa_route utf16_route = {
    "utf-16",
    "Converts the document to UTF-16 in each byte order, and names that encoding.",
    0,
    parse_in_utf16,
};

/* ---- The unknown-encoding handler ---- */

/* Some builds give an external entity's handler NULL for its data, so it cannot come that way. */
static Run *describing;

typedef struct Flaw {
    const char *name;
    enum { OTHER_ENTRY, NO_CONVERT, REFUSED } kind;
    uint8_t byte;
    int entry; /* in the map, for that byte */
} Flaw;

static int convert(void *data, const char *bytes)
{
    (void)data;
    return decode((const uint8_t *)bytes, 4);
}

static void release(void *data)
{
    note_number(describing, XA_CONTENT, "the data of XML_Encoding.release is right",
                data == describing);
}

/* Whatever the name, the encoding is UTF-8, of which expat must refuse all beyond U+FFFF. The bytes
 * that begin no character there stand for letters, a digit, signs and what XML forbids. */
static int entry_for(int byte)
{
    static const int singles[] = {0xE9, 0x416, 0x3042, 0xB7, 0x660, 0xD7, 0x20AC, 0xFFFE, 0xD800};
    int len = sequence_length((uint8_t)byte);
    if (len == 1)
        return byte;
    if (len > 1)
        return -len;
    return byte == 0xFF ? -1 : singles[(size_t)byte % COUNT(singles)];
}

static int describe(void *data, const char *name, XML_Encoding *encoding)
{
    const Plan *plan = data;
    Run *run = describing;
    note_bytes(run, XA_CONTENT, "the name in the unknown-encoding handler", xa_cstring(name));
    note_number(run, XA_CONTENT, "the unknown-encoding handler has its data", plan != NULL);
    for (int byte = 0; byte < 256; byte++)
        encoding->map[byte] = entry_for(byte);
    encoding->data = run;
    encoding->convert = convert;
    encoding->release = release;

    const Flaw *flaw = plan ? plan->state : NULL;
    if (flaw && flaw->kind == OTHER_ENTRY)
        encoding->map[flaw->byte] = flaw->entry;
    if (flaw && flaw->kind == NO_CONVERT)
        encoding->convert = NULL;
    return flaw && flaw->kind == REFUSED ? XML_STATUS_ERROR : XML_STATUS_OK;
}

static void set_describer(Pass *pass)
{
    XML_SetUnknownEncodingHandler(pass->parse.parser, describe, (void *)pass->plan);
}

static void describe_badly(Run *run)
{
    static const Flaw flaws[] = {
        {"with an XML_Encoding that lacks convert", .kind = NO_CONVERT},
        {"with an XML_Encoding that is refused", .kind = REFUSED},
        {"with an XML_Encoding that moves a letter", OTHER_ENTRY, 'a', 0xE9},
        {"with an XML_Encoding that repeats a letter", OTHER_ENTRY, 0x80, 'a'},
        {"with an XML_Encoding that repeats a sign", OTHER_ENTRY, 0x80, '$'},
        {"with an XML_Encoding that has sequences of 5 bytes", OTHER_ENTRY, 0xFF, -5},
        {"with an XML_Encoding that goes up to U+FFFF", OTHER_ENTRY, 0x80, 0xFFFF},
        {"with an XML_Encoding that goes beyond U+FFFF", OTHER_ENTRY, 0x80, 0x10000},
    };
    for (size_t i = 0; i < COUNT(flaws); i++)
        make_pass(run, &(Plan){.name = flaws[i].name,
                               .transcript = BY_PASS,
                               .document = xa_cstring("<a>\x80</a>"),
                               .encoding = "x-application",
                               .prepare = set_describer,
                               .state = (void *)&flaws[i]});
}

/* A reset keeps this one handler, and must release the encoding. */
static void reset_with_encoding(Run *run)
{
    Plan plan = {.name = "with an unknown-encoding handler, after XML_ParserReset",
                 .document = xa_cstring("<a/>"),
                 .encoding = "x-application"};
    XML_Parser parser = create_parser(run, &plan);
    XML_SetUnknownEncodingHandler(parser, describe, &plan);
    make_pass_with(run, &plan, parser);
    XML_ParserReset(parser, "x-other");
    make_pass_with(run, &plan, parser);
    XML_ParserFree(parser);
}

static xa_status describe_encoding(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    Run run = start_run(request, host, notes);
    describing = &run;
    Plan plan = {.name = "with an unknown-encoding handler",
                 .report = WHOLE,
                 .transcript = BY_PASS,
                 .prepare = set_describer};
    make_pass(&run, &plan);

    plan.name = "with an encoding of the application's";
    plan.report = SIDE;
    plan.encoding = plan.entity_encoding = "x-application";
    make_pass(&run, &plan);

    if (has_no_document(&run)) {
        describe_badly(&run);
        reset_with_encoding(&run);
    }
    describing = NULL;
    return finish_run(&run);
}

const xa_route unknown_encoding_route = {
    "unknown-encoding",
    "Describes an encoding in the unknown-encoding handler, well and in ways that expat refuses.",
    0,
    describe_encoding,
};
