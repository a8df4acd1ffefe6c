/* Makes copies of content models safe to free. */
#include "shim.h"

/* It recurses only into brackets, whose depth the parser limits. */
void mend_model(xmlElementContentPtr model)
{
    for (; model; model = model->c2) {
        if (model->c1)
            model->c1->parent = model;
        mend_model(model->c1);
    }
}

void mend_models(xmlDtdPtr dtd)
{
    for (xmlNodePtr node = dtd ? dtd->children : NULL; node; node = node->next)
        if (node->type == XML_ELEMENT_DECL)
            mend_model(((xmlElementPtr)node)->content);
}

void free_copy(xmlDocPtr copy)
{
    if (copy)
        mend_models(copy->intSubset);
    xmlFreeDoc(copy);
}
