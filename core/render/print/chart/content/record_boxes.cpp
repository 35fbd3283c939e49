#include "core/render/print/chart/content/record_boxes.h"

#include "core/base/tr.h"
#include "core/model/hidden_values.h"
#include "core/model/lookup.h"
#include "core/render/print/chart/content/joined_words.h"

namespace clockmaker::print {
namespace {

constexpr qsizetype mostRecordsInGrid = 16;
constexpr qsizetype mostColumnsInGrid = 6;

struct SpokenWords {
    QString words = QStringLiteral(" "); ///< Each has a space on either side.
    qsizetype ownLength = 0;             ///< How much of that the designer wrote for paper.

    bool areMostlyOwn() const { return 2 * ownLength > words.size(); }
};

SpokenWords spokenIn(BoxList& boxes)
{
    SpokenWords spoken;
    const auto add = [&spoken](const ChartWords& words) {
        for (const QString& word : wordsIn(withoutStyle(words.text) + u' ' + withoutStyle(words.footnote))) {
            spoken.words += word + u' ';
            spoken.ownLength += words.isOwn ? word.size() + 1 : 0;
        }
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
        const TableSymbol& symbol = m_opening.symbols().tables[table];
        // One flow is played in the middle of a game, when how things stood at first is no help.
        if (!m_printed.isWholeDesign()) {
            needed.removeIf([&symbol](const Variable& column) {
                const ValueSymbol* value = findById(symbol.columns, column.id);
                return !value || value->isChanged;
            });
        }
        if (part.paper->isLeftOut || needed.isEmpty() || records.isEmpty())
            return true;
        if (!isList || records.size() > mostRecordsInGrid || symbol.records.size() != records.size())
            return false;

        ChartBox box{.key = {{.item = part.id}},
                     .kind = kindOf<SayRule>,
                     .title = wordsOf(part, Paper::Slot::Title, displayName(part))};
        for (const Record& record : records) {
            const bool hasCopies = record.copies.text.toInt() > 1;
            box.lines << ChartLine{
                .when = {plainWords(hasCopies ? QStringLiteral("%1 ×%2").arg(record.name, record.copies.text)
                                              : record.name)}};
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
        bool saysAnything = false;
        for (engine::Value record = 0; record < box.lines.size(); ++record) {
            const engine::Value value = m_opening.valueOf(column, table, record);
            const bool isBlank =
                value == engine::none || (value == 0 && column.type.kind == Type::Kind::YesNo);
            const QString shown = isBlank ? QString() : m_opening.display(column.type, value);
            saysAnything = saysAnything || (!shown.isEmpty() && shown != u"0");
            cells << (shown.isEmpty() ? QStringLiteral("–") : shown);
        }
        if (!saysAnything)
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
    const QString ofDecks = spoken.areMostlyOwn() ? QString() : spoken.words;
    const QString& ofSheets = boxes.printed().isWholeDesign() ? spoken.words : ofDecks;
    RecordGrids grids(boxes, used);
    QStringList tooLarge;
    int table = 0;
    for (const Sheet& sheet : design.sheets) {
        if (sheet.kind != Sheet::Kind::Links && !grids.add(sheet, table, sheet.columns, sheet.records,
                                                           ofSheets, sheet.kind == Sheet::Kind::Plain))
            tooLarge << displayName(sheet);
        ++table;
    }
    for (const Deck& deck : design.decks) {
        if (!grids.add(deck, table++, deck.columns, deck.cards, ofDecks, true))
            tooLarge << displayName(deck);
    }
    return tooLarge;
}

} // namespace clockmaker::print
