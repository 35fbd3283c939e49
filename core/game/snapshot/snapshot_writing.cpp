#include "core/engine/answer_memory.h"
#include "core/game/snapshot/snapshot.h"
#include "core/game/snapshot/snapshot_format.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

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

class SnapshotWriter {
public:
    explicit SnapshotWriter(const Position& position)
        : m_position(position), m_compiled(*position.compiled), m_symbols(position.symbols()),
          m_state(position.state())
    {}

    QJsonObject write() const
    {
        QJsonArray globals;
        for (const ValueSymbol& global : m_symbols.globals) {
            const auto slot = static_cast<std::size_t>(global.slot);
            const bool asDesigned =
                !global.isChanged && m_state.globals[slot] == m_compiled.program.initial.globals[slot];
            if (!asDesigned)
                globals.append(described(global, typed(global.type, m_state.globals[slot])));
        }
        QJsonArray tables;
        for (int table = 0; table < m_symbols.tables.size(); ++table)
            tables << writeTable(table);
        QJsonArray frames;
        for (const engine::Frame& frame : m_state.frames)
            frames << writeFrame(frame);
        QJsonArray turns;
        for (qsizetype clock = 0; clock < m_symbols.clocks.size(); ++clock)
            turns << QJsonArray{qint64{m_symbols.clocks[clock].id.value}, rawJson(m_state.turns[clock])};
        QJsonArray decoys;
        for (const auto& [trail, flow] : m_position.decoys.asKeyValueRange())
            decoys.append(
                QJsonArray{static_cast<int>(trail), qint64{flow.value}, m_position.trailNames.value(trail)});
        const RandomState& randomState = m_position.randomState;
        return {{u"revision"_s, m_position.revision},
                {u"program"_s, fingerprintOf(m_compiled)},
                {u"texts"_s, QJsonArray::fromStringList(m_position.texts.mid(m_symbols.texts.size()))},
                {u"globals"_s, globals},
                {u"tables"_s, tables},
                {u"turns"_s, turns},
                {u"frames"_s, frames},
                {u"answers"_s, lastingAnswers()},
                {u"decoys"_s, decoys},
                {u"last-trail"_s, static_cast<int>(m_state.lastTrail)},
                {u"focus"_s, static_cast<int>(m_state.focus)},
                {u"over"_s, m_state.over},
                {u"phases"_s, m_position.runsPhases},
                {u"luck"_s, QJsonArray{qint64{randomState.salt}, qint64{randomState.chances},
                                       qint64{randomState.decisions}}}};
    }

private:
    QJsonValue typed(Type type, engine::Value value) const
    {
        if (value != engine::none && type.kind == Type::Kind::Text)
            return m_position.texts.value(value);
        if (value != engine::none && type.kind == Type::Kind::Name)
            return m_symbols.lists[type.index].names.value(value);
        return rawJson(value);
    }

    QJsonArray described(const ValueSymbol& symbol, const QJsonValue& value) const
    {
        return {localKey(symbol), symbol.title, typeKey(m_symbols, symbol.type), value};
    }

    /// Each as [question, the types of its arguments and its answer, their values].
    QJsonArray lastingAnswers() const
    {
        QJsonArray written;
        for (std::span<const engine::Value> rest :
             {std::span(m_state.turnAnswers), std::span(m_state.gameAnswers)}) {
            while (!rest.empty()) {
                const engine::RememberedAnswer known = engine::takeAnswer(rest);
                const QuestionSymbol& question = m_symbols.questions[known.question()];
                const QList<Type> types = typesOf(question);
                QJsonArray values;
                for (const engine::Value value : known.entry.subspan(2))
                    values << typed(types[values.size()], value);
                written.append(QJsonArray{qint64{question.id.value}, typesKey(m_symbols, types), values});
            }
        }
        return written;
    }

    /// A cell that no rule changes, and that is as the design has it, is `false`: it follows an edited
    /// design.
    QJsonArray writeColumn(int table, int slot, Type type, bool rulesChangeIt) const
    {
        const engine::RecordTable& now = m_state.tables[table];
        const engine::RecordTable& designed = m_compiled.program.initial.tables[table];
        QJsonArray cells;
        for (engine::Value record = 0; record < now.size(); ++record) {
            const engine::Value value = now.cell(record, slot);
            const bool asDesigned =
                !rulesChangeIt && record < designed.size() && designed.cell(record, slot) == value;
            cells << (asDesigned ? QJsonValue(false) : typed(type, value));
        }
        return cells;
    }

    QJsonObject writeTable(int table) const
    {
        using engine::RecordTable;
        const TableSymbol& symbol = m_symbols.tables[table];
        const engine::TableLayout& layout = m_compiled.program.tables[table];
        const Type number{Type::Kind::Number};
        QJsonArray columns;
        for (const ValueSymbol& column : symbol.columns)
            columns.append(described(column, writeColumn(table, column.slot, column.type, column.isChanged)));
        QJsonObject written{{u"id"_s, qint64{symbol.id.value}},
                            {u"title"_s, symbol.title},
                            {u"present"_s, writeColumn(table, RecordTable::Present, number, true)},
                            {u"columns"_s, columns}};
        if (layout.of >= 0) {
            written.insert("of"_L1, qint64{m_symbols.tables[layout.of].id.value});
            written.insert("first"_L1, writeColumn(table, RecordTable::First, number, true));
            written.insert("second"_L1, writeColumn(table, RecordTable::Second, number, true));
            return written;
        }
        QJsonArray ids;
        for (const ItemId id : symbol.records)
            ids << qint64{id.value};
        written.insert("records"_L1, ids);
        written.insert("names"_L1, writeColumn(table, RecordTable::NameText, {Type::Kind::Text}, true));
        written.insert("renamed"_L1, writeColumn(table, RecordTable::NameText, {Type::Kind::Text}, false));
        if (symbol.deck >= 0) {
            const engine::DeckLayout& deck = m_compiled.program.decks[symbol.deck];
            QJsonObject piles;
            for (int pile = 0; pile < deck.piles; ++pile)
                piles.insert(
                    symbol.piles[pile],
                    rawArray(std::span(m_state.cards)
                                 .subspan(deck.indexOf(pile, 0), static_cast<std::size_t>(deck.cards))));
            written.insert("piles"_L1, piles);
        }
        return written;
    }

    QJsonObject writeFrame(const engine::Frame& frame) const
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
                            {u"name"_s, m_position.trailNames.value(frame.trail)},
                            {u"parent"_s, frame.parent},
                            {u"routine"_s, routineKey(m_compiled, frame.routine)},
                            {u"status"_s, static_cast<int>(frame.status)},
                            {u"raw"_s, rawArray(flags)},
                            {u"values"_s, rawArray(frame.values)},
                            {u"candidates"_s, rawArray(candidates)},
                            {u"answers"_s, rawArray(frame.answers)}};
        const std::vector<engine::Instruction>& code = m_compiled.program.code;
        const engine::Routine& routine = m_compiled.program.routines[frame.routine];
        if (const FlowSymbol* flow = m_position.flowOf(frame))
            writePlaceInFlow(frame, *flow, written);
        else
            written.insert("yields"_L1, static_cast<int>(std::ranges::count(
                                            code.begin() + routine.entry, code.begin() + frame.next,
                                            engine::Op::Yield, &engine::Instruction::op)));
        return written;
    }

    void writePlaceInFlow(const engine::Frame& frame, const FlowSymbol& flow, QJsonObject& written) const
    {
        const auto valueAt = [&frame](int slot) { return frame.values[slot]; };
        QJsonArray locals;
        for (const ValueSymbol& local : flow.parameters + flow.locals)
            locals.append(described(local, typed(local.type, valueAt(local.slot))));
        const Type text{Type::Kind::Text};
        written.insert("title"_L1, flow.title);
        written.insert("locals"_L1, locals);
        written.insert("outcomes"_L1, QJsonArray{typed(text, valueAt(engine::Frame::OwnOutcome)),
                                                 typed(text, valueAt(engine::Frame::CallOutcome))});

        const auto point = std::ranges::find(flow.restingPoints, frame.next, &RestingPoint::address);
        const StepId step =
            point == flow.restingPoints.end() ? m_compiled.siteOf(frame).place.step : point->step;
        const engine::Address top = flow.steps.value(step, frame.next);
        const engine::Routine& routine = m_compiled.program.routines[frame.routine];
        written.insert("step"_L1, qint64{step.value});
        written.insert("depth"_L1, static_cast<int>(frame.values.size() - routine.initialValues.size()));
        if (point != flow.restingPoints.end())
            written.insert("point"_L1, QJsonArray{qint64{point->row.value}, point->ordinal});
        else
            written.insert("shape"_L1,
                           QJsonArray{frame.next - top, shapeOf(m_compiled.program, top, frame.next)});
    }

    const Position& m_position;
    const CompiledDesign& m_compiled;
    const Symbols& m_symbols;
    const engine::State& m_state;
};

} // namespace

QByteArray takeSnapshot(const Position& position)
{
    constexpr int fastestCompression = 1;
    return qCompress(QJsonDocument(SnapshotWriter(position).write()).toJson(QJsonDocument::Compact),
                     fastestCompression);
}

} // namespace clockmaker::game
