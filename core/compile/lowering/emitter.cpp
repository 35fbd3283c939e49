#include "core/compile/lowering/emitter.h"

#include "core/base/tr.h"
#include "core/engine/instruction_table.h"

#include <algorithm>
#include <span>
#include <utility>

namespace clockmaker::lowering {

void Emitter::addAt(engine::Site site, Op op, int a, engine::Value b, int c)
{
    if (!std::in_range<std::int16_t>(c)) {
        m_compilation.report(
            Code::OverLimit,
            Tr::tr("Rules can use at most %L1 sheets, and as many parameters of one question.")
                .arg(std::numeric_limits<std::int16_t>::max()));
        failWithLastError(m_depth);
        return;
    }
    m_code.push_back({op, static_cast<std::int16_t>(c), a, b, site});
    const auto [taken, left] = engine::infoOf(m_compilation.program(), m_code.back()).stack;
    m_depth += left - taken;
}

int Emitter::push(engine::Value value)
{
    add(Op::Push, 0, value);
    return m_depth - 1;
}

void Emitter::drop(int count)
{
    if (count > 0)
        add(Op::Drop, count);
}

void Emitter::access(const Storage& storage, Op slot, Op global, Op cell)
{
    if (storage.kind == Storage::Kind::Cell)
        add(cell, storage.table, storage.symbol.slot);
    else
        add(storage.kind == Storage::Kind::Slot ? slot : global, storage.symbol.slot);
}

void Emitter::chance(const QString& source)
{
    addAt(m_compilation.addRuleSite({.kind = SiteInfo::Kind::Dice, .source = source, .type = yesNoType}),
          Op::Chance);
}

void Emitter::failWithLastError(int depth)
{
    addAt(m_compilation.addSite({.source = m_compilation.lastError()}), Op::Fail,
          static_cast<int>(engine::Fault::BrokenRule));
    m_depth = depth;
}

void Emitter::note(SiteInfo info, NoteShape shape)
{
    using enum SiteInfo::Kind;
    const Detail needed =
        info.kind == Step || info.kind == Row || info.kind == Found ? Detail::Path : Detail::Narration;
    if (info.kind == Outcome || m_compilation.gives(needed))
        addAt(shape.showsRule ? m_compilation.addRuleSite(std::move(info))
                              : m_compilation.addSite(std::move(info)),
              Op::Note, shape.values, shape.dropped, int{shape.endsConcealment});
    else
        drop(shape.dropped);
    if (shape.endsConcealment)
        m_compilation.secrets.endConcealment();
}

Label Emitter::newLabel()
{
    m_addresses.push_back(0);
    return static_cast<Label>(m_addresses.size() - 1);
}

void Emitter::place(Label label)
{
    m_addresses[static_cast<std::size_t>(label)] = m_lastLabel = here();
}

Label Emitter::placedLabel()
{
    const Label label = newLabel();
    place(label);
    return label;
}

bool Emitter::makesRequestsFrom(engine::Address address) const
{
    return std::ranges::any_of(std::span(m_code).subspan(address),
                               [this](const engine::Instruction& instruction) {
                                   return engine::infoOf(m_compilation.program(), instruction).mayRequest;
                               });
}

std::optional<int> Emitter::slotJustLoaded() const
{
    const bool isLoaded = !m_code.empty() && m_code.back().op == Op::LoadSlot && m_lastLabel != here();
    return isLoaded ? std::optional(m_code.back().a) : std::nullopt;
}

void Emitter::setFinder(Op op, engine::Address address, std::optional<std::uint32_t> finder)
{
    for (engine::Instruction& instruction : std::span(m_code).subspan(address)) {
        if (instruction.op == op)
            instruction.finder = finder.value_or(m_compilation.place.step.value);
    }
}

void Emitter::link()
{
    const auto resolve = [this](std::int32_t& label) { label = addressOf(Label{label}); };
    for (engine::Instruction& instruction : m_code) {
        if (engine::infoOf(m_compilation.program(), instruction).hasTarget())
            resolve(instruction.a);
    }
    for (engine::RollTable& table : m_compilation.program().rollTables) {
        for (engine::Band& band : table) {
            if (band.row >= 0)
                resolve(band.row);
        }
    }
    for (std::vector<engine::WaitBranch>& wait : m_compilation.program().waits) {
        for (engine::WaitBranch& branch : wait)
            resolve(branch.then);
    }
}

} // namespace clockmaker::lowering
