#include "core/game/snapshot/value_restorer.h"

#include "core/base/tr.h"
#include "core/compile/pending_values.h"
#include "core/engine/answer_memory.h"
#include "core/engine/pending.h"
#include "core/engine/piles.h"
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

QString wordsIn(const QJsonValue& text)
{
    return (text.isArray() ? text[0] : text).toString();
}

} // namespace

ValueRestorer::ValueRestorer(Restored& restored)
    : m_position(restored.position), m_state(m_position.machine.state()), m_stranded(restored.stranded),
      m_records(m_position.symbols().tables.size())
{}

void ValueRestorer::restore(const QJsonObject& root, bool sameProgram)
{
    for (const QJsonValue text : root["texts"_L1].toArray())
        m_position.textValue(text.toString());
    if (sameProgram)
        restoreMadeTexts(root["made"_L1].toArray());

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
    for (const auto& [table, stored] : std::as_const(tables)) {
        restoreColumns(table, stored);
        restoreOrder(table, stored["order"_L1].toArray());
    }

    for (const QJsonValue each : root["globals"_L1].toArray()) {
        const ValueSymbol* global = symbolFor(m_position.symbols().globals, each.toArray());
        if (const auto value = global ? valueOf(global->type, each[3]) : std::nullopt)
            m_state.globals[global->slot] = *value;
        else
            m_stranded << Tr::tr("The value of %1 is dropped.").arg(each[1].toString());
    }

    for (const QJsonValue each : root["triggers"_L1].toArray()) {
        if (const ValueSymbol* trigger = findById(m_position.symbols().triggers, idIn(each[0])))
            m_state.globals[trigger->slot] = each[1].isNull() ? engine::none : numberIn(each[1]);
    }
    for (const QJsonValue each : root["pending"_L1].toArray())
        restorePending(each.toArray());
    for (const QJsonValue each : root["answers"_L1].toArray())
        restoreAnswer(each.toArray());

    // New cards get their copies; the others go back to the piles that they were in.
    m_position.machine.buildDecks();
    for (const auto& [table, stored] : std::as_const(tables)) {
        if (m_position.symbols().tables[table].deck < 0)
            continue;
        restorePiles(table, stored["piles"_L1].toObject());
        restoreStackedCards(table, stored["stacked"_L1].toArray());
    }
}

std::optional<engine::Value> ValueRestorer::valueOf(Type type, const QJsonValue& stored)
{
    if (stored.isNull())
        return engine::none;
    if (type.kind == Type::Kind::Text) {
        // Under another program, a made name becomes a text like any that the player has typed.
        const engine::Value made = numberIn(stored[1]) - engine::firstMadeText;
        return made >= 0 && made < std::ssize(m_state.madeTexts) ? engine::firstMadeText + made
                                                                 : m_position.textValue(wordsIn(stored));
    }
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

/// It stops at one that does not fit its pattern.
void ValueRestorer::restoreMadeTexts(const QJsonArray& stored)
{
    const QList<TextPattern>& patterns = m_position.symbols().patterns;
    for (const QJsonValue each : stored) {
        std::vector<engine::Value> text;
        for (const QJsonValue value : each.toArray())
            text.push_back(value.isNull() ? engine::none : numberIn(value));
        if (text.empty() || text.front() < 0 || text.front() >= patterns.size())
            return;
        const QList<Type>& types = patterns[text.front()].types;
        if (std::ssize(text) != 1 + types.size() + std::ranges::count(types, Type::Kind::Record, &Type::kind))
            return;
        m_state.madeTexts.push_back(std::move(text));
    }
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
            m_stranded << Tr::tr("%1 is no longer in %2.").arg(wordsIn(names[old]), symbol.title);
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

/// Records that are new in the design go last.
void ValueRestorer::restoreOrder(int table, const QJsonArray& stored)
{
    std::vector<engine::Value>& order = m_state.tables[table].order;
    if (order.empty())
        return;
    std::vector<qsizetype> positions(order.size(), stored.size());
    for (qsizetype position = 0; position < stored.size(); ++position) {
        if (const engine::Value record = m_records.at(table).value(stored[position].toInteger(-1), -1);
            record >= 0)
            positions[record] = position;
    }
    std::ranges::stable_sort(order, {}, [&positions](engine::Value record) { return positions[record]; });
}

void ValueRestorer::restorePending(const QJsonArray& stored)
{
    const Symbols& symbols = m_position.symbols();
    const engine::Program& program = m_position.compiled->program;
    const int table = indexOfId(symbols.tables, idIn(stored[4]));
    const ValueSymbol* symbol =
        symbolFor(table < 0 ? symbols.globals : symbols.tables[table].columns, stored);
    const int deferred = symbol ? findDeferred(program, table, symbol->slot) : -1;
    const engine::Value record =
        table < 0 ? engine::none : valueOf(recordType(table), stored[5]).value_or(engine::none);
    const bool isSet = stored[6].toBool();
    if (deferred >= 0 && (table < 0 || record != engine::none)) {
        const std::optional<engine::Value> value = valueOf(symbol->type, stored[3]);
        if (value && (isSet || (symbol->type == numberType && *value != engine::none))) {
            engine::putOff(program, m_state, {deferred, isSet, record, *value});
            return;
        }
    }
    m_stranded << Tr::tr("A pending change to %1 is dropped.").arg(stored[1].toString());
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

void ValueRestorer::restoreStackedCards(int table, const QJsonArray& stored)
{
    const TableSymbol& symbol = m_position.symbols().tables[table];
    const auto stack = [&](const QJsonValue& each, bool atBottom) {
        const auto pile = static_cast<std::int32_t>(symbol.piles.indexOf(each[0].toString()));
        const engine::Value card = valueOf(recordType(table), each[2]).value_or(engine::none);
        const bool isStandIn = each[3].toBool() && pile == 0 && !atBottom;
        if (each[1].toBool() == atBottom && pile >= 0 && card != engine::none &&
            engine::shuffledCopies(m_position.compiled->program, m_state, symbol.deck, pile, card) > 0)
            engine::stackCard(m_state, {symbol.deck, pile, atBottom, isStandIn ? ~card : card});
    };
    // Each goes to the very end, so those nearest the middle come first.
    for (qsizetype index = stored.size(); index-- > 0;)
        stack(stored[index], false);
    for (const QJsonValue each : stored)
        stack(each, true);
}

} // namespace clockmaker::game
