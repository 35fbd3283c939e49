#include "core/compile/lowering/emitter.h"

#include "core/base/tr.h"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

namespace clockmaker::lowering {

void Emitter::addAt(engine::Site site, Op op, int a, engine::Value b, int c)
{
    if (!std::in_range<std::int16_t>(c)) {
        m_compilation.report(
            Problem::Code::OverLimit,
            Tr::tr("Rules can use at most %L1 sheets, and as many parameters of one question.")
                .arg(std::numeric_limits<std::int16_t>::max()));
        failWithLastError(m_depth);
        return;
    }
    m_code.push_back({op, static_cast<std::int16_t>(c), a, b, site});
    m_depth += growthOf(m_code.back());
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

void Emitter::failWithLastError(int depth)
{
    addAt(m_compilation.addSite({.source = m_compilation.lastError()}), Op::Fail,
          static_cast<int>(engine::Fault::BrokenRule));
    m_depth = depth;
}

void Emitter::note(Detail detail, const SiteInfo& info, NoteShape shape)
{
    if (m_compilation.gives(detail))
        addAt(m_compilation.addSite(info), Op::Note, shape.values, shape.dropped, int{shape.endsConcealment});
    else
        drop(shape.dropped);
}

Label Emitter::newLabel()
{
    m_addresses.push_back(0);
    return static_cast<Label>(m_addresses.size() - 1);
}

void Emitter::place(Label label)
{
    m_addresses[static_cast<std::size_t>(label)] = here();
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
                               [](const engine::Instruction& instruction) {
                                   return instruction.op >= Op::Roll && instruction.op <= Op::DrawLot;
                               });
}

void Emitter::link()
{
    const auto resolve = [this](std::int32_t& label) { label = addressOf(Label{label}); };
    constexpr std::array jumping{Op::Jump,   Op::JumpIf,        Op::JumpUnless, Op::NextRecord,
                                 Op::Recall, Op::NextCandidate, Op::Branch};
    for (engine::Instruction& instruction : m_code) {
        if (std::ranges::find(jumping, instruction.op) != jumping.end())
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

/// On the path that goes straight on.
int Emitter::growthOf(const engine::Instruction& instruction) const
{
    if (instruction.op >= Op::Add && instruction.op <= Op::AtLeast)
        return -1;
    switch (instruction.op) {
    case Op::Push:
    case Op::LoadSlot:
    case Op::LoadGlobal:
    case Op::LoadTurn:
    case Op::CountCards:
    case Op::DrawCard:
    case Op::DrawLot:
    case Op::NextCandidate:
    case Op::AddRecord:
    case Op::AssumesEvents:
    case Op::HasReached: return 1;
    case Op::StoreSlot:
    case Op::StoreGlobal:
    case Op::AddToGlobal:
    case Op::FindPair:
    case Op::JumpIf:
    case Op::JumpUnless:
    case Op::LookUp:
    case Op::Consider:
    case Op::Rank:
    case Op::MoveCard:
    case Op::SetCopies:
    case Op::RemoveRecord:
    case Op::TakeBranch:
    case Op::Conceal: return -1;
    case Op::StoreCell: return -2;
    case Op::Drop:
    case Op::Slide:
    case Op::Choose: return -instruction.a;
    case Op::Roll: return 1 - std::popcount(static_cast<unsigned>(instruction.b));
    case Op::Ask: return 1 - instruction.c - (2 * std::max(instruction.a, 0));
    case Op::Call:
    case Op::Spawn: return -1 - m_compilation.program().routines[instruction.a].parameters;
    case Op::Note: return -static_cast<int>(instruction.b);
    default: return 0;
    }
}

} // namespace clockmaker::lowering
