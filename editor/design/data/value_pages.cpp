#include "core/base/tr.h"
#include "editor/design/data/pages.h"
#include "editor/kit/fields/forms/paper_form.h"
#include "editor/kit/fields/forms/renaming.h"
#include "editor/kit/fields/forms/variable_form.h"

namespace clockmaker {

void addSettingPage(Form& /*page*/, Form& first, const Binding<Variable>& setting)
{
    addVariableFields(first, setting, VariableRole::Setting);
}

void addVariablePage(Form& /*page*/, Form& first, const Binding<Variable>& variable)
{
    addVariableFields(first, variable, VariableRole::Variable);
}

void addListPage(Form& page, Form& first, const Binding<NameList>& list)
{
    first.extras({noteExtra(list[&NameList::note])});
    Form names = page.card();
    names.heading(Tr::tr("Names"));
    addMemberFields(names, Tr::tr("Names"), list.get().id, list[&NameList::names]);
}

void addFormulaPage(Form& page, Form& first, const Binding<Formula>& formula)
{
    const Binding<Expression> value = formula[&Formula::value];
    first.value(Tr::tr("Comes to"), value);
    const auto asTests = [value](Form& field) {
        field.condition(Tr::tr("Holds if"), value, Tr::tr("Nothing yet"));
    };
    const Binding<QString> summary = formula[&Formula::summary];
    const auto inOneSentence = [summary](Form& field) {
        field.paragraphs(Tr::tr("In one sentence, for print"), summary);
    };
    first.extras({{Tr::tr("Build it from tests"), [] { return false; }, asTests},
                  extraFor(Tr::tr("Words for print"), summary, inOneSentence),
                  noteExtra(formula[&Formula::note]),
                  paperExtra(page.document(), formula.scope().place)});
    Form parameters = page.card();
    addVariableList(parameters, formula[&Formula::parameters], VariableRole::Parameter);
}

} // namespace clockmaker
