/* The route that makes each call in each state of a parser. It makes only those wrong calls that
 * every build survives. */
#include <limits.h>
#include <stdio.h>

#include "optional.h"
#include "pass.h"
#include "routes.h"

typedef struct Trial {
    Run *run;
    XML_Parser parser;
    const char *when;
} Trial;

static void answer(const Trial *trial, const char *call, int64_t value)
{
    note_answer(trial->run, call, trial->when, value);
}

static void check_wording(Run *run, enum XML_Error error)
{
    if (!XML_ErrorString(error))
        note_number(run, XA_CONTENT, "codes that XML_ErrorString lacks", error);
}

/* For a call that sets the error code when it fails. */
static void outcome(const Trial *trial, const char *call, int status)
{
    answer(trial, call, status);
    if (status == XML_STATUS_ERROR) {
        Key key = make_key("XML_GetErrorCode after", call);
        enum XML_Error error = XML_GetErrorCode(trial->parser);
        answer(trial, key.text, error);
        check_wording(trial->run, error);
    }
}

static void ask_status(const Trial *trial)
{
    XML_ParsingStatus status = {XML_INITIALIZED, XML_FALSE}; /* for when there is no parser */
    XML_GetParsingStatus(trial->parser, &status);
    answer(trial, "XML_GetParsingStatus", status.parsing);
}

/* expat leaves it uninitialised until it is given input. */
static void ask_final_buffer(const Trial *trial)
{
    XML_ParsingStatus status;
    XML_GetParsingStatus(trial->parser, &status);
    answer(trial, "finalBuffer", status.finalBuffer);
}

static void ask_position(const Trial *trial)
{
    XML_Parser parser = trial->parser;
    const struct {
        const char *call;
        int64_t value;
    } answers[] = {
        {"XML_GetCurrentByteIndex", XML_GetCurrentByteIndex(parser)},
        {"XML_GetCurrentByteCount", XML_GetCurrentByteCount(parser)},
        {"XML_GetCurrentLineNumber", (int64_t)XML_GetCurrentLineNumber(parser)},
        {"XML_GetCurrentColumnNumber", (int64_t)XML_GetCurrentColumnNumber(parser)},
        {"XML_GetInputContext", XML_GetInputContext(parser, NULL, NULL) != NULL},
    };
    for (size_t i = 0; i < COUNT(answers); i++) {
        Key key = make_key(answers[i].call, trial->when);
        note_number(trial->run, XA_DELIVERY, key.text, answers[i].value);
    }
}

static void try_setters(const Trial *trial)
{
    XML_Parser parser = trial->parser;
    answer(trial, "XML_SetEncoding", XML_SetEncoding(parser, NULL));
    answer(trial, "XML_UseForeignDTD", XML_UseForeignDTD(parser, XML_FALSE));
    answer(trial, "XML_SetParamEntityParsing",
           XML_SetParamEntityParsing(parser, XML_PARAM_ENTITY_PARSING_NEVER));
    if (XML_SetHashSalt)
        answer(trial, "XML_SetHashSalt", XML_SetHashSalt(parser, 1));
    answer(trial, "XML_SetBase", XML_SetBase(parser, "base"));
    answer(trial, "XML_GetBase", XML_GetBase(parser) != NULL);
    answer(trial, "XML_SetBase to NULL", XML_SetBase(parser, NULL));
    answer(trial, "XML_GetBase", XML_GetBase(parser) != NULL);
    XML_SetReturnNSTriplet(parser, XML_TRUE);
    XML_SetExternalEntityRefHandlerArg(parser, NULL);
}

static void try_input(const Trial *trial)
{
    XML_Parser parser = trial->parser;
    outcome(trial, "XML_Parse of a negative length", XML_Parse(parser, "", -1, XML_FALSE));
    outcome(trial, "XML_GetBuffer of a negative length", XML_GetBuffer(parser, -1) != NULL);
    outcome(trial, "XML_Parse of NULL", XML_Parse(parser, NULL, 1, XML_FALSE));
    outcome(trial, "XML_GetBuffer", XML_GetBuffer(parser, 1) != NULL);
    outcome(trial, "XML_ParseBuffer of nothing", XML_ParseBuffer(parser, 0, XML_FALSE));
    outcome(trial, "XML_Parse of nothing", XML_Parse(parser, NULL, 0, XML_FALSE));
}

static void try_stopping(const Trial *trial)
{
    XML_Parser parser = trial->parser;
    outcome(trial, "XML_StopParser to suspend", XML_StopParser(parser, XML_TRUE));
    outcome(trial, "XML_StopParser to abort", XML_StopParser(parser, XML_FALSE));
    ask_status(trial);
    outcome(trial, "XML_ResumeParser", XML_ResumeParser(parser));
}

/* ---- States ---- */

static void suspend(void *parser, const char *text)
{
    (void)text;
    XML_StopParser(parser, XML_TRUE);
}

typedef struct State {
    const char *when;
    const char *input; /* that leads there, where a comment suspends */
    bool is_final;
} State;

static void enter(Trial *trial, const State *state)
{
    trial->when = state->when;
    answer(trial, "XML_ParserReset", XML_ParserReset(trial->parser, NULL));
    XML_UseParserAsHandlerArg(trial->parser);
    XML_SetCommentHandler(trial->parser, suspend);
    if (state->input)
        outcome(trial, "XML_Parse",
                XML_Parse(trial->parser, state->input, (int)strlen(state->input), state->is_final));
}

static void try_states(Trial *trial)
{
    static const State states[] = {
        {"before parsing", NULL, false},
        {"between two pieces", "<a>\n<b/><c", false},
        {"while suspended", "<a>\n<!----></a>", true},
        {"after the end", "<a>\n</a> ", true},
        {"after an error", "<a>\n</b>", false},
    };
    for (size_t i = 0; i < COUNT(states); i++) {
        enter(trial, &states[i]);
        ask_status(trial);
        if (states[i].input)
            ask_final_buffer(trial);
        if (XML_GetErrorCode(trial->parser) == XML_ERROR_NONE)
            ask_position(trial);
        try_setters(trial);
        try_input(trial);
        outcome(trial, "XML_ResumeParser at first", XML_ResumeParser(trial->parser));
        ask_status(trial);
        enter(trial, &states[i]);
        try_stopping(trial);
    }
}

static void try_new_parser(Trial *trial)
{
    XML_Parser parser = trial->parser;
    trial->when = "on a new parser";
    outcome(trial, "XML_GetBuffer of INT_MAX", XML_GetBuffer(parser, INT_MAX) != NULL);
    outcome(trial, "XML_ParseBuffer without a buffer", XML_ParseBuffer(parser, 0, XML_FALSE));
    answer(trial, "XML_GetBuffer of nothing", XML_GetBuffer(parser, 0) != NULL);
    if (XML_GetBuffer(parser, 1))
        outcome(trial, "XML_ParseBuffer of a negative length",
                XML_ParseBuffer(parser, -1, XML_FALSE));
}

static void try_entity_parser(const Trial *outer)
{
    XML_ParserReset(outer->parser, NULL);
    Trial trial = {outer->run, XML_ExternalEntityParserCreate(outer->parser, "", NULL),
                   "on an external entity's parser"};
    answer(&trial, "XML_ExternalEntityParserCreate", trial.parser != NULL);
    answer(&trial, "XML_ParserReset", XML_ParserReset(trial.parser, NULL));
    try_setters(&trial);
    XML_ParserFree(trial.parser);
}

static void try_no_parser(Run *run)
{
    const Trial trial = {run, NULL, "with no parser"};
    ask_position(&trial);
    try_setters(&trial);
    try_input(&trial);
    try_stopping(&trial);
    answer(&trial, "XML_ParserReset", XML_ParserReset(NULL, NULL));
    answer(&trial, "XML_ExternalEntityParserCreate",
           XML_ExternalEntityParserCreate(NULL, "", NULL) != NULL);
    answer(&trial, "XML_GetSpecifiedAttributeCount", XML_GetSpecifiedAttributeCount(NULL));
    answer(&trial, "XML_GetIdAttributeIndex", XML_GetIdAttributeIndex(NULL));
    answer(&trial, "XML_MemMalloc", XML_MemMalloc(NULL, 1) != NULL);
    answer(&trial, "XML_MemRealloc", XML_MemRealloc(NULL, NULL, 1) != NULL);

    /* These have only to return. */
    for (Handler handler = 0; handler < HANDLER_COUNT; handler++)
        set_handler(NULL, handler, true);
    set_paired_handlers(NULL);
    set_unexpanding_default_handler(NULL);
    XML_SetUnknownEncodingHandler(NULL, NULL, NULL);
    XML_SetUserData(NULL, NULL);
    XML_UseParserAsHandlerArg(NULL);
    XML_DefaultCurrent(NULL);
    XML_FreeContentModel(NULL, NULL);
    XML_MemFree(NULL, NULL);
    XML_ParserFree(NULL);
}

/* ---- What needs no parser ---- */

/* A later release may add errors and features, which breaks nobody, so these stop at 2.2.5's. */
static void ask_library(Run *run)
{
    for (int code = XML_ERROR_NONE; code <= XML_ERROR_INVALID_ARGUMENT; code++)
        check_wording(run, (enum XML_Error)code);
    check_wording(run, (enum XML_Error)INT_MAX);
    for (const XML_Feature *feature = XML_GetFeatureList(); feature->name; feature++)
        if (feature->feature <= XML_FEATURE_ATTR_INFO)
            note_answer(run, "XML_GetFeatureList for", feature->name, feature->value);

    XML_Expat_Version version = XML_ExpatVersionInfo();
    char spelled[48];
    snprintf(spelled, sizeof spelled, "expat_%d.%d.%d", version.major, version.minor,
             version.micro);
    note_number(run, XA_CONTENT, "XML_ExpatVersion agrees with XML_ExpatVersionInfo",
                strcmp(XML_ExpatVersion(), spelled) == 0);
}

static xa_status misuse(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    Run run = start_run(request, host, notes);
    if (!has_no_document(&run))
        return finish_run(&run);
    Trial trial = {&run, create_parser(&run, &(Plan){0}), NULL};
    if (trial.parser) {
        try_new_parser(&trial);
        try_states(&trial);
        try_entity_parser(&trial);
    }
    XML_ParserFree(trial.parser);
    try_no_parser(&run);
    ask_library(&run);
    return finish_run(&run);
}

const xa_route misuse_route = {
    "misuse",
    "Given an empty document, makes calls at the wrong time or with bad arguments.",
    0,
    misuse,
};
