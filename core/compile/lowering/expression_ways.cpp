// `distance` and `toward`. The code lists what the filter leaves open, unless the engine still remembers
// that.

#include "core/base/tr.h"
#include "core/compile/lowering/expression_compiler.h"
#include "core/engine/instruction_table.h"
#include "core/engine/way_cache.h"
#include "core/expression/design_names.h"
#include "core/expression/way_filter.h"

#include <QScopedValueRollback>

#include <set>
#include <span>
#include <tuple>

namespace clockmaker::lowering {
namespace {

/// All that the result of a filter depends on; see engine::WayCache.
struct FilterKey {
    std::uint64_t identity = 0;
    engine::Value bits = 0;
    std::set<std::tuple<Op, int, engine::Value>> loads; ///< Instructions that each push one value.
    bool conceals = false;                              ///< Then it must run every time.
};

/// The code from `start` on is the filter's, and its own working values begin at the slot `firstOwn`.
FilterKey keyOfFilter(const engine::Program& program, const Emitter& emitter, engine::Address start,
                      int firstOwn)
{
    using enum engine::StatePart;
    FilterKey key;
    const auto mix = [&key](engine::Value value) {
        key.identity =
            (key.identity ^ static_cast<std::uint64_t>(value) ^ (key.identity >> 32U)) * 0x100000001B3U;
    };
    for (const engine::Instruction& instruction : std::span(program.code).subspan(start)) {
        const engine::InstructionInfo info = engine::infoOf(program, instruction);
        mix(static_cast<engine::Value>(instruction.op));
        mix(info.hasTarget() ? emitter.addressOf(Label{instruction.a}) - start : instruction.a);
        mix(instruction.b);
        mix(instruction.c);
        const engine::Location& read = info.access.location;
        if (info.reads(Cell))
            key.bits |= engine::columnBit(read.index, read.column);
        else if (info.reads(Pending))
            key.bits |= engine::pendingChangesBit;
        else if (info.reads(Slot)
                     ? read.index < firstOwn
                     : info.reads(Global) || info.reads(Turn) || info.reads(Cards) || info.reads(Outcomes))
            key.loads.insert({instruction.op, instruction.a, instruction.b});
        key.conceals = key.conceals || instruction.op == Op::Conceal;
    }
    return key;
}

} // namespace

void ExpressionCompiler::way(const Syntax& call)
{
    constexpr int deepestFilter = 3;
    const Syntax& links = call.operands[0];
    use(links.refers, links.nameSpan);
    compile(call.operands[1]);
    compile(call.operands[2]);
    const QScopedValueRollback depth(m_openWayFilters, m_openWayFilters + 1);
    if (links.isBroken || m_openWayFilters > deepestFilter) {
        if (!links.isBroken)
            m_compilation.report(
                Code::OverLimit,
                Tr::tr("At most %1 searches of a map can lie one within another.").arg(deepestFilter),
                *m_source, call.span);
        m_emitter.drop(1);
        return;
    }

    // The key comes before the filter's code, and is found from a first copy of that.
    const engine::Address start = m_emitter.here();
    {
        const QScopedValueRollback muted(m_compilation.muted, true);
        listTerrain(links);
    }
    const FilterKey key = keyOfFilter(m_compilation.program(), m_emitter, start, m_emitter.depth());
    m_emitter.truncate(start);
    const int first = m_emitter.push(static_cast<engine::Value>(key.identity % engine::largestNumber));
    m_emitter.push(key.bits);
    for (const auto& [op, a, b] : key.loads)
        m_emitter.add(op, a, b);
    const int keySize = m_emitter.depth() - first;

    const int table = links.refers.index;
    const Label known = m_emitter.newLabel();
    m_emitter.jump(Op::RecallWays, known, engine::Value{!key.conceals}, keySize);
    const int costSlot = listTerrain(links);
    m_emitter.add(Op::KeepWays, table, 0, keySize);
    m_emitter.place(known);
    m_emitter.addAt(m_compilation.addSite({.source = sourceOf(call.span), .type = call.type}),
                    hasIdiom(call, Function::Idiom::Distance) ? Op::Distance : Op::Toward, table,
                    engine::Value{!links.operands.empty()}, costSlot);
}

int ExpressionCompiler::listTerrain(const Syntax& links)
{
    const QScopedValueRollback options(mode);
    mode.mayAsk = false;
    const int table = links.refers.index;
    const int spaces = m_compilation.program().tables[table].of;
    const QString& linkName = links.refers.local->name;
    const WayFilter filter = wayFilterOf(links);
    const auto jumpUnlessAll = [this](const std::vector<const Syntax*>& tests, Label failed) {
        for (const Syntax* test : tests) {
            compile(*test);
            m_emitter.jump(Op::JumpUnless, failed);
        }
    };

    // The filter was resolved with a space and then a link. Each test reads only one, so the other needs no
    // slot.
    int costSlot = 0;
    {
        const Scope scope(*this);
        bind({spaceOnWay, recordType(spaces), 0, true});
        forEachRecord(table, linkName, [&](int link, Label next, Label /*done*/) {
            jumpUnlessAll(filter.links, next);
            m_emitter.add(Op::LoadSlot, link);
            costSlot = pushCost(table, link);
            m_emitter.addAt(m_compilation.addRuleSite({.type = recordType(table)}), Op::OpenLink);
        });
    }
    if (filter.spaces.empty())
        return costSlot;
    forEachRecord(spaces, spaceOnWay, [&](int space, Label next, Label /*done*/) {
        bind({linkName, recordType(table), 0, true});
        const Label closed = m_emitter.newLabel();
        jumpUnlessAll(filter.spaces, closed);
        m_emitter.jump(Op::Jump, next);
        m_emitter.place(closed);
        m_emitter.add(Op::LoadSlot, space);
        m_emitter.add(Op::CloseSpace);
    });
    return costSlot;
}

int ExpressionCompiler::pushCost(int table, int link)
{
    const Sheet& sheet = m_compilation.design().sheets[table];
    const Reference cost = findColumn(m_compilation.design(), table, sheet.cost.text);
    if (!sheet.cost.isEmpty() && cost.type == numberType) {
        m_emitter.add(Op::LoadSlot, link);
        load(storageFor(cost, sheet.cost.text));
        return cost.index;
    }
    if (!sheet.cost.isEmpty()) {
        // The problem is listed only where the sheet is declared.
        const QScopedValueRollback muted(m_compilation.muted, true);
        m_compilation.report(Code::UnknownName,
                             Tr::tr("%1 has no column of numbers called “%2” to be its cost.")
                                 .arg(displayName(sheet), sheet.cost.text));
    }
    m_emitter.push(1);
    return 0;
}

} // namespace clockmaker::lowering
