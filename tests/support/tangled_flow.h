#pragma once

#include "core/model/edits.h"
#include "core/model/naming.h"

#include <QRandomGenerator>

namespace clockmaker::testing {

/// One flow of Roll steps without positions, each with from two to `mostRows` rows that jump. The first row
/// leads to the next step and the others to steps nearby, but for one in five that leads anywhere.
inline Design tangledFlow(int steps, std::uint32_t seed, int mostRows = 2)
{
    static const QStringList words{"enemy",         "wing",  "attacks", "reserve", "falls back",
                                   "on your flank", "holds", "centre",  "a feint", "advances"};
    QRandomGenerator random(seed);
    const auto phrase = [&random](const QString& first) {
        QString text = first;
        for (int more = random.bounded(1, 4); more > 0; --more)
            text += u' ' + words[random.bounded(words.size())];
        return text;
    };
    Design design;
    design.title = "Tangle";
    addFlow(design, "Main");
    Flow& flow = design.flows.first();
    for (int number = 1; number <= steps; ++number)
        flow.steps << Step{.id = design.newId<StepId>(),
                           .label = QString::number(number),
                           .title = phrase("The"),
                           .text = {phrase("Roll to see whether the")}};
    for (int index = 0; index < steps; ++index) {
        const int rows = random.bounded(2, mostRows + 1);
        flow.steps[index].rule = RollRule{.dice = {QString("d%1").arg(3 * rows)}};
        for (int row = 0; row < rows; ++row) {
            int target = row == 0 ? index + 1 : index + steps + random.bounded(-4, 9);
            if (row > 0 && random.bounded(5) == 0)
                target = random.bounded(steps);
            flow.steps[index].rows << Row{
                .id = design.newId<RowId>(),
                .letter = letterAt(row),
                .label = phrase("His"),
                .faces = {{QString("%1-%2").arg((3 * row) + 1).arg((3 * row) + 3)}},
                .exit = {.jumps = {Jump{{flow.steps[std::abs(target) % steps].id}}}}};
        }
    }
    flow.start = flow.steps.value(0).id;
    return design;
}

} // namespace clockmaker::testing
