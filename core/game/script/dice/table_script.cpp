#include "core/game/script/dice/table_script.h"

#include "core/analysis/name_substitution.h"
#include "core/base/tr.h"
#include "core/expression/text_template.h"
#include "core/game/script/dice/purposes.h"
#include "core/game/script/dice/throws.h"
#include "core/wording/expression_phraser.h"

namespace clockmaker::game {
namespace {

QString nameOfModifier(const Wording& words, const Modifier& modifier)
{
    if (!modifier.label.isEmpty())
        return modifier.label;
    QString name = words.expression(modifier.when);
    if (const Resolved amount = words.resolve(modifier.amount.text); name.isEmpty() && amount) {
        const Syntax* taken = negatedPart(*amount);
        const Syntax* counted = taken ? taken : &*amount;
        // "damage / 4" is still for the damage.
        if (counted->is(Syntax::Operator::Multiply) || counted->is(Syntax::Operator::Divide))
            counted = counted->operands.front().refers.part ? &counted->operands.front()
                                                            : &counted->operands.back();
        if (counted->refers.part)
            name = words.meaningOf(*counted).words;
    }
    return name.contains(u'(') ? QString() : capitalised(name);
}

TableScript::Side sideScriptOf(const FrameQueries& queries, const Wording& words, const RollRule& rule,
                               int index)
{
    const OpposingSide own = index == 0 ? OpposingSide{rule.side, rule.dice, rule.modifiers}
                                        : rule.against.value_or(OpposingSide{});
    TableScript::Side side;
    if (rule.against)
        side.name =
            queries.text(words, own.name.isEmpty() ? literalText(words.sideName(rule, index)) : own.name);
    side.modifiers.reserve(static_cast<std::size_t>(own.modifiers.size()));
    for (const Modifier& modifier : own.modifiers) {
        const bool isConditional = !modifier.when.isEmpty();
        side.modifiers.push_back(
            {nameOfModifier(words, modifier), isConditional,
             isConditional ? queries.query(words.scope(), modifier.when.text) : std::nullopt,
             queries.query(words.scope(), modifier.amount.text)});
    }
    return side;
}

/// The row's own words, or else what it gives, does or leads to.
Text captionOfRow(const Wording& words, const Step& step, const Row& row)
{
    if (!row.label.isEmpty() || !row.text.isEmpty())
        return row.label.isEmpty() ? row.text : Text{row.label};
    const bool givesValue = !step.gives.isEmpty() && !row.value.isEmpty();
    if (!givesValue && !row.effects.isEmpty())
        return {capitalised(effectPurpose(words, row.effects.first()).words.text)};
    const QString caption = words.rowCaption(step, row);
    const QList<Jump> jumps = allJumps(effectiveExit(step, row));
    if (!caption.isEmpty() || jumps.isEmpty())
        return literalText(caption);
    const QString title = titleOfTarget(words, jumps.first().to);
    return literalText(title.isEmpty() ? capitalised(words.jump({.to = jumps.first().to})) : title);
}

TableScript::Cell cellScriptOf(const Wording& words, const RollRule& rule, const Row& row, qsizetype column)
{
    const Faces faces = row.faces.value(column);
    TableScript::Cell cell;
    cell.pattern = facePatternOf(rule, row, column).value_or(FacePattern{});
    for (const Span& span : std::as_const(cell.pattern.values))
        cell.values << faces.text.mid(span.start, span.length);
    if (!faces.isEmpty())
        cell.label = words.faces(RollRule{}, faces);
    return cell;
}

} // namespace

TableScript tableScriptOf(const FrameQueries& queries, const Wording& words, const Step& step,
                          const RollRule& rule)
{
    TableScript table;
    table.sides = {sideScriptOf(queries, words, rule, 0), sideScriptOf(queries, words, rule, 1)};
    if (!rule.column.isEmpty())
        table.column = queries.query(words.scope(), rule.column.text);

    const Wording inRows = words.inRowsOf(step);
    QStringList changing{rule.as.text, step.gives.text};
    changing.removeAll(QString());
    const qsizetype columns = rule.column.isEmpty() ? 1 : rule.columns.size();
    table.rows.reserve(static_cast<std::size_t>(step.rows.size()));
    for (const Row& row : step.rows) {
        TableScript::Row& line = table.rows.emplace_back();
        line.caption = queries.text(inRows, captionOfRow(inRows, step, row), changing);
        line.cells.reserve(static_cast<std::size_t>(columns));
        for (qsizetype column = 0; column < columns; ++column)
            line.cells.push_back(cellScriptOf(words, rule, row, column));
    }

    const auto addValue = [&](const QString& source) {
        if (std::optional<FrameQuery> query = queries.query(words.scope(), source))
            table.values.emplace(source, std::move(*query));
    };
    for (const QString& value : faceValuesOf(step))
        addValue(value);
    if (rule.against) {
        withoutNames(words.scope(), rule.against->dice.text, [&](const Syntax&, const QString& written) {
            addValue(written);
            return std::optional<std::int64_t>(1);
        });
    } else if (const Resolved dice = words.scope().resolve(rule.dice.text)) {
        table.countsPasses = countsPassingDice(words.scope(), *dice);
        const bool isScaled = anyPart(*dice, [](const Syntax& part) {
            return part.is(Syntax::Operator::Multiply) || part.is(Syntax::Operator::Divide);
        });
        if (isScaled && words.isFigures(rule.dice)) {
            //: %1 is some dice with what is done to them: "D6 × 10".
            table.reading = Tr::tr("The table goes by %1.").arg(words.value(rule.dice));
        }
    }
    return table;
}

} // namespace clockmaker::game
