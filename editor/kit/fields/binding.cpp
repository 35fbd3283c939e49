#include "editor/kit/fields/binding.h"

#include "core/base/tr.h"

namespace clockmaker {
namespace {

class WholeDesignLens final : public Lens<Design> {
public:
    Design read(const Design& source) const override { return source; }
    void write(Design& target, const Design& value) const override { target = value; }
};

} // namespace

QString BindingPath::description() const
{
    return label.isEmpty() ? Tr::tr("Edit") : Tr::tr("Change “%1”").arg(label);
}

BindingPath BindingPath::below(const QString& part) const
{
    BindingPath path = *this;
    path.key += part + u'/';
    return path;
}

Wording wordingAt(const Design& design, const Scope& scope)
{
    const bool triesOtherRecords = !scope.each.isEmpty() || !scope.tried.isEmpty();
    const Step* step = scope.searching ? findStep(design, scope.place.flow, scope.place.step) : nullptr;
    const RecordSearch* among = step ? footprintOf(step->rule).searches : nullptr;
    if (among && !triesOtherRecords)
        return Wording(namesAt(design, {scope.place})).searching(*among);
    return Wording(namesAt(design, scope));
}

Binding<Design> bindDesign(Document& document)
{
    return {{.document = &document}, new WholeDesignLens};
}

Binding<Flow> bindFlow(Document& document, FlowId flow)
{
    return bindDesign(document)[&Design::flows].withId(flow).within({.place = {.flow = flow}});
}

Binding<Step> bindStep(Document& document, FlowId flow, StepId step)
{
    return bindFlow(document, flow)[&Flow::steps].withId(step).within(
        {.place = {.flow = flow, .step = step}});
}

Binding<Row> bindRow(const Binding<Step>& step, RowId row)
{
    Scope scope = step.scope();
    scope.place.row = row;
    return step[&Step::rows].withId(row).within(scope);
}

void follow(Document& document, QObject* owner, const std::function<void()>& refresh)
{
    QObject::connect(&document, &Document::changed, owner, refresh);
    QObject::connect(&document, &Document::problemsChanged, owner, refresh);
    refresh();
}

} // namespace clockmaker
