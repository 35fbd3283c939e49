#include "core/game/chances/table_odds.h"

#include "core/analysis/expression_distribution.h"
#include "core/analysis/name_substitution.h"
#include "core/analysis/row_chances.h"
#include "core/dice/term_distribution.h"
#include "core/game/scene/dice/frame_values.h"
#include "core/game/scene/dice/pending_table.h"
#include "core/game/script/script.h"

#include <functional>

namespace clockmaker::game {
namespace {

/// The total of the side whose dice are not asked for, as an expression of dice and numbers.
std::optional<QString> totalOfOtherSide(const Position& position, const PendingTable& table)
{
    if (!table.rule.against)
        return QString();
    if (table.side == 1)
        return table.firstTotal ? std::optional(QString::number(*table.firstTotal)) : std::nullopt;
    const SiteInfo& site = position.requestSite();
    const NameScope scope = NameScope(position.design(), findById(position.design().flows, site.place.flow))
                                .inStep(table.step.id);
    const std::optional<QString> dice =
        withoutNames(scope, table.rule.against->dice.text, [&table](const Syntax&, const QString& written) {
            return table.values.contains(written) ? std::optional(table.values.value(written)) : std::nullopt;
        });
    const std::optional<engine::Value> modifier = table.modifiers[1].sum;
    if (!dice || !modifier)
        return std::nullopt;
    return QStringLiteral("(%1) + (%2)").arg(*dice, QString::number(*modifier));
}

QList<std::optional<double>> chancesOfRows(const PendingTable& table, const dice::Term& term,
                                           engine::Value modifier, const QString& otherSide)
{
    dice::Budget budget(workForDisplay);
    std::optional<dice::Distribution> totals = dice::distributionOf(term, budget);
    for (std::size_t index = 0; totals && index < totals->entries.size(); ++index)
        totals->entries[index].value += modifier;
    if (totals && !otherSide.isEmpty()) {
        const auto other = distributionOf(otherSide, dice::Budget(workForDisplay));
        if (!other)
            return {};
        totals = table.side == 1 ? dice::combinationOf(*other, *totals, std::minus(), budget)
                                 : dice::combinationOf(*totals, *other, std::minus(), budget);
    }
    const auto coverage =
        totals ? rollCoverage(table.step, table.column.value_or(0), *totals, table.values) : std::nullopt;
    return coverage ? finalChances(table.step, *coverage) : QList<std::optional<double>>();
}

} // namespace

void TableOdds::addTo(scene::Scene& scene, const Position& position)
{
    constexpr std::size_t mostRemembered = 200;
    std::optional<scene::DiceCall>& call = scene.card.dice;
    if (!call || call->rows.empty() ||
        !FrameValues(position).valueOf(position.script->dice(position.request.site).added))
        return;
    const std::optional<PendingTable> table = pendingTableOf(position);
    if (!table)
        return;
    const std::optional<engine::Value> modifier = table->modifiers[table->side].sum;
    const std::optional<QString> otherSide = totalOfOtherSide(position, *table);
    if (!modifier || !otherSide)
        return;

    Key key{position.request.site,
            table->column.value_or(0),
            position.request.term,
            *modifier,
            *otherSide,
            {table->values.keyValueBegin(), table->values.keyValueEnd()}};
    if (key.term.givesKeptRoll())
        key.term.reading = dice::Term::Reading::Total;
    if (std::exchange(m_compiled, position.compiled) != position.compiled || m_known.size() == mostRemembered)
        m_known.clear();
    auto known = std::ranges::find_if(m_known, [&key](const auto& entry) { return entry.first == key; });
    if (known == m_known.end())
        known = m_known.insert(known, {key, chancesOfRows(*table, key.term, *modifier, *otherSide)});
    for (qsizetype index = 0; index < table->rows.size(); ++index)
        call->rows[index].chance = known->second.value(table->rows[index]);
}

} // namespace clockmaker::game
