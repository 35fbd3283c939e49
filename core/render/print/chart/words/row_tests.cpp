#include "core/render/print/chart/words/row_tests.h"

#include "core/analysis/shown_chances.h"
#include "core/base/tr.h"
#include "core/expression/text_template.h"
#include "core/render/print/chart/words/brief_condition.h"
#include "core/render/print/chart/words/brief_text.h"
#include "core/render/print/chart/words/constant_folding.h"

namespace clockmaker::print {
namespace {

/// The faces, with the ends of the table left open if a roll beyond them takes the nearest row.
QList<Faces> facesInColumn(const Step& step, const RollRule& roll, qsizetype column)
{
    QList<Faces> faces;
    QList<QList<FaceRange>> ranges;
    FaceRange whole{std::numeric_limits<std::int64_t>::max(), std::numeric_limits<std::int64_t>::min()};
    for (const Row& row : step.rows) {
        faces << row.faces.value(column);
        ranges << facesOf(roll, row, column).value_or(QList<FaceRange>(1));
        for (const FaceRange& range : std::as_const(ranges.last())) {
            whole.low = std::min(whole.low, range.low);
            whole.high = whole.high && range.high ? std::max(whole.high, range.high) : std::nullopt;
        }
    }
    for (qsizetype i = 0; roll.offTable == RollRule::OffTable::EndRow && i < faces.size(); ++i) {
        QList<FaceRange> opened = ranges[i];
        for (FaceRange& range : opened) {
            range.low = range.low == whole.low ? std::nullopt : range.low;
            range.high = range.high == whole.high ? std::nullopt : range.high;
        }
        if (opened != ranges[i])
            faces[i] = facesFrom(opened);
    }
    return faces;
}

QString withOdds(const QString& words, std::optional<double> chance)
{
    return chance && !words.isEmpty() ? Tr::tr("%1 (%2)").arg(words, chanceLabel(*chance)) : words;
}

QList<std::optional<double>> oddsOfRows(const KnownValues& known, const Step& step, qsizetype column)
{
    if (!known.printedDesign().settings().odds)
        return {};
    return shownChances(known.words().inRowsOf(step).scope(), step, column).rows;
}

QList<RowTest> testsByFaces(const KnownValues& known, const Step& step, const RollRule& roll)
{
    const Wording words = known.words().inRowsOf(step);
    const std::optional<qsizetype> only = knownColumn(words, roll);
    QList<RowTest> tests;
    for (const Row& row : step.rows)
        tests << RowTest{.row = &row, .label = filledText(words, {row.label})};
    for (qsizetype column = only.value_or(0); column < (only ? *only + 1 : roll.columns.size()); ++column) {
        const QList<Faces> faces = facesInColumn(step, roll, column);
        const QList<std::optional<double>> odds = oddsOfRows(known, step, column);
        for (qsizetype i = 0; i < tests.size(); ++i) {
            const QString said =
                faces[i].isEmpty() ? QString() : withOdds(words.faces(roll, faces[i]), odds.value(i));
            if (only)
                tests[i].words = inPlain(capitalised(said));
            else
                tests[i].cells << said;
        }
    }
    tests.removeIf([&](const RowTest& test) {
        const bool isOff = only && test.words.isEmpty() && !known.printedDesign().isJumpedTo(test.row->id);
        return isOff || test.row->paper->isLeftOut;
    });
    return tests;
}

QList<RowTest> testsByChoice(const KnownValues& known, const Step& step, const ChooseRule& choose)
{
    const Wording words = known.words().inRowsOf(step);
    const bool isWeighted = BriefCondition(words, choose.playerDecides).truth() != true;
    const QList<std::optional<double>> odds =
        isWeighted ? oddsOfRows(known, step, 0) : QList<std::optional<double>>();
    QList<RowTest> tests;
    for (qsizetype i = 0; i < step.rows.size(); ++i) {
        const Row& row = step.rows[i];
        const BriefCondition condition(words, row.when);
        if (row.paper->isLeftOut || (condition.truth() == false && !known.printedDesign().isJumpedTo(row.id)))
            continue;
        QString said = filledText(words, {row.label});
        const QString only =
            condition.truth() == true ? QString() : Tr::tr("only %1").arg(condition.proviso());
        const bool isLong = !said.isEmpty() && wordCount(said + only) > longestCondition;
        if (!only.isEmpty() && !isLong)
            said = said.isEmpty() ? capitalised(only) : Tr::tr("%1 (%2)").arg(said, only);
        if (isWeighted && !row.weight.isEmpty())
            said += u' ' + Tr::tr("(weight %1)").arg(words.value(row.weight));
        tests << RowTest{.row = &row,
                         .words = inPlain(withOdds(said.trimmed(), odds.value(i))),
                         .footnote = asFootnote({isLong ? only : QString(), condition.explanation()})};
    }
    return tests;
}

} // namespace

RollRule withSidesFilled(const Wording& words, RollRule roll)
{
    roll.side = literalText(filledText(words, roll.side));
    if (roll.against)
        roll.against->name = literalText(filledText(words, roll.against->name));
    return roll;
}

std::optional<qsizetype> knownColumn(const Wording& words, const RollRule& roll)
{
    if (roll.columns.isEmpty())
        return 0;
    const Resolved value = words.resolve(roll.column.text);
    if (!value || !isConstant(*value))
        return {};
    const qsizetype column = roll.columns.indexOf(
        Literal{value->type == numberType ? QString::number(value->number) : value->name});
    return column < 0 ? std::nullopt : std::optional(column);
}

QList<RowTest> rowTestsOf(const KnownValues& known, const Step& step)
{
    if (const auto* roll = std::get_if<RollRule>(&step.rule))
        return testsByFaces(known, step, withSidesFilled(known.words().inStep(step.id), *roll));
    if (const auto* choose = std::get_if<ChooseRule>(&step.rule))
        return testsByChoice(known, step, *choose);
    if (kindInfo(step.kind()).testsRows())
        return testsFromTheTop(known, step);
    QList<RowTest> tests;
    for (const Row& row : step.rows)
        tests << RowTest{
            .row = &row, .label = filledText(known.words().inRowsOf(step), {row.label}), .isCertain = true};
    return tests;
}

} // namespace clockmaker::print
