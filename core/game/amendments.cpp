#include "core/game/amendments.h"

#include "core/base/tr.h"
#include "core/engine/piles.h"
#include "core/engine/tables.h"
#include "core/game/face_down.h"
#include "core/game/script/script.h"
#include "core/game/script/sheet_script.h"
#include "core/game/script/site_script.h"
#include "core/model/lookup.h"

namespace clockmaker::game {
namespace {

using engine::RecordTable;
using engine::Value;

class Amender {
public:
    explicit Amender(Position& position) : m_position(position), m_state(position.machine.state()) {}

    Result<QString> operator()(const SetTo& set)
    {
        const int table = set.sheet ? tableWith(set.sheet, set.record) : -1;
        if (set.sheet && table < 0)
            return missing();
        const ValueSymbol* symbol =
            findById(set.sheet ? symbols().tables[table].columns : symbols().globals, set.item);
        if (!symbol)
            return missing();
        const Result<Value> value = m_position.valueFor(*symbol, set.value);
        if (!value)
            return value.error();
        const bool wasHidden = m_position.hides(*symbol, table, set.record);
        Value& slot = set.sheet ? cells(table).cell(set.record, symbol->slot) : m_state.globals[symbol->slot];
        const Value before = std::exchange(slot, *value);
        const QString record = set.sheet ? m_position.recordName(table, set.record) : QString();
        if (wasHidden)
            return describeChange(record, symbol->title, QStringLiteral("?"),
                                  m_position.display(symbol->type, *value));
        return describeChange(m_position, record, table, *symbol, before, *value);
    }

    Result<QString> operator()(const NewRecord& added)
    {
        const int table = indexOfId(symbols().tables, added.sheet);
        if (!m_position.isPlain(table))
            return missing();
        const Value record = engine::addRecord(m_position.compiled->program, m_state, table);
        if (record == engine::none)
            return Error{Tr::tr("%1 has no room for more.").arg(symbols().tables[table].title)};
        giveName(table, record, added.name);
        return Tr::tr("%1 added to %2")
            .arg(m_position.recordName(table, record), symbols().tables[table].title);
    }

    Result<QString> operator()(const RenameRecord& renamed)
    {
        const int table = tableWith(renamed.sheet, renamed.record);
        if (!m_position.isPlain(table))
            return missing();
        if (renamed.name.trimmed().isEmpty())
            return Error{Tr::tr("A name cannot be empty.")};
        const QString before = m_position.recordName(table, renamed.record);
        giveName(table, renamed.record, renamed.name);
        return Tr::tr("%1 renamed %2").arg(before, m_position.recordName(table, renamed.record));
    }

    Result<QString> operator()(const DropRecord& dropped)
    {
        const int table = tableWith(dropped.sheet, dropped.record);
        if (!m_position.isPlain(table))
            return missing();
        engine::removeRecord(m_position.compiled->program, m_state, table, dropped.record);
        m_dropped << std::pair(table, dropped.record);
        return Tr::tr("%1 removed from %2")
            .arg(m_position.recordName(table, dropped.record), symbols().tables[table].title);
    }

    Result<QString> operator()(const ShiftCard& shift)
    {
        const int table = tableWith(shift.deck, shift.card);
        if (table < 0 || symbols().tables[table].deck < 0)
            return missing();
        const TableSymbol& symbol = symbols().tables[table];
        const engine::DeckLayout& deck = m_position.compiled->program.decks[symbol.deck];
        if (std::min(shift.from, shift.to) < 0 || std::max(shift.from, shift.to) >= deck.piles)
            return missing();
        const QString card = m_position.recordName(table, shift.card);
        bringCardTo(m_position, table, shift.card, shift.from);
        if (!engine::moveCard(m_position.compiled->program, m_state, symbol.deck, shift.card, shift.from,
                              shift.to))
            return Error{Tr::tr("There is no %1 in the %2 pile.").arg(card, symbol.piles[shift.from])};
        return Tr::tr("%1 moved to the %2 pile").arg(card, symbol.piles[shift.to]);
    }

    Result<QString> operator()(const PlaceRecord& placed)
    {
        const int table = tableWith(placed.sheet, placed.record);
        if (table < 0 || !m_position.layout(table).isOrdered)
            return missing();
        if (const qsizetype places = m_position.records(table).size();
            placed.place < 1 || placed.place > places)
            return Error{Tr::tr("The places run from 1 to %1.").arg(places)};
        const Value before = engine::placeOf(cells(table), placed.record);
        engine::moveRecord(cells(table), placed.record, placed.place);
        //: A record's position in a row or on a track.
        return describeChange(m_position.recordName(table, placed.record), Tr::tr("Place"),
                              QString::number(before), QString::number(placed.place));
    }

    /// The checks that are possible only after all the amendments.
    Failure checkNamesAndReferences() const
    {
        for (const auto& [table, record] : m_named) {
            const QString name = m_position.recordName(table, record);
            for (const Value other : m_position.records(table)) {
                if (other != record &&
                    m_position.recordName(table, other).compare(name, Qt::CaseInsensitive) == 0)
                    return Error{Tr::tr("The name “%1” is already taken in %2.")
                                     .arg(name, symbols().tables[table].title)};
            }
        }
        for (const auto& [table, record] : m_dropped) {
            if (const QString referrer = referrerTo(table, record); !referrer.isEmpty())
                return Error{Tr::tr("%1 cannot be removed while %2 refers to it.")
                                 .arg(m_position.recordName(table, record), referrer)};
        }
        return {};
    }

private:
    static Error missing() { return {Tr::tr("That is not part of this game.")}; }
    const Symbols& symbols() const { return m_position.symbols(); }
    RecordTable& cells(int table) const { return m_state.tables[table]; }

    /// The index of a sheet or deck, or -1 unless it has this record.
    int tableWith(ItemId sheet, Value record) const
    {
        const int table = indexOfId(symbols().tables, sheet);
        return table >= 0 && m_position.hasRecord(table, record) ? table : -1;
    }

    void giveName(int table, Value record, const QString& name)
    {
        cells(table).cell(record, RecordTable::NameText) = m_position.textValue(name.simplified());
        m_named << std::pair(table, record);
    }

    QString referrerTo(int table, Value record) const
    {
        const Type type{Type::Kind::Record, table};
        const QString unnamed = Tr::tr("a hidden value");
        for (const ValueSymbol& global : symbols().globals) {
            if (global.type == type && m_position.valueOf(global) == record)
                return m_position.hides(global) ? unnamed : global.title;
        }
        for (int other = 0; other < symbols().tables.size(); ++other) {
            for (const ValueSymbol& column : symbols().tables[other].columns) {
                if (column.type != type)
                    continue;
                for (const Value each : m_position.records(other)) {
                    if (m_position.valueOf(column, other, each) == record)
                        return m_position.hides(column, other, each)
                                   ? unnamed
                                   : Tr::tr("%1 (%2)").arg(m_position.recordName(other, each), column.title);
                }
            }
        }
        return {};
    }

    Position& m_position;
    engine::State& m_state;
    QList<std::pair<int, Value>> m_named;
    QList<std::pair<int, Value>> m_dropped;
};

/// A record that the rules themselves left invalid must not block other corrections.
Failure checkValidity(const Position& before, const Position& after)
{
    QList<ValidityCheck> checks;
    for (int table = 0; table < after.design().sheets.size(); ++table)
        checks << after.script->sheet(table).checks;
    const QList<InvalidRecord> invalid = findInvalidRecords(after.words(), checks);
    if (invalid.isEmpty())
        return {};
    const QList<InvalidRecord> known = findInvalidRecords(before.words(), checks);
    for (const InvalidRecord& each : invalid) {
        if (std::ranges::find(known, each.message, &InvalidRecord::message) == known.end())
            return Error{each.message};
    }
    return {};
}

} // namespace

Result<QStringList> amend(Position& position, const QList<Amendment>& amendments)
{
    if (amendments.isEmpty())
        return QStringList{};
    Position amended = position;
    Amender amender(amended);
    QStringList changes;
    for (const Amendment& amendment : amendments) {
        const Result<QString> change = std::visit(amender, amendment);
        if (!change)
            return change.error();
        changes << *change;
    }
    if (const Failure failure = amender.checkNamesAndReferences())
        return *failure;
    if (const Failure failure = checkValidity(position, amended))
        return *failure;
    position = std::move(amended);
    return changes;
}

QString describeChange(const QString& record, const QString& title, const QString& before,
                       const QString& after)
{
    // Words would run on from the title: "The bombsight is broken no → yes".
    const bool isWords = !before.isEmpty() && before.front().isLetter();
    if (record.isEmpty())
        return (isWords ? Tr::tr("%1: %2 → %3") : Tr::tr("%1 %2 → %3")).arg(title, before, after);
    return (isWords ? Tr::tr("%1: %2 (%3 → %4)") : Tr::tr("%1: %2 %3 → %4"))
        .arg(record, title, before, after);
}

QString describeChange(const Position& position, const QString& record, int table, const ValueSymbol& symbol,
                       engine::Value before, engine::Value after)
{
    if (symbol.type != yesNoType || before == after || before == engine::none || after == engine::none)
        return describeChange(record, symbol.title, position.display(symbol.type, before),
                              position.display(symbol.type, after));
    const YesNoScript& words = position.script->yesNo(table, symbol);
    const QString& said = after == 1 ? words.becameYes : words.becameNo;
    return record.isEmpty() ? said : Tr::tr("%1: %2").arg(record, said);
}

} // namespace clockmaker::game
