#include "core/game/snapshot/value_restorer.h"

#include "core/base/tr.h"
#include "core/engine/answer_memory.h"
#include "core/engine/tables.h"
#include "core/game/snapshot/snapshot_format.h"
#include "core/game/snapshot/soundness.h"
#include "core/model/lookup.h"

using namespace Qt::StringLiterals;

namespace clockmaker::game {
namespace {

/// A number that is too large stays too large, for isSound() to catch, but cannot overflow before then.
engine::Value numberIn(const QJsonValue& json)
{
    return std::clamp<engine::Value>(json.toInteger(), -largestStoredNumber - 1, largestStoredNumber + 1);
}

} // namespace

ValueRestorer::ValueRestorer(Restored& restored)
    : m_position(restored.position), m_state(m_position.machine.state()), m_stranded(restored.stranded),
      m_records(m_position.symbols().tables.size())
{}

void ValueRestorer::restore(const QJsonObject& root)
{
    for (const QJsonValue text : root["texts"_L1].toArray())
        m_position.textValue(text.toString());

    QList<std::pair<int, QJsonObject>> tables;
    for (const QJsonValue each : root["tables"_L1].toArray()) {
        if (const int table = tableFor(each.toObject()); table >= 0)
            tables << std::pair(table, each.toObject());
        else
            m_stranded << Tr::tr("What %1 held is dropped.").arg(each["title"_L1].toString());
    }
    // A pair is found by its two records, and any cell may refer to any record.
    for (const bool pairs : {false, true}) {
        for (const auto& [table, stored] : std::as_const(tables)) {
            if (stored.contains("of"_L1) == pairs)
                pairs ? matchPairs(table, stored) : matchRecords(table, stored);
        }
    }
    for (const auto& [table, stored] : std::as_const(tables))
        restoreColumns(table, stored);

    for (const QJsonValue each : root["globals"_L1].toArray()) {
        const ValueSymbol* global = symbolFor(m_position.symbols().globals, each.toArray());
        if (const auto value = global ? valueOf(global->type, each[3]) : std::nullopt)
            m_state.globals[global->slot] = *value;
        else
            m_stranded << Tr::tr("The value of %1 is dropped.").arg(each[1].toString());
    }

    for (const QJsonValue each : root["answers"_L1].toArray())
        restoreAnswer(each.toArray());

    // New cards get their copies; the others go back to the piles that they were in.
    m_position.machine.buildDecks();
    for (const auto& [table, stored] : std::as_const(tables)) {
        if (m_position.symbols().tables[table].deck >= 0)
            restorePiles(table, stored["piles"_L1].toObject());
    }
}

std::optional<engine::Value> ValueRestorer::valueOf(Type type, const QJsonValue& stored)
{
    if (stored.isNull())
        return engine::none;
    if (type.kind == Type::Kind::Text)
        return m_position.textValue(stored.toString());
    if (type.kind == Type::Kind::Name) {
        const qsizetype index = m_position.symbols().lists[type.index].names.indexOf(stored.toString());
        return index < 0 ? std::nullopt : std::optional<engine::Value>(index);
    }
    if (type.kind != Type::Kind::Record)
        return numberIn(stored);
    const engine::Value record = m_records.at(type.index).value(stored.toInteger(), engine::none);
    return record == engine::none ? std::nullopt : std::optional(record);
}

const ValueSymbol* ValueRestorer::symbolFor(const QList<ValueSymbol>& symbols, const QJsonArray& stored) const
{
    const auto found = std::ranges::find(symbols, stored[0].toString(), localKey);
    return found != symbols.end() && typeKey(m_position.symbols(), found->type) == stored[2].toString()
               ? &*found
               : nullptr;
}

/// -1 if the sheet is gone, or has become another kind of sheet.
int ValueRestorer::tableFor(const QJsonObject& stored) const
{
    const Symbols& symbols = m_position.symbols();
    const int table = indexOfId(symbols.tables, idIn(stored["id"_L1]));
    if (table < 0)
        return -1;
    const std::int32_t of = m_position.layout(table).of;
    if (stored.contains("of"_L1) != (of >= 0))
        return -1;
    return (of < 0 ? ItemId{} : symbols.tables[of].id) == idIn(stored["of"_L1]) ? table : -1;
}

void ValueRestorer::matchRecords(int table, const QJsonObject& stored)
{
    const engine::Program& program = m_position.compiled->program;
    const TableSymbol& symbol = m_position.symbols().tables[table];
    QHash<ItemId, engine::Value> designed;
    for (qsizetype record = 0; record < symbol.records.size(); ++record)
        designed.insert(symbol.records[record], record);

    const QJsonArray ids = stored["records"_L1].toArray();
    const QJsonArray names = stored["names"_L1].toArray();
    const QJsonArray renamed = stored["renamed"_L1].toArray();
    const QJsonArray present = stored["present"_L1].toArray();
    for (qsizetype old = 0; old < present.size(); ++old) {
        engine::Value record = old < ids.size() ? designed.value(idIn(ids[old]), engine::none) : engine::none;
        const bool wasDeleted = old < ids.size() && record == engine::none;
        if (wasDeleted && present[old].toInt() == 1)
            m_stranded << Tr::tr("%1 is no longer in %2.").arg(names[old].toString(), symbol.title);
        // Like any removed record, a deleted one can still be read by whatever refers to it.
        if (record == engine::none && symbol.deck < 0)
            record = engine::addRecord(program, m_state, table);
        m_records[table] << record;
        if (record == engine::none)
            continue;
        if (wasDeleted || !renamed[old].isBool())
            m_state.tables[table].cell(record, engine::RecordTable::NameText) =
                valueOf({Type::Kind::Text}, names[old]).value_or(0);
        if (wasDeleted || present[old].toInt() == 0)
            engine::removeRecord(program, m_state, table, record);
    }
}

void ValueRestorer::matchPairs(int table, const QJsonObject& stored)
{
    const engine::TableLayout& layout = m_position.layout(table);
    const QJsonArray first = stored["first"_L1].toArray();
    const QJsonArray second = stored["second"_L1].toArray();
    const QJsonArray present = stored["present"_L1].toArray();
    const auto member = [&](const QJsonValue& old) {
        return valueOf({Type::Kind::Record, layout.of}, old).value_or(engine::none);
    };
    for (qsizetype old = 0; old < first.size(); ++old) {
        const engine::Value pair = engine::pairRecord(layout, member(first[old]), member(second[old]));
        m_records[table] << pair;
        if (pair != engine::none && present[old].toInt() == 0)
            m_state.tables[table].cell(pair, engine::RecordTable::Present) = 0;
    }
}

void ValueRestorer::restoreColumns(int table, const QJsonObject& stored)
{
    const TableSymbol& symbol = m_position.symbols().tables[table];
    const QList<engine::Value>& records = m_records.at(table);
    for (const QJsonValue each : stored["columns"_L1].toArray()) {
        const ValueSymbol* column = symbolFor(symbol.columns, each.toArray());
        const QJsonArray cells = each[3].toArray();
        bool dropped = false;
        for (qsizetype old = 0; old < std::min(cells.size(), records.size()); ++old) {
            const QJsonValue cell = cells[old];
            if (cell.isBool() || records[old] == engine::none)
                continue;
            if (const auto value = column ? valueOf(column->type, cell) : std::nullopt)
                m_state.tables[table].cell(records[old], column->slot) = *value;
            else
                dropped = true;
        }
        if (dropped)
            m_stranded << Tr::tr("Values of %1 in %2 are dropped.").arg(each[1].toString(), symbol.title);
    }
}

/// One that no longer fits its question is left out, and so is asked again.
void ValueRestorer::restoreAnswer(const QJsonArray& stored)
{
    const Symbols& symbols = m_position.symbols();
    const int question = indexOfId(symbols.questions, idIn(stored[0]));
    if (question < 0)
        return;
    const engine::AnswerScope scope = m_position.compiled->program.questions[question];
    const QList<Type> types = typesOf(symbols.questions[question]);
    if (scope == engine::AnswerScope::Frame || stored[1].toString() != typesKey(symbols, types))
        return;
    std::vector<engine::Value> values;
    for (const Type type : types) {
        const std::optional<engine::Value> value = valueOf(type, stored[2][std::ssize(values)]);
        if (!value)
            return;
        values.push_back(*value);
    }
    engine::rememberAnswer(scope == engine::AnswerScope::Turn ? m_state.turnAnswers : m_state.gameAnswers,
                           question, std::span(values).first(values.size() - 1), values.back());
}

void ValueRestorer::restorePiles(int table, const QJsonObject& piles)
{
    const TableSymbol& symbol = m_position.symbols().tables[table];
    const engine::DeckLayout& deck = m_position.compiled->program.decks[symbol.deck];
    const QList<engine::Value>& cards = m_records.at(table);
    for (const engine::Value card : cards) {
        if (card != engine::none)
            m_state.cards[deck.indexOf(0, card)] = 0;
    }
    for (auto stored = piles.begin(); stored != piles.end(); ++stored) {
        const qsizetype pile = symbol.piles.indexOf(stored.key());
        if (pile < 0)
            m_stranded << Tr::tr("The %1 pile of %2 is gone, so its cards go to the first.")
                              .arg(stored.key(), symbol.title);
        const QJsonArray copies = stored->toArray();
        for (qsizetype old = 0; old < std::min(copies.size(), cards.size()); ++old) {
            if (cards[old] == engine::none)
                continue;
            engine::Value& count = m_state.cards[deck.indexOf(std::max<qsizetype>(pile, 0), cards[old])];
            count = std::clamp<engine::Value>(count + numberIn(copies[old]), -1, largestStoredNumber);
        }
    }
}

} // namespace clockmaker::game
