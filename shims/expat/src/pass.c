#include "pass.h"

#include "optional.h"
#include "transcript.h"

/* Small pieces end here. expat without reparse deferral scans an unfinished token anew on each
 * call, so only pieces that grow with what was fed keep the cost linear. */
#define FINELY_FED 2048

/* What an external entity's parser adds to Summary.work. */
#define PARSER_WORK 512

static bool is_side(const Plan *plan)
{
    return plan->report == SIDE || plan->report == SILENT;
}

bool keep_going(Pass *pass)
{
    if (is_side(pass->plan) && pass->summary.work > SIDE_WORK)
        pass->summary.cut_short = true;
    return !pass->summary.cut_short && !pass->run->stopped;
}

/* ---- Feeding ---- */

static size_t next_size(const Pass *pass, Feeding feeding)
{
    if (feeding == AT_ONCE)
        return SIZE_MAX;
    if (pass->fed >= FINELY_FED)
        return pass->fed / 4;
    return feeding == BYTES ? 1 : 2 + pass->fed * 7 % 47;
}

static enum XML_Status give(Pass *pass, Feeding feeding, xa_str piece, bool last)
{
    XML_Parser parser = pass->parse.parser;
    enum XML_Status status = XML_STATUS_ERROR;
    pass->fed += piece.len;
    if (feeding == BUFFERS) {
        /* As after a short read, the buffer is not filled. */
        void *buffer = XML_GetBuffer(parser, (int)piece.len + 64);
        if (buffer) {
            memcpy(buffer, piece.ptr, piece.len);
            status = XML_ParseBuffer(parser, (int)piece.len, last);
        }
    } else {
        status = XML_Parse(parser, piece.ptr, (int)piece.len, last);
    }
    while (status == XML_STATUS_SUSPENDED) {
        if (pass->plan->when_suspended)
            pass->plan->when_suspended(pass);
        status = XML_ResumeParser(parser);
    }
    return status;
}

static bool give_all(Pass *pass, xa_str bytes)
{
    Feeding feeding = pass->plan->feeding;
    size_t done = 0;
    for (bool last = false; !last;) {
        size_t len = smaller(bytes.len - done, next_size(pass, feeding));
        last = feeding == BYTES ? len == 0 : done + len == bytes.len;
        if (give(pass, feeding, xa_string(bytes.ptr + done, len), last) != XML_STATUS_OK)
            return false;
        done += len;
    }
    return true;
}

static void report_failure(Pass *pass)
{
    Report report = pass->plan->report;
    if (report == SILENT || pass->summary.cut_short)
        return;
    note_answer(pass->run, "XML_GetErrorCode", pass->name, XML_GetErrorCode(pass->parse.parser));
    report_error(&pass->parse, report == SIDE ? XA_WARNING : XA_FATAL);
}

/* Parses the document or an entity with the running parser. */
static bool feed(Pass *pass, xa_str bytes)
{
    if (is_side(pass->plan) && bytes.len > SIDE_BYTES) {
        /* At once, or reparse deferral would decide which calls come before the cut. */
        pass->summary.work += SIDE_BYTES;
        if (give(pass, AT_ONCE, xa_string(bytes.ptr, SIDE_BYTES), false) == XML_STATUS_OK)
            pass->summary.cut_short = true;
    } else {
        pass->summary.work += bytes.len;
        if (give_all(pass, bytes))
            return true;
    }
    report_failure(pass);
    return false;
}

/* ---- External entities ---- */

/* Returns absent bytes if there is no such entity, and otherwise sets `base` to its URI. */
static xa_str find_entity(Pass *pass, bool is_general, const char **base, xa_external_id id)
{
    const Plan *plan = pass->plan;
    if (!id.system_id.ptr)
        return plan->foreign_dtd;
    if (is_general && id.system_id.len == 0 && plan->own_content.ptr)
        return plan->own_content;
    const xa_entity *entity = pass->run->host->resolve(pass->run->host, xa_cstring(*base), id);
    if (!entity)
        return xa_cstring(NULL);
    *base = entity->uri;
    return xa_string(entity->len ? (const char *)entity->bytes : "", entity->len);
}

bool read_entity(Pass *pass, const char *context, const char *base, xa_external_id id)
{
    const Plan *plan = pass->plan;
    if (plan->entities != READ_ENTITIES)
        return plan->entities == IGNORE_ENTITIES;
    xa_str bytes = find_entity(pass, context != NULL, &base, id);
    pass->summary.work += PARSER_WORK;
    if (!bytes.ptr || !keep_going(pass))
        return false;
    if (bytes.len > pass->summary.longest_entity)
        pass->summary.longest_entity = bytes.len;
    if (plan->entity_bytes)
        bytes.len = smaller(bytes.len, plan->entity_bytes);

    XML_Parser outer = pass->parse.parser;
    XML_Parser inner = XML_ExternalEntityParserCreate(outer, context, plan->entity_encoding);
    bool succeeded = inner && XML_SetBase(inner, base) == XML_STATUS_OK;
    if (succeeded) {
        bool was_in_parameter_entity = pass->in_parameter_entity;
        pass->in_parameter_entity = !context;
        pass->parse.parser = inner;
        succeeded = feed(pass, bytes);
        pass->parse.parser = outer;
        pass->in_parameter_entity = was_in_parameter_entity;
    } else if (plan->report == EVENTS) {
        pass->run->out_of_memory = true; /* as in `main` */
    }
    XML_ParserFree(inner);
    return succeeded;
}

/* ---- Passes ---- */

static const char *separator_of(const Run *run, const Plan *plan)
{
    static const char usual[] = {SEPARATOR, '\0'};
    if (plan->separator)
        return plan->separator;
    return run->request->namespaces && !plan->without_namespaces ? usual : NULL;
}

XML_Parser create_parser(Run *run, const Plan *plan)
{
    const char *separator = separator_of(run, plan);
    if (plan->memory)
        return XML_ParserCreate_MM(plan->encoding, plan->memory, separator);
    XML_Parser parser = separator ? XML_ParserCreateNS(plan->encoding, *separator)
                                  : XML_ParserCreate(plan->encoding);
    run->out_of_memory |= !parser;
    return parser;
}

static bool set_up(Pass *pass)
{
    XML_Parser parser = pass->parse.parser;
    XML_SetUserData(parser, pass);
    XML_SetReturnNSTriplet(parser, XML_TRUE);
    XML_SetParamEntityParsing(parser, XML_PARAM_ENTITY_PARSING_ALWAYS);
    for (Handler handler = 0; handler < HANDLER_COUNT; handler++)
        if (!(pass->plan->omitted & ONLY(handler)))
            set_handler(parser, handler, true);
    if (XML_SetBase(parser, pass->run->request->base_uri) != XML_STATUS_OK)
        return false;
    if (pass->plan->prepare)
        pass->plan->prepare(pass);
    return true;
}

Summary make_pass_with(Run *run, const Plan *plan, XML_Parser parser)
{
    Pass pass = {
        .self = &pass,
        .run = run,
        .plan = plan,
        .name = plan->name,
        .transcript_key = make_key("the calls of handlers", plan->name),
        .parse = {.host = run->host, .parser = parser, .namespaces = separator_of(run, plan)},
        .latest = HANDLER_COUNT,
    };
    if (!keep_going(&pass))
        return (Summary){.cut_short = true};
    if (!parser || !set_up(&pass)) {
        run->out_of_memory |= !is_side(plan);
        return (Summary){.error = XML_ERROR_NO_MEMORY};
    }

    bool succeeded = feed(&pass, plan->document.ptr ? plan->document : run->document);
    end_transcript(&pass, succeeded);
    if (!succeeded) {
        pass.summary.error = XML_GetErrorCode(parser);
        if (!is_side(plan))
            run->status = pass.summary.error == XML_ERROR_NO_MEMORY ? XA_EXHAUSTED : XA_REJECTED;
    }
    run->out_of_memory |= pass.parse.out_of_memory;
    free_scraps(&pass.parse);
    return pass.summary;
}

Summary make_pass(Run *run, const Plan *plan)
{
    XML_Parser parser = create_parser(run, plan);
    /* Entities can expand without calling any handler, where SIDE_WORK would not end the pass. */
    if (parser && is_side(plan) && has_amplification_limit())
        XML_SetBillionLaughsAttackProtectionActivationThreshold(parser, 4 * SIDE_WORK);
    Summary summary = make_pass_with(run, plan, parser);
    XML_ParserFree(parser);
    return summary;
}

xa_status run_plan(const xa_request *request, xa_host *host, const xa_notes *notes,
                   const Plan *plan)
{
    Run run = start_run(request, host, notes);
    make_pass(&run, plan);
    return finish_run(&run);
}
