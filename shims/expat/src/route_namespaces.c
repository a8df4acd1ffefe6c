/* The route that varies how expat spells expanded names. */
#include "pass.h"
#include "routes.h"

#define ASCII 128

static void drop_triplets(Pass *pass)
{
    XML_SetReturnNSTriplet(pass->parse.parser, XML_FALSE);
}

/* `state` says which characters occur in the namespace names. */
static void collect_characters(Pass *pass, Handler handler)
{
    bool *occurs = pass->plan->state;
    if (handler != START_NAMESPACE || !pass->namespace_name)
        return;
    for (const char *next = pass->namespace_name; *next; next++)
        if ((unsigned char)*next < ASCII)
            occurs[(unsigned char)*next] = true;
}

static xa_status vary_separators(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    static const Plan plans[] = {
        {.name = "with the separator ' ' and triplets", .separator = " "},
        {.name = "with the separator ':'", .separator = ":", .prepare = drop_triplets},
        {.name = "with the separator NUL", .separator = "", .prepare = drop_triplets},
    };
    Run run = start_run(request, host, notes);
    bool occurs[ASCII] = {false};
    Plan first = {.name = "with the separator '|'",
                  .report = WHOLE,
                  .transcript = BY_PASS,
                  .separator = "|",
                  .prepare = drop_triplets,
                  .in_handler = collect_characters,
                  .state = occurs};
    Summary whole = make_pass(&run, &first);
    make_pass(&run, &(Plan){.name = "without namespaces",
                            .transcript = BY_PASS,
                            .without_namespaces = true});
    if (!(whole.called & ONLY(START_NAMESPACE)))
        return finish_run(&run);

    for (size_t i = 0; i < COUNT(plans); i++) {
        Plan plan = plans[i];
        plan.transcript = BY_PASS;
        make_pass(&run, &plan);
    }
    /* Some builds refuse a namespace name that holds the separator, and some only if no URI may. */
    char separator[2] = {0};
    Plan clashing = {.report = SILENT, .separator = separator, .prepare = drop_triplets};
    for (int character = 1; character < ASCII; character++) {
        if (!occurs[character])
            continue;
        separator[0] = (char)character;
        Summary summary = make_pass(&run, &clashing);
        if (!summary.cut_short && summary.error != whole.error)
            note_bytes(&run, XA_CONTENT, "separators that a namespace name may not hold",
                       xa_cstring(separator));
    }
    return finish_run(&run);
}

const xa_route separators_route = {
    "separators",
    "Parses with several namespace separators, with and without triplets, and with none.",
    0,
    vary_separators,
};
