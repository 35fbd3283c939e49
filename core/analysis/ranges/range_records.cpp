// Sheets and their records.

#include "core/analysis/ranges/range_interpreter.h"
#include "core/engine/tables.h"

#include <algorithm>

namespace clockmaker::ranges {
namespace {

constexpr int patienceWithColumns = 6;

Range anyRecord()
{
    return Range::between(0, engine::maxRecords);
}

} // namespace

using engine::Op;
using engine::RecordTable;

bool RangeInterpreter::removeRecord(RangeState& state, std::int32_t table)
{
    forgetOrder(state, table);
    state.values.push_back({Range::of(0)});
    return storeCell(state, {.a = table, .b = RecordTable::Present});
}

bool RangeInterpreter::nextCandidate(RangeState& state, Address done)
{
    branch(state, done);
    state.values.push_back({anyRecord()});
    return state.candidates.mayHold();
}

bool RangeInterpreter::storeCell(RangeState& state, const Instruction& instruction)
{
    const Operand value = pop(state);
    if (!needValue(state, state.values.back()))
        return false;
    Derivation cell{Op::LoadCell, instruction.a, instruction.b};
    const Range range = stored(value.range, cell);
    putInColumn(cell.a, cell.b, range);
    cell.left = state.values.back().derivation;
    countTally(state, cell, value);
    state.forget(m_derivations, [&cell](const Derivation& part) {
        return (part.op == Op::LoadCell && part.a == cell.a && part.b == cell.b) || isWay(part);
    });
    cell.left = pop(state).derivation;
    return cell.left == 0 || state.assume(m_derivations, m_derivations.idOf(cell), range);
}

/// A loop ends if each round moves some record's cell towards a bound, and nothing moves one back.
void RangeInterpreter::countTally(RangeState& state, const Derivation& cell, const Operand& value)
{
    const Range before = state.rangeOf(m_derivations, m_derivations.idOf(cell));
    Range step = cell.left == 0 ? Range{} : stepOf(state, cell, value);
    if (!step.hasNumbers())
        step = calculated(Op::Subtract, value.range, before);
    const bool rises = step.low > 0;
    const bool advances = step.hasNumbers() && (rises || step.high < 0) && nearsBound(value.range, rises);
    const ColumnKey key{cell.a, cell.b};
    if (advances && state.silence.loopCount() > 0)
        m_talliesSeen.try_emplace(key, rises);
    const auto tally = m_hints.tallies.find(key);
    if (tally == m_hints.tallies.end())
        return;
    if (advances && rises == tally->second)
        state.silence.advance(bitOf({cell.op, cell.a, cell.b}));
    else
        state.silence.setBack(bitOf({cell.op, cell.a, cell.b}));
}

/// It ends a round of the search, and is followed by the jump back to its NextRecord.
void RangeInterpreter::consider(RangeState& state)
{
    const std::int32_t table = m_code[m_code[m_address + 1].a].c;
    const DerivationId record = pop(state).derivation;
    state.candidates = Range::of(1);
    Summary& cells = m_candidates[{currentStep(), table}];
    cells.ranges.resize(m_program.initial.tables[table].width);
    bool grew = false;
    for (engine::Value slot = 0; slot < std::ssize(cells.ranges); ++slot)
        grew |= absorb(cells.ranges[slot],
                       state.rangeOf(m_derivations, m_derivations.idOf({Op::LoadCell, table, slot, record})),
                       {patienceWithColumns});
    if (grew)
        followAgain(cells);
}

/// The record that is found goes into a slot, with what the filter has shown of its cells.
bool RangeInterpreter::drawLot(RangeState& state, const Instruction& instruction)
{
    const Range candidates = std::exchange(state.candidates, Range::of(0));
    const Address named = m_address + (m_code[m_address + 1].op == Op::Note ? 2 : 1);
    const Instruction& naming = m_code[named];
    if (candidates.mayHold() && naming.op == Op::StoreSlot) {
        const SiteInfo& site = m_compiled.site(instruction.site);
        const std::vector<Range>& cells = read(m_candidates[{site.place.step, site.type.index}]);
        const Derivation slot{Op::LoadSlot, naming.a};
        RangeState found = state;
        store(found, slot, {anyRecord()}, {});
        for (engine::Value column = 0; column < std::ssize(cells); ++column) {
            const DerivationId cell =
                m_derivations.idOf({Op::LoadCell, site.type.index, column, m_derivations.idOf(slot)});
            if (!cells[column].covers(found.rangeOf(m_derivations, cell)))
                found.facts[cell] = cells[column];
        }
        branch(std::move(found), named + 1);
    }
    state.values.push_back({Range::of(engine::none)});
    return candidates.mayFail();
}

RangeInterpreter::Summary& RangeInterpreter::column(std::int32_t table, engine::Value slot)
{
    Summary& summary = m_columns[{table, slot}];
    if (!summary.ranges.empty())
        return summary;
    Range& range = summary.ranges.emplace_back();
    if (slot < RecordTable::FirstOwn) {
        range = slot == RecordTable::Present ? Range::yesOrNo(true, m_outline.shrinkingTables.contains(table))
                                             : Range::between(0, std::numeric_limits<std::int32_t>::max());
        return summary;
    }
    const TableSymbol& sheet = m_compiled.symbols.tables[table];
    const RecordTable& cells = m_program.initial.tables[table];
    ValueSymbol symbol = sheet.columns[slot - RecordTable::FirstOwn];
    const auto admit = [&] {
        absorb(range,
               search::mayStartOtherwise(sheet, symbol) ? declared(symbol) : Range::of(symbol.initial));
    };
    // A flow that is run alone for an empty sheet gets a new record.
    const auto isFor = [&](int flow) { return m_compiled.symbols.flows[flow].subjectTable == table; };
    if (m_program.tables[table].of >= 0 ? m_outline.growingTables.contains(table)
                                        : cells.size() == 0 && std::ranges::any_of(m_play.loneFlows, isFor))
        admit();
    for (engine::Value record = 0; record < cells.size(); ++record) {
        symbol.initial = cells.cell(record, symbol.slot);
        admit();
    }
    m_work += cells.size();
    return summary;
}

void RangeInterpreter::putInColumn(std::int32_t table, engine::Value slot, const Range& range)
{
    absorb(m_storedColumns[{table, slot}], range);
    Summary& summary = column(table, slot);
    if (absorb(summary.ranges.front(), range, {patienceWithColumns, &m_hints.columns[{table, slot}]}))
        followAgain(summary);
}

Range RangeInterpreter::recordsOf(std::int32_t table) const
{
    const auto size = static_cast<double>(m_program.initial.tables[table].size());
    return Range::between(0, m_outline.growingTables.contains(table) ? unbounded : std::max(size - 1, 0.0));
}

Range RangeInterpreter::declared(const ValueSymbol& symbol) const
{
    Range range = Range::of(symbol.initial);
    switch (symbol.type.kind) {
    case Type::Kind::Number: {
        const auto [least, most] = search::knownStartRange(symbol);
        return range.joinedWith(Range::between(static_cast<double>(least), static_cast<double>(most)));
    }
    case Type::Kind::YesNo: return range.joinedWith(Range::yesOrNo(true, true));
    case Type::Kind::Name:
        return range.joinedWith(Range::between(
            0, static_cast<double>(m_compiled.symbols.lists[symbol.type.index].names.size() - 1)));
    case Type::Kind::Record: return range.joinedWith(recordsOf(symbol.type.index).within(anyRecord()));
    default: return range.joinedWith(Range::between(0, std::numeric_limits<std::int32_t>::max()));
    }
}

bool RangeInterpreter::loadCell(RangeState& state, const Instruction& instruction)
{
    const Operand record = pop(state);
    const bool asksIfNone = m_code[m_address + 1].op == Op::Push && m_code[m_address + 1].b == engine::none;
    if (record.range.mayBeNone && !asksIfNone && mayNotBeFound(state, record))
        notePossibleFault({.silentFault = search::SilentFault::UnfoundRecord});
    Range cell = record.range.hasNumbers() ? read(column(instruction.a, instruction.b)).front() : Range{};
    cell.mayBeNone = cell.mayBeNone || record.range.mayBeNone;
    cell = loaded(cell, {Op::LoadCell, instruction.a, instruction.b});
    return push(state, cell, {Op::LoadCell, instruction.a, instruction.b, record.derivation},
                record.derivation != 0);
}

/// A record that a flow is given or finds is expected to exist. A variable or a column may be none.
bool RangeInterpreter::mayNotBeFound(const RangeState& state, const Operand& record) const
{
    const Derivation source = m_derivations[record.derivation];
    return source.op == Op::LoadSlot && state.routine < m_compiled.symbols.flows.size() &&
           source.a < std::ssize(m_program.routines[state.routine].initialValues);
}

bool RangeInterpreter::findPair(RangeState& state, std::int32_t table)
{
    const Operand second = pop(state);
    const Operand first = pop(state);
    const DerivationId same = equalityOf(m_derivations, first.derivation, second.derivation);
    Range pair = anyRecord();
    pair.mayBeNone =
        m_program.tables[table].links || first.range.mayBeNone || second.range.mayBeNone ||
        (!first.range.within(second.range).isEmpty() && state.rangeOf(m_derivations, same).has(1));
    if (same != 0)
        return push(state, pair, {Op::FindPair, table, 0, first.derivation, second.derivation});
    state.values.push_back({pair});
    return true;
}

bool RangeInterpreter::nextRecord(RangeState& state, const Instruction& instruction)
{
    const bool beginsEmpty = m_program.initial.tables[instruction.c].size() == 0;
    const auto slot = static_cast<std::int32_t>(instruction.b);
    if (state.values[slot].range.only() != -1 || beginsEmpty ||
        m_outline.shrinkingTables.contains(instruction.c))
        branch(state, instruction.a);
    store(state, {Op::LoadSlot, slot}, {anyRecord()}, {});
    return true;
}

std::optional<std::int32_t> RangeInterpreter::tableBeingSummed(const RangeState& state) const
{
    const Instruction& store = m_code[m_address + 1];
    if (store.op != Op::StoreSlot || m_code[m_address + 2].op != Op::Jump)
        return std::nullopt;
    const Instruction& loop = m_code[m_code[m_address + 2].a];
    const Derivation total = m_derivations[state.values.end()[-2].derivation];
    const bool addsToTotal = total.op == Op::Push || (total.op == Op::LoadSlot && total.a == store.a);
    return loop.op == Op::NextRecord && loop.b == store.a + 1 && addsToTotal
               ? std::optional<std::int32_t>(loop.c)
               : std::nullopt;
}

void RangeInterpreter::addRecord(RangeState& state, std::int32_t table)
{
    // A pair sheet soon reaches the limit on records, but no game adds enough records to a plain one.
    if (engine::hasAllPairs(m_program, table))
        notePossibleFault({Fault::TooManyRecords});
    forgetOrder(state, table);
    for (const auto& [tally, rises] : m_hints.tallies) {
        if (tally.first == table)
            state.silence.setBack(bitOf({Op::LoadCell, tally.first, tally.second}));
    }
    // The columns that the effect fills in at once never have their default.
    std::set<engine::Value> filled;
    for (Address next = m_address + 1;
         m_code[next].op == Op::LoadSlot && m_code[next].a == std::ssize(state.values) &&
         m_code[next + 1].op == Op::LoadSlot && m_code[next + 2].op == Op::StoreCell;
         next += 3)
        filled.insert(m_code[next + 2].b);
    for (const ValueSymbol& each : m_compiled.symbols.tables[table].columns) {
        if (!filled.contains(each.slot))
            putInColumn(table, each.slot, Range::of(each.initial));
    }
    state.values.push_back({anyRecord()});
}

void RangeInterpreter::makeText(RangeState& state, engine::Value parts)
{
    drop(state, parts);
    state.values.push_back({Range::between(0, std::numeric_limits<std::int32_t>::max())});
}

} // namespace clockmaker::ranges
