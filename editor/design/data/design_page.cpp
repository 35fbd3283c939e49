#include "core/base/tr.h"
#include "editor/design/data/pages.h"
#include "editor/kit/fields/forms/name_fields.h"
#include "editor/kit/fields/list_form.h"

namespace clockmaker {

void addDesignPage(Form& page)
{
    const Binding<Design> design = bindDesign(page.document());
    Form about = page.card();
    Form line = about.row();
    line.stretched(4).line(Tr::tr("Title"), design[&Design::title]);
    line.line(Tr::tr("Version"), design[&Design::version]);
    about.paragraphs(Tr::tr("In one sentence"), design[&Design::summary]);
    about.paragraphs(Tr::tr("Credit"), design[&Design::credit]);
    const Binding<QList<UsedDesign>> uses = design[&Design::uses];
    addEach(about, uses, [uses](Form& field, qsizetype index) {
        field.paragraphs(Tr::tr("Credit for “%1”, which this design uses").arg(uses.get().at(index).name),
                         uses.at(index)[&UsedDesign::credit]);
    });
    about.paragraphs(Tr::tr("Designer’s notes"), design[&Design::note]);

    Form opening = page.card();
    addNameField(opening, Tr::tr("When a game begins, run"), design[&Design::opening], Naming::Flow,
                 Tr::tr("No flow in particular"));
    opening.remark([design] {
        const Flow* first = design.design().opening.isEmpty() ? openingFlow(design.design()) : nullptr;
        return first ? Tr::tr("With no phases and no actions, the first flow runs: %1.")
                           .arg(displayName(*first))
                     : QString();
    });
}

} // namespace clockmaker
