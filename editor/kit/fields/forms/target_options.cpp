#include "editor/kit/fields/forms/target_options.h"

#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "core/wording/wording.h"

namespace clockmaker {
namespace {

QString stepTitle(const Step& step)
{
    constexpr qsizetype mostOfText = 60;
    const QString words = step.title.isEmpty() ? step.text.text.left(mostOfText).simplified() : step.title;
    return step.label + "  " + (words.isEmpty() ? kindInfo(step.kind()).title : words);
}

QString rowTitle(const Wording& words, const Step& step, const Row& row)
{
    const QString caption = words.rowCaption(step, row);
    return targetLabel(&step, {.row = row.id}) + "  " +
           (caption.isEmpty() ? capitalised(words.rowTest(step, row)) : caption);
}

} // namespace

QList<PickerOption> stepOptions(const Flow& flow, StepId present,
                                const std::function<void(const Target&)>& choose)
{
    const QString group = Tr::tr("Steps");
    QList<PickerOption> options;
    for (const Step& step : flow.steps)
        options << PickerOption{stepTitle(step), [choose, id = step.id] { choose({.step = id}); }, group,
                                step.id == present};
    return options;
}

QList<PickerOption> targetOptions(const Design& design, const Flow& flow, const Target& present,
                                  const std::function<void(const Target&)>& choose)
{
    const Wording words(design, &flow);
    const QString group = Tr::tr("Straight to a row");
    QList<PickerOption> options = stepOptions(flow, present.row ? StepId{} : present.step, choose);
    for (const Step& step : flow.steps) {
        for (const Row& row : step.rows.size() > 1 ? step.rows : QList<Row>{}) {
            const Target target{.step = step.id, .row = row.id};
            options << PickerOption{rowTitle(words, step, row), [choose, target] { choose(target); }, group,
                                    target == present};
        }
    }
    return options;
}

QList<PickerOption> flowOptions(const Design& design, const Name& present,
                                const std::function<void(FlowId, const Name&)>& choose)
{
    const QString group = Tr::tr("Another flow");
    QList<PickerOption> options;
    for (const Flow& flow : design.flows)
        options << PickerOption{runTitle(displayName(flow)),
                                [choose, id = flow.id, name = flow.name] { choose(id, {name}); }, group,
                                flow.name == present.text, flow.name};
    return options;
}

QString runTitle(const QString& flowTitle)
{
    return capitalised(Tr::tr("run “%1”").arg(flowTitle));
}

QString targetTitle(const Design& design, const Flow& flow, const Target& target)
{
    const Step* step = findById(flow.steps, target.step);
    if (!step)
        return Tr::tr("%1 (missing)").arg(targetLabel(flow, target));
    const Row* row = findById(step->rows, target.row);
    return row ? rowTitle(Wording(design, &flow), *step, *row) : stepTitle(*step);
}

} // namespace clockmaker
