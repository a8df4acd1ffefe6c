/* Routes that tighten expat's protections against attacks. */
#include <math.h>

#include "optional.h"
#include "pass.h"
#include "routes.h"

typedef struct Protection {
    const char *factor_setter, *threshold_setter;
    XML_Bool (*set_factor)(XML_Parser parser, float factor);
    XML_Bool (*set_threshold)(XML_Parser parser, unsigned long long bytes);
    const char *features[2]; /* that give its defaults */

    xa_str document; /* in place of the request's */
    float factor;
    unsigned long long threshold;
} Protection;

static void protect(Pass *pass)
{
    const Protection *protection = pass->plan->state;
    protection->set_factor(pass->parse.parser, protection->factor);
    protection->set_threshold(pass->parse.parser, protection->threshold);
}

static void try_setters(Run *run, const Protection *protection, XML_Parser parser, const char *when)
{
    static const float factors[] = {NAN, -1.0f, 0.99f, 1.0f, INFINITY, 100.0f};
    for (size_t i = 0; i < COUNT(factors); i++)
        note_answer(run, protection->factor_setter, when,
                    protection->set_factor(parser, factors[i]));
    note_answer(run, protection->threshold_setter, when,
                protection->set_threshold(parser, SIDE_WORK));
}

static void try_setters_in_handler(Pass *pass, Handler handler)
{
    try_setters(pass->run, pass->plan->state, pass->parse.parser,
                handler == COMMENT ? "in an external entity" : "in a handler");
}

static void note_interface(Run *run, Protection *protection)
{
    for (const XML_Feature *feature = XML_GetFeatureList(); feature->name; feature++)
        for (size_t i = 0; i < COUNT(protection->features); i++)
            if (strcmp(feature->name, protection->features[i]) == 0)
                note_answer(run, "XML_GetFeatureList for", feature->name, feature->value);
    try_setters(run, protection, NULL, "with no parser");
    make_pass(run, &(Plan){.document = xa_cstring("<!DOCTYPE a [<!ENTITY e SYSTEM ''>]><a>&e;</a>"),
                           .own_content = xa_cstring("<!---->"),
                           .omitted = ALL_BUT(ONLY(EXTERNAL_ENTITY) | ONLY(COMMENT)),
                           .in_handler = try_setters_in_handler,
                           .state = protection});
}

static Plan plan_for(Protection *protection)
{
    return (Plan){.report = SILENT,
                  .document = protection->document,
                  .omitted = ALL_BUT(ONLY(EXTERNAL_ENTITY)),
                  .prepare = protect,
                  .state = protection};
}

static bool fails(Run *run, Protection *protection)
{
    Plan plan = plan_for(protection);
    Summary summary = make_pass(run, &plan);
    return !summary.cut_short && summary.error != XML_ERROR_NONE;
}

/* What one document used must not count against the next. */
static void note_reuse(Run *run, Protection *protection, const char *when)
{
    Plan plan = plan_for(protection);
    XML_Parser parser = create_parser(run, &plan);
    make_pass_with(run, &plan, parser);
    XML_ParserReset(parser, NULL);
    note_answer(run, "XML_GetErrorCode after XML_ParserReset,", when,
                make_pass_with(run, &plan, parser).error);
    XML_ParserFree(parser);
}

/* ---- Billion laughs ---- */

static xa_status limit_expansion(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    static const float factors[] = {1.1f, 1.5f, 3.0f};
    Run run = start_run(request, host, notes);
    Protection protection = {
        "XML_SetBillionLaughsAttackProtectionMaximumAmplification",
        "XML_SetBillionLaughsAttackProtectionActivationThreshold",
        XML_SetBillionLaughsAttackProtectionMaximumAmplification,
        XML_SetBillionLaughsAttackProtectionActivationThreshold,
        {"XML_BLAP_MAX_AMP", "XML_BLAP_ACT_THRES"},
        .factor = 1.0f,
        .threshold = SIDE_BYTES,
    };
    if (has_no_document(&run))
        note_interface(&run, &protection);
    if (run.document.len > SIDE_BYTES || fails(&run, &protection))
        return finish_run(&run);
    protection.threshold = 0;
    if (!fails(&run, &protection))
        return finish_run(&run);

    Plan plan = {.name = "with a low limit on amplification",
                 .prepare = protect,
                 .state = &protection};
    for (size_t i = 0; i < COUNT(factors); i++) {
        protection.factor = factors[i];
        make_pass(&run, &plan);
    }

    /* Where no amplification is tolerated, this is the number of bytes that expat counts. */
    protection.factor = 1.0f;
    unsigned long long too_low = 0, enough = SIDE_BYTES;
    while (enough - too_low > 1) {
        protection.threshold = (too_low + enough) / 2;
        *(fails(&run, &protection) ? &too_low : &enough) = protection.threshold;
    }
    note_answer(&run, "the least that suffices for", protection.threshold_setter, (int64_t)enough);
    protection.threshold = enough;
    note_reuse(&run, &protection, "close to the limit on amplification");
    return finish_run(&run);
}

const xa_route amplification_route = {
    "amplification",
    "Lowers the limits against billion laughs, and finds the least that lets the document through.",
    0,
    limit_expansion,
};

/* ---- Allocation ---- */

/* How much expat allocates is its own affair, so no note says where a limit is met. */
static void tighten_allocation(Run *run, Protection *protection)
{
    protection->document = xa_cstring("<a b='c'/>");
    protection->threshold = 1024;
    note_number(run, XA_CONTENT, "a parse fails above the limit on allocations",
                fails(run, protection));
    do
        protection->threshold += protection->threshold / 4;
    while (protection->threshold < SIDE_WORK && fails(run, protection));
    protection->threshold += protection->threshold / 4;
    note_reuse(run, protection, "close to the limit on allocations");

    protection->threshold = 0;
    protection->factor = 1e6f;
    Plan plan = plan_for(protection);
    plan.without_namespaces = true; /* which allocate before any byte is counted */
    note_answer(run, "XML_GetErrorCode", "below the factor for allocations",
                make_pass(run, &plan).error);
}

static xa_status limit_allocation(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    Run run = start_run(request, host, notes);
    Protection protection = {
        "XML_SetAllocTrackerMaximumAmplification",
        "XML_SetAllocTrackerActivationThreshold",
        XML_SetAllocTrackerMaximumAmplification,
        XML_SetAllocTrackerActivationThreshold,
        {"XML_AT_MAX_AMP", "XML_AT_ACT_THRES"},
        .factor = 1.0f,
        .threshold = 1 << 25,
    };
    Plan plan = {.name = "below the threshold for allocations",
                 .prepare = protect,
                 .state = &protection};
    make_pass(&run, &plan);
    if (has_no_document(&run)) {
        note_interface(&run, &protection);
        tighten_allocation(&run, &protection);
    }
    return finish_run(&run);
}

const xa_route allocation_limit_route = {
    "allocation-limit",
    "Sets the limits on what expat allocates loosely, closely and too tightly.",
    0,
    limit_allocation,
};
