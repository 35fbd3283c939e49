#include "core/game/script/design_script.h"

#include "core/compile/query.h"
#include "core/game/script/script.h"
#include "core/game/trails.h"
#include "core/model/lookup.h"
#include "core/wording/wording.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

DesignScript::Condition conditionOnPosition(const CompiledDesign& compiled, const Expression& condition)
{
    if (condition.isEmpty())
        return {};
    const auto query = compileQuery(compiled, condition, {}, {Type::Kind::YesNo});
    return {true, query ? std::optional(query->query) : std::nullopt};
}

/// Prefers the initial of a long word: C for "Critical Point reached", B for "A unit has broken".
QStringList lettersForEvents(const CompiledDesign& compiled)
{
    QString taken = QStringLiteral("AGJMNOPSTVWY");
    QStringList keys;
    for (int event = 0; event < compiled.symbols.events.size(); ++event) {
        const QStringList words = eventReport(compiled, event).toUpper().split(u' ', Qt::SkipEmptyParts);
        QString candidates = compiled.symbols.events[event].name.left(1).toUpper();
        for (const QString& word : words)
            candidates += word.size() > 3 ? word.left(1) : QString();
        candidates += words.join(QString());
        const auto free = std::ranges::find_if(
            candidates, [&taken](QChar key) { return key.isLetter() && !taken.contains(key); });
        keys << (free == candidates.end() ? QString() : QString(*free));
        taken += keys.last();
    }
    return keys;
}

} // namespace

const DesignScript& Script::design() const
{
    return remembered<DesignScript>(0, [&compiled = *m_compiled] {
        DesignScript script;
        for (const Clock& clock : compiled.design.clocks)
            script.clocksRun << conditionOnPosition(compiled, clock.runsWhile);
        script.clocksRun.resize(compiled.symbols.clocks.size());
        for (const Action& action : compiled.design.actions)
            script.actionsAllowed << conditionOnPosition(compiled, action.when);
        script.eventKeys = lettersForEvents(compiled);
        return script;
    });
}

const RemedyScript& Script::remedies(FlowId flow, StepId step) const
{
    return remembered<RemedyScript>(step.value, [&design = m_compiled->design, flow, step] {
        RemedyScript script;
        if (const Step* found = findStep(design, flow, step)) {
            const Wording wording = Wording(design, findById(design.flows, flow)).inStep(step);
            for (const Row& row : found->rows)
                script.rowCaptions.insert(row.id, wording.rowCaption(*found, row));
        }
        return script;
    });
}

} // namespace clockmaker::game
