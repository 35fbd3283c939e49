#include "core/odds/exact/position_packer.h"

#include "core/engine/answer_memory.h"
#include "core/engine/instruction_table.h"

namespace clockmaker::odds {
namespace {

using engine::Value;

/// Seven bits to a byte. None comes first, and then the numbers by their distance from zero.
void put(std::string& bytes, Value value)
{
    std::uint64_t code =
        value == engine::none ? 0 : static_cast<std::uint64_t>(value < 0 ? -2 * value : (2 * value) + 1);
    for (; code >= 0x80; code >>= 7U)
        bytes += static_cast<char>(code | 0x80U);
    bytes += static_cast<char>(code);
}

void putAll(std::string& bytes, std::span<const Value> values)
{
    put(bytes, std::ssize(values));
    for (const Value value : values)
        put(bytes, value);
}

template <class Number = Value>
Number take(std::string_view& bytes)
{
    std::uint64_t code = 0;
    for (unsigned shift = 0;; shift += 7) {
        const auto byte = static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(1);
        code |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80)
            break;
    }
    const auto half = static_cast<Value>(code / 2);
    return static_cast<Number>(code == 0 ? engine::none : (code % 2 == 0 ? -half : half));
}

void takeAll(std::string_view& bytes, std::vector<Value>& values)
{
    values.resize(take(bytes));
    for (Value& value : values)
        value = take(bytes);
}

/// Adding to none is a fault, so even an unread value keeps whether it is none.
Value blanked(Value value, bool isRead)
{
    return isRead || value == engine::none ? value : 0;
}

void unpackFrame(std::string_view& bytes, engine::Frame& frame)
{
    frame.trail = take<engine::TrailId>(bytes);
    for (std::int32_t* number : {&frame.parent, &frame.routine, &frame.next, &frame.wokenBy})
        *number = take<std::int32_t>(bytes);
    frame.status = take<engine::Frame::Status>(bytes);
    frame.fault = take<engine::Fault>(bytes);
    frame.faultValue = take(bytes);
    frame.keepsAnswers = take(bytes) != 0;
    frame.assumesEvents = take(bytes) != 0;
    takeAll(bytes, frame.values);
    frame.candidates.resize(take(bytes));
    for (engine::Candidate& candidate : frame.candidates)
        candidate = {take(bytes), take(bytes)};
    takeAll(bytes, frame.marked);
    frame.answers.clear();
    for (Value size = take(bytes); size > 0; size = take(bytes)) {
        while (size-- > 0)
            frame.answers.push_back(take(bytes));
    }
}

/// The pending changes, the cards whose places are known, and the names that rules have made.
void packLists(const engine::State& state, std::string& bytes)
{
    put(bytes, std::ssize(state.pending));
    for (const engine::PendingChange& change : state.pending) {
        for (const Value number : {Value{change.deferred}, Value{change.isSet}, change.record, change.value})
            put(bytes, number);
    }
    put(bytes, std::ssize(state.stacked));
    for (const engine::StackedCard& card : state.stacked) {
        for (const Value number : {Value{card.deck}, Value{card.pile}, Value{card.atBottom}, card.card})
            put(bytes, number);
    }
    put(bytes, std::ssize(state.madeTexts));
    for (const std::vector<Value>& text : state.madeTexts)
        putAll(bytes, text);
}

void unpackLists(std::string_view& bytes, engine::State& state)
{
    state.pending.resize(take(bytes));
    for (engine::PendingChange& change : state.pending)
        change = {take<std::int32_t>(bytes), take(bytes) != 0, take(bytes), take(bytes)};
    state.stacked.resize(take(bytes));
    for (engine::StackedCard& card : state.stacked)
        card = {take<std::int32_t>(bytes), take<std::int32_t>(bytes), take(bytes) != 0, take(bytes)};
    state.madeTexts.resize(take(bytes));
    for (std::vector<Value>& text : state.madeTexts)
        takeAll(bytes, text);
}

/// The global that a measured value reads and does nothing else with, or -1.
int plainGlobalOf(const MeasuredValue& measuredValue)
{
    const std::vector<engine::Instruction>& code = measuredValue.query.query.code;
    const bool isPlain = measuredValue.query.type.kind == Type::Kind::Number && code.size() == 2 &&
                         code.front().op == engine::Op::LoadGlobal;
    return isPlain ? code.front().a : -1;
}

} // namespace

PositionPacker::PositionPacker(const Experiment& experiment)
    : m_program(experiment.compiled->program), m_split(experiment.split), m_liveness(m_program),
      m_globals(experiment.start.globals.size())
{
    // Adding to a cell loads it, so only the compiler can tell whether a rule reads a column. A game in
    // progress runs the program that narrates, which also works with the values that it shows.
    for (const TableSymbol& table : experiment.compiled->symbols.tables) {
        std::vector<Use>& uses =
            m_columns.emplace_back(experiment.start.tables[m_columns.size()].width, Use{.isRead = true});
        for (const ValueSymbol& column : table.columns)
            uses[column.slot].isRead = column.isRead || experiment.isForecast();
    }
    for (const engine::Instruction& instruction : m_program.code) {
        if (experiment.involves(instruction))
            survey(instruction);
        if (instruction.op == engine::Op::Branch)
            m_forkingRoutines.insert(indexOfId(experiment.compiled->symbols.flows,
                                               experiment.compiled->site(instruction.site).place.flow));
    }
    if (experiment.belief) {
        for (const World& world : experiment.belief->worlds)
            surveyDifferences(experiment.belief->worlds.front().state, world.state);
    }
    for (const std::optional<engine::Query>& condition : experiment.clockConditions)
        surveyQuery(condition.value_or(engine::Query{}));
    for (const MeasuredValue& measuredValue : experiment.measuredValues) {
        if (plainGlobalOf(measuredValue) < 0)
            surveyQuery(measuredValue.query.query);
    }
    for (int index = 0; index < std::ssize(experiment.measuredValues); ++index) {
        const int global = plainGlobalOf(experiment.measuredValues[index]);
        if (experiment.measuredValues[index].tally >= 0)
            m_counters.push_back({index});
        else if (global >= 0 && m_globals[global].isPutOff)
            m_globals[global].isRead = true; // What lands is held within a range, so it is no plain sum.
        else if (global >= 0 && m_globals[global].isChanged && !m_globals[global].isRead)
            m_counters.push_back({index, global, m_globals[global].isSet});
    }
}

void PositionPacker::survey(const engine::Instruction& instruction)
{
    const auto [location, reads, writes] = engine::infoOf(m_program, instruction).access;
    if (location.part == engine::StatePart::Global) {
        // A global that is only added to can be counted apart from the positions.
        Use& use = m_globals[location.index];
        use.isRead |= reads && !writes;
        use.isSet |= writes && !reads;
        use.isChanged |= writes;
    } else if (location.part == engine::StatePart::Cell) {
        m_columns[location.index][location.column].isChanged |= writes;
    } else if (location.part == engine::StatePart::Records) {
        m_recordsChange |= writes;
    } else if (location.part == engine::StatePart::Order) {
        m_ordersChange |= writes;
    }
    if (instruction.op == engine::Op::SetLater || instruction.op == engine::Op::AddLater)
        surveyPutOff(instruction.c);
    else if (instruction.op == engine::Op::Distance || instruction.op == engine::Op::Toward)
        m_columns[instruction.a][instruction.c].isRead = true;
}

void PositionPacker::surveyPutOff(std::int32_t deferred)
{
    const engine::DeferredValue& target = m_program.deferred[deferred];
    Use& use = target.table < 0 ? m_globals[target.slot] : m_columns[target.table][target.slot];
    use.isChanged = use.isPutOff = true;
}

/// What differs between the worlds that a forecast starts in has to be packed, even if no rule changes it.
void PositionPacker::surveyDifferences(const engine::State& first, const engine::State& other)
{
    for (std::size_t index = 0; index < m_globals.size(); ++index)
        m_globals[index].isChanged |= first.globals[index] != other.globals[index];
    m_recordsChange |= first.tables != other.tables;
    for (const engine::PendingChange& change : other.pending)
        surveyPutOff(change.deferred);
}

void PositionPacker::surveyQuery(const engine::Query& query)
{
    for (const engine::Instruction& instruction : query.code) {
        survey(instruction);
        if (const auto info = engine::infoOf(m_program, instruction); info.reads(engine::StatePart::Cell))
            m_columns[info.access.location.index][info.access.location.column].isRead = true;
    }
}

void PositionPacker::pack(const engine::State& state, Run::Progress progress, std::string& bytes)
{
    bytes.clear();
    for (const int number : {progress.turn, progress.ticks, int{progress.startIsDue}})
        put(bytes, number);
    for (std::size_t index = 0; index < m_globals.size(); ++index) {
        if (m_globals[index].isChanged)
            put(bytes, blanked(state.globals[index], m_globals[index].isRead));
    }
    for (std::size_t index = 0; index < m_columns.size(); ++index) {
        const engine::RecordTable& table = state.tables[index];
        const Value records = table.size();
        put(bytes, records);
        for (std::int32_t column = 0; column < table.width; ++column) {
            const Use use = m_columns[index][column];
            for (Value record = 0; (use.isChanged || m_recordsChange) && record < records; ++record)
                put(bytes, blanked(table.cell(record, column), use.isRead));
        }
        if (m_ordersChange || m_recordsChange)
            putAll(bytes, table.order);
    }
    packLists(state, bytes);
    for (const std::vector<Value>* values : {&state.cards, &state.turns}) {
        for (const Value value : *values)
            put(bytes, value);
    }
    putAll(bytes, state.turnAnswers);
    putAll(bytes, state.gameAnswers);
    m_trails.assign(1, engine::TrailId{});
    put(bytes, std::ssize(state.frames));
    for (const engine::Frame& frame : state.frames)
        packFrame(state, frame, bytes);
    put(bytes, numberOf(state.focus));
    put(bytes, std::ssize(m_trails) - 1);
}

Value PositionPacker::numberOf(engine::TrailId trail)
{
    const auto number = std::ranges::find(m_trails, trail) - m_trails.begin();
    if (number == std::ssize(m_trails))
        m_trails.push_back(trail);
    return number;
}

/// The trails that fork in a loop's pass tell their changes by comparing their locals with the loop's own,
/// and read one another's, so no local of theirs is dead.
bool PositionPacker::sharesLocals(const engine::State& state, const engine::Frame& frame) const
{
    const auto waitsForPass = [this](const engine::Frame& any) {
        return any.status == engine::Frame::Status::Calling &&
               m_program.code[any.next - 1].op == engine::Op::RunPass;
    };
    return m_forkingRoutines.contains(frame.routine) &&
           (waitsForPass(frame) || (frame.parent >= 0 && waitsForPass(state.frames[frame.parent])));
}

void PositionPacker::packFrame(const engine::State& state, const engine::Frame& frame, std::string& bytes)
{
    for (const Value number : std::initializer_list<Value>{
             numberOf(frame.trail), frame.parent, frame.routine, frame.next, frame.wokenBy,
             static_cast<Value>(frame.status), static_cast<Value>(frame.fault), frame.faultValue,
             Value{frame.keepsAnswers}, Value{frame.assumesEvents}, std::ssize(frame.values)})
        put(bytes, number);
    const std::size_t locals = m_program.routines[frame.routine].initialValues.size();
    const bool keepsAll = sharesLocals(state, frame);
    for (std::size_t slot = 0; slot < frame.values.size(); ++slot) {
        const bool isRead = keepsAll || slot >= locals || m_liveness.readsSlot(frame.next, slot) ||
                            (m_split && m_split->readsSlot(frame.routine, slot));
        put(bytes, isRead ? frame.values[slot] : engine::none);
    }
    put(bytes, std::ssize(frame.candidates));
    for (const engine::Candidate& candidate : frame.candidates) {
        put(bytes, candidate.record);
        put(bytes, candidate.rank);
    }
    putAll(bytes, frame.marked);
    for (std::span<const Value> rest = frame.answers; !rest.empty();) {
        const engine::RememberedAnswer known = engine::takeAnswer(rest);
        const auto recalls = [&](const engine::Frame& any) {
            return known.isMarker() ? m_liveness.recallsAny(any.next)
                                    : m_liveness.recalls(any.next, known.question());
        };
        if (std::ranges::any_of(state.frames, recalls))
            putAll(bytes, known.entry);
    }
    put(bytes, 0);
}

Run::Progress PositionPacker::unpack(std::string_view bytes, engine::State& state) const
{
    const Run::Progress progress{take<int>(bytes), take<int>(bytes), take(bytes) != 0};
    for (std::size_t index = 0; index < m_globals.size(); ++index) {
        if (m_globals[index].isChanged)
            state.globals[index] = take(bytes);
    }
    for (std::size_t index = 0; index < m_columns.size(); ++index) {
        engine::RecordTable& table = state.tables[index];
        const Value records = take(bytes);
        table.cells.resize(records * table.width);
        for (std::int32_t column = 0; column < table.width; ++column) {
            const bool isPacked = m_columns[index][column].isChanged || m_recordsChange;
            for (Value record = 0; isPacked && record < records; ++record)
                table.cell(record, column) = take(bytes);
        }
        if (m_ordersChange || m_recordsChange)
            takeAll(bytes, table.order);
    }
    unpackLists(bytes, state);
    for (std::vector<Value>* values : {&state.cards, &state.turns}) {
        for (Value& value : *values)
            value = take(bytes);
    }
    takeAll(bytes, state.turnAnswers);
    takeAll(bytes, state.gameAnswers);
    state.frames.resize(take(bytes));
    for (engine::Frame& frame : state.frames)
        unpackFrame(bytes, frame);
    state.focus = take<engine::TrailId>(bytes);
    state.lastTrail = take<engine::TrailId>(bytes);
    return progress;
}

} // namespace clockmaker::odds
