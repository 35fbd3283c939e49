#include "core/game/scene/dice/table_words.h"

#include "core/base/sentences.h"
#include "core/base/tr.h"
#include "core/game/narration/passage.h"
#include "core/steps/dice_words.h"

namespace clockmaker::game {
namespace {

/// Nothing while one of its values is unknown. Ranges that cover nothing are left out.
std::optional<QList<FaceRange>> rangesOfCell(const TableScript::Cell& cell, const FaceValues& values)
{
    QList<std::int64_t> numbers;
    for (const QString& value : cell.values) {
        if (!values.contains(value))
            return std::nullopt;
        numbers << values.value(value);
    }
    QList<FaceRange> ranges = cell.pattern.with(numbers);
    ranges.removeIf(
        [](const FaceRange& range) { return range.low && range.high && *range.low > *range.high; });
    return ranges;
}

QString facesOfCell(const PendingTable& table, const TableScript::Cell& cell, const QStringList& sides)
{
    const std::optional<QList<FaceRange>> ranges = rangesOfCell(cell, table.values);
    QString label = cell.label;
    if (ranges && !cell.values.isEmpty())
        label = ranges->isEmpty() ? QStringLiteral("–") : rangesLabel(*ranges);
    if (ranges && (ranges->isEmpty() || ranges->contains(FaceRange{})))
        return label;
    if (table.script.countsPasses)
        return passesLabel(label, table.rule.passing);
    const bool isOneMargin = table.rule.against && ranges && ranges->size() == 1;
    const QString margin = isOneMargin ? marginWords(ranges->first(), sides[0], sides[1]) : QString();
    return margin.isEmpty() ? label : margin;
}

QString netAmountSentence(engine::Value sum, bool isTotal)
{
    if (sum == 0) {
        //: Follows some modifiers whose sum is zero.
        return Tr::tr("they cancel out.");
    }
    const QString added = isTotal ? Tr::tr("%1 is added to the total.") : Tr::tr("%1 is added to the roll.");
    const QString taken =
        isTotal ? Tr::tr("%1 is taken off the total.") : Tr::tr("%1 is taken off the roll.");
    return (sum > 0 ? added : taken).arg(std::abs(sum));
}

} // namespace

QString nameOfSide(const FrameValues& frame, const PendingTable& table, std::size_t side)
{
    return capitalised(frame.filledIn(table.script.sides[side].name));
}

std::vector<scene::RollRow> rollRowsOf(const FrameValues& frame, const PendingTable& table)
{
    const QStringList sides{nameOfSide(frame, table, 0), nameOfSide(frame, table, 1)};
    std::vector<scene::RollRow> rows;
    rows.reserve(static_cast<std::size_t>(table.rows.size()));
    for (const qsizetype index : table.rows) {
        const TableScript::Row& row = table.script.rows[index];
        rows.push_back({facesOfCell(table, row.cells[table.column.value_or(0)], sides).toStdString(),
                        frame.filledIn(row.caption).simplified().toStdString(), std::nullopt});
    }
    return rows;
}

QString modifierSentence(const PendingTable::Modifiers& modifiers, bool isTotal)
{
    if (modifiers.applied.isEmpty())
        return {};
    const bool isAlone = modifiers.applied.size() == 1 && modifiers.sum;
    QStringList names;
    for (const auto& [name, amount] : modifiers.applied) {
        // "The fuel is less than 20 +1" would read as a sum.
        const bool endsInFigure = !name.isEmpty() && name.back().isDigit();
        const QString pattern =
            endsInFigure ? Tr::tr("%1 (%2)") : Tr::tr("%1 %2", "a modifier and its amount");
        names << (isAlone ? name : pattern.arg(name, signedNumber(amount)).trimmed());
    }
    const QString listed = names.join(QStringLiteral(", "));
    if (!modifiers.sum) {
        //: %1 is the modifiers of a roll that are known before it: "Cover +2".
        return Tr::tr("%1, and perhaps more.").arg(listed);
    }
    const QString net = netAmountSentence(*modifiers.sum, isTotal);
    return listed.isEmpty() ? net : Tr::tr("%1: %2").arg(listed, net);
}

} // namespace clockmaker::game
