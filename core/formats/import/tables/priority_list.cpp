#include "core/formats/import/tables/table_shapes.h"
#include "core/formats/import/text/dice_words.h"
#include "core/formats/import/text/prose.h"

namespace clockmaker::importing {
namespace {

/// What a row asks. Empty if it always applies.
QString testIn(const QString& words)
{
    static const QRegularExpression test = anyCase(
        R"(^\W{0,3}+(?:(?<asked>(?!wh|how\b)[^?.]{3,200})\?[^\p{L}]{1,9}\p{L}|if (?<test>[^,:.]{3,200})[,:] ))");
    const QRegularExpressionMatch match = test.match(words);
    return match.captured(u"asked").trimmed() + match.captured(u"test");
}

bool isNumberedInOrder(const ImportedTable& table)
{
    for (qsizetype index = 0; index < table.rows.size(); ++index) {
        if (table.rows[index].cells.first().toInt() != index + 1)
            return false;
    }
    return table.width() == 2;
}

} // namespace

bool isPriorityList(const ImportedTable& table)
{
    if ((table.width() > 1 && !isNumberedInOrder(table)) || headsRolls(table.header.first()) ||
        !diceNamedIn(table.title + u' ' + table.header.first() + u' ' + table.note.right(200)).isEmpty())
        return false;
    const auto tests = std::ranges::count_if(
        table.rows, [](const GridLine& row) { return !testIn(row.cells.last()).isEmpty(); });
    return tests > 1 && tests * 3 >= table.rows.size() * 2;
}

void addPriorityList(const ImportedTable& table, Draft& draft)
{
    static const QRegularExpression question(R"(^[^?]*+\?(?:[\s:→]|[-–—=]>|[-–—]\s)*+)");
    Step step{.label = "1", .title = table.title, .rule = CheckRule{}, .exit = {.end = true}};
    for (const GridLine& source : table.rows) {
        const QString& words = source.cells.last();
        const QString test = testIn(words);
        // The row's test asks the question, so the row keeps only the text after it.
        const bool asks = !test.isEmpty() && words.contains(test + u'?');
        const QString order = asks ? QString(words).remove(question) : words;
        Row row{.label = captionOf(order), .text = liveText(order)};
        if (!test.isEmpty())
            row.when = {draft.question(test).text};
        step.rows << row;
    }
    draft.addFlow({.title = table.title, .note = table.note, .steps = {{step, table.line}}, .isTable = true});
}

} // namespace clockmaker::importing
