#include "core/wording/standing_rules.h"

#include "core/base/tr.h"
#include "core/expression/lookup_types.h"
#include "core/wording/titles.h"

namespace clockmaker {
namespace {

/// Null unless the effect is put off.
const Expression* pendingTargetOf(const Effect& effect)
{
    if (const auto* set = std::get_if<SetValue>(&effect.operation))
        return set->later ? &set->target : nullptr;
    const auto* add = std::get_if<AddAmount>(&effect.operation);
    return add && add->later ? &add->target : nullptr;
}

/// Empty if the general rule says it all.
QString landingOf(const Variable& variable)
{
    QStringList sentences;
    if (variable.clash == Variable::Clash::Most)
        sentences << Tr::tr("Of several values that it is set to, the highest counts.");
    else if (variable.clash == Variable::Clash::Least)
        sentences << Tr::tr("Of several values that it is set to, the lowest counts.");
    if (variable.least && variable.most)
        sentences << Tr::tr("Keep the result between %1 and %2.").arg(*variable.least).arg(*variable.most);
    else if (variable.least)
        sentences << Tr::tr("Keep the result at %1 or more.").arg(*variable.least);
    else if (variable.most)
        sentences << Tr::tr("Keep the result at %1 or less.").arg(*variable.most);
    return sentences.isEmpty() ? QString()
                               : Tr::tr("%1: %2").arg(displayName(variable), sentences.join(u' '));
}

} // namespace

QString triggersHeading()
{
    return Tr::tr("As soon as…");
}

QString triggersRule()
{
    return Tr::tr(
        "Check these whenever a value changes. When one has just become true, play its flow, and then "
        "go on where you were.");
}

QStringList pendingRules(const Wording& words, const QList<const Flow*>& flows)
{
    QStringList rules;
    for (const Flow* flow : flows) {
        const NameScope names = words.scope().inFlow(flow);
        const auto notice = [&](const Step& step, const QList<Effect>& effects, bool isOfRow) {
            for (const Effect& effect : effects) {
                const Expression* target = pendingTargetOf(effect);
                if (!target)
                    continue;
                const NameScope scope =
                    isOfRow ? names.inStep(step.id).inRowsOf(step) : names.inStep(step.id);
                const Resolved changed = scope.inEffect(effect).resolve(target->text);
                rules << (changed && changed->refers.variable ? landingOf(*changed->refers.variable)
                                                              : QString());
            }
        };
        for (const Step& step : flow->steps) {
            notice(step, step.effects, false);
            for (const Row& row : step.rows)
                notice(step, row.effects, true);
        }
    }
    if (rules.isEmpty())
        return {};
    rules.removeDuplicates();
    rules.removeAll(QString());
    //: %1 is the design's word for a turn.
    rules.prepend(
        Tr::tr("Work a pending change out and note it, but play on with the old value. All take effect "
               "together when a rule says so, or else when the %1 ends. Amounts are then added up, "
               "unless the value was also set: then only the last setting counts.")
            .arg(turnWord(words.design(), {})));
    return rules;
}

QList<QStringList> cellsOfLookup(const Design& design, const LookupTable& lookup,
                                 QString (*spell)(const Faces&))
{
    const auto spelt = [&](const QList<Literal>& headings) {
        const bool areRanges = axisType(design, headings) == numberType;
        QStringList words;
        for (const Literal& heading : headings)
            words << (areRanges ? spell({heading.text}) : heading.text);
        return words;
    };
    const bool hasColumns = !lookup.columns.isEmpty();
    QList<QStringList> lines{QStringList{lookup.rowTitle} +
                             (hasColumns ? spelt(lookup.columns) : QStringList{Tr::tr("Result")})};
    for (const QString& heading : spelt(lookup.rows)) {
        QStringList cells{heading};
        while (cells.size() < lines.first().size()) {
            const Literal cell = cellAt(lookup, lines.size() - 1, cells.size() - 1);
            cells << (cell.isEmpty() ? QStringLiteral("–") : cell.text);
        }
        lines << cells;
    }
    return lines;
}

} // namespace clockmaker
