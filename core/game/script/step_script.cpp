#include "core/game/script/step_script.h"

#include "core/game/narration/headings.h"
#include "core/model/lookup.h"
#include "core/steps/step_kind.h"
#include "core/wording/wording.h"

#include <QRegularExpression>

#include <algorithm>

namespace clockmaker::game {
namespace {

bool hasRunAmong(const QList<Effect>& effects)
{
    return std::ranges::any_of(effects, [](const Effect& effect) { return footprintOf(effect).runs; });
}

/// "No", or "Yes, and loaded", in a language that the program speaks.
bool opensWithYesOrNo(const QString& label)
{
    static const QRegularExpression answer(QStringLiteral(R"(^(yes|no|ja|nein|oui|non)\s*([,.:;]|$))"),
                                           QRegularExpression::CaseInsensitiveOption);
    return label.trimmed().contains(answer);
}

QList<Target> targetsAfter(const Step& step, const Row& row)
{
    QList<Target> targets;
    for (const Jump& jump : effectiveExit(step, row).jumps)
        targets << jump.to;
    return targets;
}

/// Rows that lead to the same place differ only by their labels, so those are what the step is for.
bool leadsItsOwnWay(const Step& step, const Row& row)
{
    const QList<Target> own = targetsAfter(step, row);
    // A row with a chance goes somewhere else if that fails.
    return hasRunAmong(row.effects) || (!own.isEmpty() && !row.percent.isEmpty()) ||
           (!own.isEmpty() && std::ranges::none_of(step.rows, [&](const Row& other) {
               return other.id != row.id && other.label != row.label && targetsAfter(step, other) == own;
           }));
}

/// The last line of a list whose other lines say or do something, and which itself does nothing.
bool isIdleDefault(const Step& step, const Row& row)
{
    return row.when.isEmpty() && row.outcomes.isEmpty() && row.effects.isEmpty() &&
           std::ranges::any_of(step.rows, [&](const Row& other) {
               return !other.text.isEmpty() || leadsItsOwnWay(step, other);
           });
}

LabelRole roleOfLabel(const Step& step, const Row& row)
{
    const StepKindInfo& kind = kindInfo(step.kind());
    if (kind.onlySpeaks) {
        if (step.title.isEmpty() && row.label.isEmpty())
            return LabelRole::Routing;
        return hasRunAmong(step.effects + row.effects) ? LabelRole::Aside : LabelRole::Answer;
    }
    if (isFallback(step, row) || footprintOf(step.rule).runs || step.kind() == kindOf<EachRule>)
        return LabelRole::Routing;
    if (kind.discovery == Discovery::Instruction)
        return hasRunAmong(row.effects) ? LabelRole::Aside : LabelRole::Answer;
    const bool leads = leadsItsOwnWay(step, row);
    if (!kind.labelsAnswer) {
        const bool isPlayersOwn = footprintOf(step.rule).alwaysAsksPlayer;
        return leads || isPlayersOwn ? LabelRole::Aside : LabelRole::Answer;
    }
    const bool isBare = row.label.isEmpty() || (step.title.endsWith(u'?') && opensWithYesOrNo(row.label));
    if (isBare)
        return targetsAfter(step, row).isEmpty() && !leads && !row.label.isEmpty() ? LabelRole::Aside
                                                                                   : LabelRole::Routing;
    if (leads)
        return LabelRole::Aside;
    return isIdleDefault(step, row) ? LabelRole::Aside : LabelRole::Answer;
}

QString openingOfStep(const Design& design, FlowId flow, const Step& step)
{
    if (!step.title.isEmpty() || step.text.isEmpty() || step.bookkeeping)
        return {};
    QString words =
        Wording(design, findById(design.flows, flow)).inStep(step.id).beforeRows().text(step.text);
    static const QRegularExpression formula(QStringLiteral(R"(\[[^\]]*\])"));
    if (!step.text.text.contains(u'['))
        words.replace(formula, QStringLiteral("…"));
    return openingWords(words);
}

} // namespace

const StepScript& Script::step(FlowId flow, StepId step) const
{
    return remembered<StepScript>(step.value, [&] {
        StepScript script;
        const Step* found = findStep(m_compiled->design, flow, step);
        if (!found)
            return script;
        script.opening = openingOfStep(m_compiled->design, flow, *found);
        for (const Row& row : found->rows)
            script.rows.insert(row.id,
                               {roleOfLabel(*found, row), hasRunAmong(row.effects), isFallback(*found, row)});
        return script;
    });
}

} // namespace clockmaker::game
