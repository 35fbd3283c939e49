#include "core/render/print/chart/content/record_boxes.h"

#include "core/base/tr.h"
#include "core/model/hidden_values.h"
#include "core/model/lookup.h"
#include "core/render/print/chart/content/joined_words.h"

namespace clockmaker::print {
namespace {

constexpr qsizetype mostRecordsInGrid = 16;
constexpr qsizetype mostColumnsInGrid = 6;

/// What the boxes say, as words with a space on either side.
struct SpokenWords {
    QString generated = QStringLiteral(" ");
    QString all = generated;
};

SpokenWords spokenIn(BoxList& boxes)
{
    SpokenWords spoken;
    const auto add = [&spoken](const ChartWords& words) {
        const QString said = wordsIn(withoutStyle(words.text) + u' ' + withoutStyle(words.footnote)).join(u' ') + u' ';
        spoken.all += said;
        if (!words.isOwn)
            spoken.generated += said;
    };
    for (int index = 0; index < boxes.size(); ++index) {
        const ChartBox& box = boxes[index];
        for (const ChartWords* words : {&box.title, &box.badge, &box.lead, &box.foot})
            add(*words);
        for (const ChartLine& line : box.lines) {
            add(line.when);
            add(line.result);
        }
    }
    return spoken;
}

/// By its name, or by the last word of its title, which a condition keeps: "that has a base".
bool speaksOf(const QString& spoken, const Variable& column)
{
    const QStringList title = wordsIn(displayName(column));
    return spoken.contains(u' ' + wordsIn(column.name).join(u' ') + u' ') ||
           (!title.isEmpty() && spoken.contains(u' ' + title.last() + u' '));
}

class RecordGrids {
public:
    RecordGrids(BoxList& boxes, const QHash<ItemId, int>& used)
        : m_boxes(boxes), m_printed(boxes.printed()), m_used(used),
          m_opening(m_printed.position().compiled, m_printed.position().revision)
    {}

    /// Returns false if it is needed, and is too large.
    bool add(const Item& part, int table, const QList<Variable>& columns, const QList<Record>& records,
             const QString& spoken, bool isList)
    {
        QList<Variable> needed = columns;
        needed.removeIf([&](const Variable& column) {
            return !m_used.contains(column.id) || column.paper->isLeftOut || canBeHidden(column) ||
                   !speaksOf(spoken, column);
        });
        if (part.paper->isLeftOut || needed.isEmpty() || records.isEmpty())
            return true;
        const TableSymbol& symbol = m_opening.symbols().tables[table];
        if (!isList || records.size() > mostRecordsInGrid || symbol.records.size() != records.size())
            return false;

        ChartBox box{.key = {{.item = part.id}},
                     .kind = kindOf<SayRule>,
                     .title = wordsOf(part, Paper::Slot::Title, displayName(part))};
        for (const Record& record : records) {
            const bool hasCopies = record.copies.text.toInt() > 1;
            box.lines << ChartLine{
                .when = {plainWords(hasCopies ? QStringLiteral("%1 ×%2").arg(record.name, record.copies.text) : record.name)}};
        }
        bool changes = false;
        for (const Variable& column : std::as_const(needed)) {
            const ValueSymbol* value = findById(symbol.columns, column.id);
            if (value && addColumn(box, *value, table)) {
                box.columns << withoutStyle(wordsOf(column, Paper::Slot::Title, displayName(column)).text);
                changes = changes || value->isChanged;
            }
        }
        if (box.columns.size() > mostColumnsInGrid)
            return false;
        box.badge = wordsOf(part, Paper::Slot::Dice, changes ? Tr::tr("At the start") : QString());
        if (!box.columns.isEmpty())
            m_boxes.add(box, part.paper->places);
        return true;
    }

private:
    ChartWords wordsOf(const Item& part, Paper::Slot slot, const QString& generated) const
    {
        return wordsFor(m_printed, *part.paper, {{{.item = part.id}}, slot}, plainWords(generated));
    }

    /// Adds nothing, and returns false, if every cell is zero, no or none.
    bool addColumn(ChartBox& box, const ValueSymbol& column, int table) const
    {
        QStringList cells;
        const QString nothing = QStringLiteral("–");
        for (engine::Value record = 0; record < box.lines.size(); ++record) {
            const engine::Value value = m_opening.valueOf(column, table, record);
            const bool isNought = value == 0 && (column.type.kind == Type::Kind::Number || column.type.kind == Type::Kind::YesNo);
            const QString shown = value == engine::none || isNought ? QString() : m_opening.display(column.type, value);
            cells << (shown.isEmpty() ? nothing : shown);
        }
        if (cells.count(nothing) == cells.size())
            return false;
        for (ChartLine& line : box.lines)
            line.cells << cells.takeFirst();
        return true;
    }

    BoxList& m_boxes;
    const PrintedDesign& m_printed;
    const QHash<ItemId, int>& m_used;
    game::Position m_opening;
};

} // namespace

QStringList addRecordBoxes(BoxList& boxes, const QHash<ItemId, int>& used)
{
    const Design& design = boxes.printed().design();
    if (design.sheets.isEmpty() && design.decks.isEmpty())
        return {};
    const SpokenWords spoken = spokenIn(boxes);
    // Cards, and the chart of one flow, are used beside other things that are printed. A designer who has
    // written their words knows what the player has to hand.
    const QString& ofSheets = boxes.printed().isWholeDesign() ? spoken.all : spoken.generated;
    RecordGrids grids(boxes, used);
    QStringList tooLarge;
    int table = 0;
    for (const Sheet& sheet : design.sheets) {
        if (sheet.kind != Sheet::Kind::Links &&
            !grids.add(sheet, table, sheet.columns, sheet.records, ofSheets, sheet.kind == Sheet::Kind::Plain))
            tooLarge << displayName(sheet);
        ++table;
    }
    for (const Deck& deck : design.decks) {
        if (!grids.add(deck, table++, deck.columns, deck.cards, spoken.generated, true))
            tooLarge << displayName(deck);
    }
    return tooLarge;
}

} // namespace clockmaker::print
