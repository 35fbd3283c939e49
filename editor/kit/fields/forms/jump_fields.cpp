#include "editor/kit/fields/forms/jump_fields.h"

#include "core/base/tr.h"
#include "core/edits/flow_calls.h"
#include "core/edits/new_parts.h"
#include "editor/kit/fields/forms/argument_fields.h"
#include "editor/kit/fields/forms/target_options.h"
#include "editor/kit/fields/list_form.h"

namespace clockmaker {
namespace {

using TargetMaker = std::function<Target(Design&)>;

Flow flowAround(const Binding<QList<Jump>>& jumps)
{
    return bindFlow(jumps.document(), jumps.scope().place.flow).get();
}

void pointJump(QList<Jump>& jumps, qsizetype index, const Target& target)
{
    (index < jumps.size() ? jumps[index] : jumps.emplaceBack()).to = target;
}

Creator stepCreator(FlowId flow, const std::function<void(const TargetMaker&)>& lead)
{
    return {Tr::tr("New step"), [=](const QString& title) {
                lead([&](Design& design) { return Target{.step = addTitledStep(design, flow, title)}; });
            }};
}

/// For the jump at `index`, which need not exist yet.
PickerOptions jumpOptions(const Binding<QList<Jump>>& jumps, qsizetype index)
{
    const auto lead = [=](const TargetMaker& target) {
        jumps.edit(Tr::tr("Change a jump"),
                   [&](Design& design, QList<Jump>& list) { pointJump(list, index, target(design)); });
    };
    return {targetOptions(jumps.design(), flowAround(jumps), jumps.get().value(index).to,
                          [lead](const Target& to) { lead([&to](Design&) { return to; }); }),
            {stepCreator(jumps.scope().place.flow, lead)}};
}

QString jumpTitle(const Binding<QList<Jump>>& jumps, qsizetype index)
{
    return targetTitle(jumps.design(), flowAround(jumps), jumps.get().value(index).to);
}

QList<FormCommand> jumpCommands(const Binding<QList<Jump>>& jumps, qsizetype index)
{
    return {picking(Tr::tr("Also go to…"), [jumps] { return jumpOptions(jumps, jumps.get().size()); }),
            picking(
                Tr::tr("Only if…"), [=] { return clauseOptions(jumps.at(index)[&Jump::when]); }, "check"),
            removal(jumps, index, Tr::tr("Remove this jump"))};
}

/// The caller gives the picker of the first jump, which is there even while the list is empty.
void addJumpList(Form& form, const Binding<QList<Jump>>& jumps, const Section::Builder& firstPicker)
{
    const auto build = [=](Form& fields) {
        const qsizetype count = jumps.get().size();
        if (count == 0)
            firstPicker(fields);
        for (qsizetype index = 0; index < count; ++index) {
            Form line = fields.row().tight();
            if (index == 0)
                firstPicker(line);
            else
                line.picker(
                    Tr::tr("And also go to"), [=] { return jumpTitle(jumps, index); },
                    [=] { return jumpOptions(jumps, index); });
            line.menu(Tr::tr("More for this jump"), [=] { return jumpCommands(jumps, index); });
            const Binding<Expression> when = jumps.at(index)[&Jump::when];
            fields.onceUsed(
                [when] { return !when.get().isEmpty(); },
                [when](Form& field) { field.condition(Tr::tr("Only if"), when, Tr::tr("Always")); });
        }
    };
    form.section([jumps] { return QString::number(jumps.get().size()); }, build);
}

QString passTitle(const Binding<EachRule>& loop)
{
    const EachRule now = loop.get();
    if (!now.body.isEmpty())
        return jumpTitle(loop[&EachRule::body], 0);
    return now.run.flow.isEmpty() ? QString() : runTitle(loop.wording().flowTitle(now.run.flow));
}

PickerOptions passOptions(const Binding<EachRule>& loop)
{
    const auto lead = [loop](const TargetMaker& target) {
        loop.edit(Tr::tr("Change what a loop does"), [&](Design& design, EachRule& edited) {
            pointJump(edited.body, 0, target(design));
            edited.run = {};
        });
    };
    const auto run = [loop](const std::function<Name(Design&)>& flow) {
        loop.edit(Tr::tr("Change what a loop does"), [&](Design& design, EachRule& edited) {
            edited.run.flow = flow(design);
            edited.body.clear();
        });
    };
    const EachRule now = loop.get();
    const auto newFlow = [run, subject = Subject{now.among.sheet, now.among.as}](const QString& title) {
        run([&](Design& design) { return addFlowFor(design, title, subject); });
    };
    const Place& place = loop.scope().place;
    Flow others = flowAround(loop[&EachRule::body]);
    others.steps.removeIf([&place](const Step& step) { return step.id == place.step; });
    const auto steps = stepOptions(others, now.body.value(0).to.step,
                                   [lead](const Target& to) { lead([&to](Design&) { return to; }); });
    const auto flows =
        flowOptions(loop.design(), now.body.isEmpty() ? now.run.flow : Name(),
                    [run](FlowId, const Name& name) { run([&name](Design&) { return name; }); });
    return {steps + flows, {stepCreator(place.flow, lead), {Tr::tr("New flow"), newFlow}}};
}

} // namespace

void addElseFields(Form& form, const Binding<QList<Jump>>& jumps)
{
    const QString label = Tr::tr("The other times, go to");
    const QString usual = Tr::tr("The rows below");
    const auto present = [=] { return jumps.get().isEmpty() ? usual : jumpTitle(jumps, 0); };
    const auto options = [=] {
        PickerOptions list = jumpOptions(jumps, 0);
        list.existing.prepend(optionFor(jumps.called(label), {}, usual));
        return list;
    };
    addJumpList(form, jumps, [=](Form& line) { line.picker(label, present, options); });
}

void addPassFields(Form& form, const Binding<EachRule>& loop)
{
    addJumpList(form, loop[&EachRule::body], [loop](Form& line) {
        line.picker(
            Tr::tr("Each time, do"), [loop] { return passTitle(loop); },
            [loop] { return passOptions(loop); });
    });
    const Binding<RunFlow> run = loop[&EachRule::run];
    form.when([loop] { return loop.get().body.isEmpty() && !loop.get().run.flow.isEmpty(); },
              [run](Form& fields) {
                  addRunDetails(fields, run, Tr::tr("Each record"));
                  fields.flag(Tr::tr("Each as a trail of its own"), run[&RunFlow::alongside]);
              });
}

} // namespace clockmaker
