#include "core/compile/pending_values.h"
#include "core/engine/answer_memory.h"
#include "core/engine/piles.h"
#include "core/game/snapshot/snapshot.h"
#include "core/game/snapshot/snapshot_format.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <functional>

using namespace Qt::StringLiterals;

namespace clockmaker::game {
namespace {

QJsonArray rawArray(std::span<const engine::Value> values)
{
    QJsonArray array;
    for (const engine::Value value : values)
        array << rawJson(value);
    return array;
}

/// A made name is [its words, its value].
QJsonValue typed(const Position& position, Type type, engine::Value value)
{
    if (type.kind == Type::Kind::Text && value >= engine::firstMadeText)
        return QJsonArray{textOf(position.words(), value), rawJson(value)};
    if (value != engine::none && type.kind == Type::Kind::Text)
        return position.texts.value(value);
    if (value != engine::none && type.kind == Type::Kind::Name)
        return position.symbols().lists[type.index].names.value(value);
    return rawJson(value);
}

QJsonArray described(const Position& position, const ValueSymbol& symbol, const QJsonValue& value)
{
    return {localKey(symbol), symbol.title, typeKey(position.symbols(), symbol.type), value};
}

/// Each as [question, the types of its arguments and its answer, their values].
QJsonArray lastingAnswers(const Position& position)
{
    QJsonArray written;
    for (std::span<const engine::Value> rest :
         {std::span(position.state().turnAnswers), std::span(position.state().gameAnswers)}) {
        while (!rest.empty()) {
            const engine::RememberedAnswer known = engine::takeAnswer(rest);
            const QuestionSymbol& question = position.symbols().questions[known.question()];
            const QList<Type> types = typesOf(question);
            QJsonArray values;
            for (const engine::Value value : known.entry.subspan(2))
                values << typed(position, types[values.size()], value);
            written.append(
                QJsonArray{qint64{question.id.value}, typesKey(position.symbols(), types), values});
        }
    }
    return written;
}

/// Each is described like its variable or column, followed by its sheet, its record, and whether it is a Set.
QJsonArray pendingChanges(const Position& position)
{
    QJsonArray written;
    for (const engine::PendingChange& change : position.state().pending) {
        const engine::DeferredValue& target = position.compiled->program.deferred[change.deferred];
        const ValueSymbol& symbol = deferredSymbol(position.symbols(), target);
        QJsonArray entry = described(position, symbol, typed(position, symbol.type, change.value));
        entry << qint64{position.symbols().tables.value(target.table).id.value} << rawJson(change.record)
              << change.isSet;
        written.append(entry);
    }
    return written;
}

/// Each as [pile, whether it is at the bottom, card], from the top down. A stand-in is followed by `true`.
QJsonArray stackedCards(const Position& position, const TableSymbol& deck)
{
    QJsonArray written;
    for (const engine::StackedCard& each : position.state().stacked) {
        if (each.deck != deck.deck)
            continue;
        written.append(engine::isKnownByBack(each)
                           ? QJsonArray{deck.piles[each.pile], each.atBottom, rawJson(~each.card), true}
                           : QJsonArray{deck.piles[each.pile], each.atBottom, rawJson(each.card)});
    }
    return written;
}

/// A cell that no rule changes, and that is as the design has it, is `false`: it follows an edited design.
QJsonArray writeColumn(const Position& position, int table, int slot, Type type, bool rulesChangeIt)
{
    const engine::RecordTable& now = position.cells(table);
    const engine::RecordTable& designed = position.compiled->program.initial.tables[table];
    QJsonArray cells;
    for (engine::Value record = 0; record < now.size(); ++record) {
        const engine::Value value = now.cell(record, slot);
        const bool asDesigned =
            !rulesChangeIt && record < designed.size() && designed.cell(record, slot) == value;
        cells << (asDesigned ? QJsonValue(false) : typed(position, type, value));
    }
    return cells;
}

QJsonObject writeTable(const Position& position, int table)
{
    using enum engine::RecordTable::Column;
    const auto cells = std::bind_front(writeColumn, std::cref(position), table);
    const TableSymbol& symbol = position.symbols().tables[table];
    const Type number{Type::Kind::Number};
    QJsonArray columns;
    for (const ValueSymbol& column : symbol.columns)
        columns.append(described(position, column, cells(column.slot, column.type, column.isChanged)));
    QJsonObject written{{u"id"_s, qint64{symbol.id.value}},
                        {u"title"_s, symbol.title},
                        {u"present"_s, cells(Present, number, true)},
                        {u"columns"_s, columns}};
    if (const int of = position.layout(table).of; of >= 0) {
        written.insert("of"_L1, qint64{position.symbols().tables[of].id.value});
        written.insert("first"_L1, cells(First, number, true));
        written.insert("second"_L1, cells(Second, number, true));
        return written;
    }
    QJsonArray ids;
    for (const ItemId id : symbol.records)
        ids << qint64{id.value};
    written.insert("records"_L1, ids);
    written.insert("names"_L1, cells(NameText, Type{Type::Kind::Text}, true));
    written.insert("renamed"_L1, cells(NameText, Type{Type::Kind::Text}, false));
    // An order that no rule has changed follows an edited design.
    if (const std::vector<engine::Value>& order = position.cells(table).order; !std::ranges::is_sorted(order))
        written.insert("order"_L1, rawArray(order));
    if (symbol.deck >= 0) {
        const engine::DeckLayout& deck = position.compiled->program.decks[symbol.deck];
        const std::span counts(position.state().cards);
        QJsonObject piles;
        for (int pile = 0; pile < deck.piles; ++pile)
            piles.insert(symbol.piles[pile], rawArray(counts.subspan(deck.indexOf(pile, 0), deck.cards)));
        written.insert("piles"_L1, piles);
        written.insert("stacked"_L1, stackedCards(position, symbol));
    }
    return written;
}

void writePlaceInFlow(const Position& position, const engine::Frame& frame, const FlowSymbol& flow,
                      QJsonObject& written)
{
    const auto valueAt = [&](Type type, int slot) { return typed(position, type, frame.values[slot]); };
    QJsonArray locals;
    for (const ValueSymbol& local : flow.parameters + flow.locals)
        locals.append(described(position, local, valueAt(local.type, local.slot)));
    const Type text{Type::Kind::Text};
    written.insert("title"_L1, flow.title);
    written.insert("locals"_L1, locals);
    written.insert("outcomes"_L1, QJsonArray{valueAt(text, engine::Frame::OwnOutcome),
                                             valueAt(text, engine::Frame::CallOutcome)});

    const auto point = std::ranges::find(flow.restingPoints, frame.next, &RestingPoint::address);
    const StepId step = point == flow.restingPoints.end() ? position.siteOf(frame).place.step : point->step;
    const engine::Address top = flow.steps.value(step, frame.next);
    const engine::Program& program = position.compiled->program;
    written.insert("step"_L1, qint64{step.value});
    written.insert("depth"_L1, static_cast<int>(frame.values.size() -
                                                program.routines[frame.routine].initialValues.size()));
    if (point != flow.restingPoints.end())
        written.insert("point"_L1, QJsonArray{qint64{point->row.value}, point->ordinal});
    else
        written.insert("shape"_L1, QJsonArray{frame.next - top, shapeOf(program, top, frame.next)});
}

QJsonObject writeFrame(const Position& position, const engine::Frame& frame)
{
    std::vector<engine::Value> candidates;
    for (const engine::Candidate& candidate : frame.candidates)
        candidates.insert(candidates.end(), {candidate.record, candidate.rank});
    const std::array<engine::Value, 7> flags{frame.next,
                                             static_cast<int>(frame.fault),
                                             frame.faultValue,
                                             frame.keepsAnswers ? 1 : 0,
                                             frame.assumesEvents ? 1 : 0,
                                             frame.concealing ? 1 : 0,
                                             frame.wokenBy};
    QJsonObject written{{u"trail"_s, static_cast<int>(frame.trail)},
                        {u"name"_s, position.trailNames.value(frame.trail)},
                        {u"parent"_s, frame.parent},
                        {u"routine"_s, routineKey(*position.compiled, frame.routine)},
                        {u"status"_s, static_cast<int>(frame.status)},
                        {u"raw"_s, rawArray(flags)},
                        {u"values"_s, rawArray(frame.values)},
                        {u"candidates"_s, rawArray(candidates)},
                        {u"marked"_s, rawArray(frame.marked)},
                        {u"answers"_s, rawArray(frame.answers)}};
    if (const FlowSymbol* flow = position.flowOf(frame)) {
        writePlaceInFlow(position, frame, *flow, written);
    } else {
        const engine::Program& program = position.compiled->program;
        const auto ran =
            std::span(program.code).first(frame.next).subspan(program.routines[frame.routine].entry);
        written.insert("yields"_L1,
                       qint64{std::ranges::count(ran, engine::Op::Yield, &engine::Instruction::op)});
    }
    return written;
}

/// Each as [trail, title, words, whether they are new].
QJsonArray standingOrders(const Position& position)
{
    QJsonArray written;
    for (const auto& [trail, order] : position.orders.asKeyValueRange())
        written.append(QJsonArray{static_cast<int>(trail), order.title, order.words, order.isNew});
    return written;
}

QJsonArray renamedTrails(const Position& position)
{
    QJsonArray written;
    for (const engine::TrailId trail : position.trailNames.keys()) {
        if (position.renamedTrails.contains(trail))
            written << static_cast<int>(trail);
    }
    return written;
}

QJsonObject writePosition(const Position& position)
{
    QJsonArray globals;
    for (const ValueSymbol& global : position.symbols().globals) {
        const engine::Value value = position.valueOf(global);
        if (global.isChanged || value != position.compiled->program.initial.globals[global.slot])
            globals.append(described(position, global, typed(position, global.type, value)));
    }
    QJsonArray tables;
    for (int table = 0; table < position.symbols().tables.size(); ++table)
        tables << writeTable(position, table);
    QJsonArray frames;
    for (const engine::Frame& frame : position.state().frames)
        frames << writeFrame(position, frame);
    QJsonArray turns;
    for (qsizetype clock = 0; clock < position.symbols().clocks.size(); ++clock)
        turns << QJsonArray{qint64{position.symbols().clocks[clock].id.value},
                            rawJson(position.state().turns[clock])};
    QJsonArray decoys;
    for (const auto& [trail, flow] : position.decoys.asKeyValueRange())
        decoys.append(
            QJsonArray{static_cast<int>(trail), qint64{flow.value}, position.trailNames.value(trail)});
    QJsonArray passCounts;
    for (const auto& [key, count] : position.passCounts.asKeyValueRange())
        passCounts.append(
            QJsonArray{static_cast<int>(key.first), key.second, qint64{count.total}, qint64{count.left}});
    QJsonArray triggers;
    for (const ValueSymbol& trigger : position.symbols().triggers)
        triggers.append(QJsonArray{qint64{trigger.id.value}, rawJson(position.valueOf(trigger))});
    QJsonArray madeTexts;
    for (const std::vector<engine::Value>& text : position.state().madeTexts)
        madeTexts.append(rawArray(text));
    const RandomState& randomState = position.randomState;
    return {{u"revision"_s, position.revision},
            {u"program"_s, fingerprintOf(*position.compiled)},
            {u"texts"_s, QJsonArray::fromStringList(position.texts.mid(position.symbols().texts.size()))},
            {u"globals"_s, globals},
            {u"made"_s, madeTexts},
            {u"triggers"_s, triggers},
            {u"pending"_s, pendingChanges(position)},
            {u"tables"_s, tables},
            {u"turns"_s, turns},
            {u"frames"_s, frames},
            {u"answers"_s, lastingAnswers(position)},
            {u"decoys"_s, decoys},
            {u"passes"_s, passCounts},
            {u"orders"_s, standingOrders(position)},
            {u"renamed"_s, renamedTrails(position)},
            {u"last-trail"_s, static_cast<int>(position.state().lastTrail)},
            {u"focus"_s, static_cast<int>(position.state().focus)},
            {u"over"_s, position.state().over},
            {u"phases"_s, position.runsPhases},
            {u"luck"_s, QJsonArray{qint64{randomState.salt}, qint64{randomState.chances},
                                   qint64{randomState.decisions}}}};
}

} // namespace

QByteArray takeSnapshot(const Position& position)
{
    constexpr int fastestCompression = 1;
    return qCompress(QJsonDocument(writePosition(position)).toJson(QJsonDocument::Compact),
                     fastestCompression);
}

} // namespace clockmaker::game
