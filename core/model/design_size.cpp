#include "core/model/design_size.h"

#include "core/base/tr.h"
#include "core/model/paper.h"

#include <QSet>

#include <algorithm>
#include <numeric>

namespace clockmaker {
namespace {

/// The parts themselves, and what each holds in these lists.
template <class Part>
qsizetype countWith(const QList<Part>& parts, auto... lists)
{
    return std::accumulate(parts.begin(), parts.end(), parts.size(), [&](qsizetype sum, const Part& part) {
        return (sum + ... + (part.*lists).size());
    });
}

} // namespace

Failure checkSize(const Design& design)
{
    qsizetype steps = 0;
    qsizetype mostRows = 0;
    qsizetype pageItems = design.paper->items.size();
    QSet<QString> outcomes;
    for (const Flow& flow : design.flows) {
        steps += flow.steps.size();
        pageItems += flow.paper->items.size();
        for (const Step& step : flow.steps) {
            mostRows = std::max(mostRows, step.rows.size());
            for (const Row& row : step.rows) {
                for (const QString& outcome : row.outcomes)
                    outcomes.insert(outcome);
            }
        }
    }
    const qsizetype names =
        outcomes.size() + design.settings.size() + design.variables.size() + design.events.size() +
        design.actions.size() + design.triggers.size() + design.lookups.size() +
        design.workedExamples.size() + countWith(design.lists, &NameList::names) +
        countWith(design.formulas, &Formula::parameters) + countWith(design.sheets, &Sheet::columns) +
        countWith(design.decks, &Deck::columns) + countWith(design.questions, &Question::parameters) +
        countWith(design.clocks, &Clock::phases) + countWith(design.flows, &Flow::parameters, &Flow::locals);

    QString cause;
    if (names > maxNames)
        cause = Tr::tr("The design has more than %L1 flows, variables and other names.").arg(maxNames);
    else if (steps > maxStepsInDesign)
        cause = Tr::tr("The design has more than %L1 steps.").arg(maxStepsInDesign);
    else if (mostRows > maxRowsInStep)
        cause = Tr::tr("A step has more than %L1 rows.").arg(maxRowsInStep);
    else if (pageItems > maxPageItems)
        cause = Tr::tr("The charts have more than %L1 titles, notes, keys and pictures.").arg(maxPageItems);
    if (cause.isEmpty() || qEnvironmentVariableIsSet("CLOCKMAKER_ANY_SIZE"))
        return {};
    return Error{cause + u' ' + Tr::tr("The manual’s page on limits says how to open it all the same.")};
}

} // namespace clockmaker
