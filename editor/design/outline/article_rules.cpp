#include "editor/design/outline/article_rules.h"

#include "core/base/tr.h"
#include "editor/kit/fields/forms/effect_form.h"
#include "editor/kit/fields/forms/exit_form.h"

namespace clockmaker {
namespace {

void addEffectList(Form& form, const Binding<QList<Effect>>& effects)
{
    form.heading(Tr::tr("Effects"), {effectAddition(effects, Tr::tr("Add an effect"))});
    addEffects(form, effects);
}

} // namespace

QWidget* newRuleFields(Document& document, const ArticleLine& line)
{
    if (line.kind == ArticleLine::Kind::Heading)
        return nullptr;
    const Binding<Step> step = bindStep(document, document.selection().flow, line.step);
    auto* fields = new QWidget;
    Form form(document, fields);
    if (line.kind == ArticleLine::Kind::Paragraph) {
        addEffectList(form, step[&Step::effects]);
        return fields;
    }
    Form both = form.row();
    Form waits = both.column();
    const RowId row = exitRow(step.get(), line);
    addWaitFields(waits, row ? bindRow(step, row)[&Row::exit] : step[&Step::exit]);
    if (line.row) {
        Form effects = both.stretched(2).column();
        addEffectList(effects, bindRow(step, line.row)[&Row::effects]);
    }
    return fields;
}

} // namespace clockmaker
