#include "core/game/secret_reads.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

bool mayBeUnseenCard(const Position& position, Type type)
{
    return type.kind == Type::Kind::Record && position.symbols().tables[type.index].deck >= 0 &&
           std::ranges::any_of(position.compiled->sites, &SiteInfo::faceDown);
}

const ValueSymbol* symbolInSlot(const QList<ValueSymbol>& symbols, engine::Value slot)
{
    const auto found = std::ranges::find(symbols, slot, &ValueSymbol::slot);
    return found == symbols.end() ? nullptr : &*found;
}

bool hasSecretCell(const Position& position, int table, engine::Value slot)
{
    const ValueSymbol* column = symbolInSlot(position.symbols().tables[table].columns, slot);
    if (!column)
        return false;
    for (engine::Value record = 0; !column->hiddenWhen.isEmpty() && record < position.cells(table).size();
         ++record) {
        if (position.hides(*column, table, record))
            return true;
    }
    return mayBeUnseenCard(position, column->type);
}

bool loadsSecret(const Position& position, const engine::Frame& frame, const engine::Instruction& instruction)
{
    using engine::Op;
    switch (instruction.op) {
    case Op::LoadSlot: return isSecretSlot(position, frame, instruction.a);
    case Op::LoadGlobal: {
        const ValueSymbol* global = symbolInSlot(position.symbols().globals, instruction.a);
        return global && (position.hides(*global) || mayBeUnseenCard(position, global->type));
    }
    case Op::LoadCell: return hasSecretCell(position, instruction.a, instruction.b);
    case Op::Distance:
    case Op::Toward: return instruction.c != 0 && hasSecretCell(position, instruction.a, instruction.c);
    case Op::CountCards:
        return isDealtInSecret(*position.compiled, position.compiled->program.decks[instruction.a].table);
    case Op::HasReached: return position.secrets().hasSteps;
    case Op::PeekCard: return true;
    default: return false;
    }
}

} // namespace

bool mayReadSecret(const Position& position, const engine::Frame& frame, engine::Address first,
                   engine::Address last)
{
    if (position.secrets().isEmpty() && position.compiled->program.decks.empty())
        return false;
    const auto code = position.compiled->program.code.begin();
    return std::any_of(code + first, code + last + 1,
                       [&](const engine::Instruction& each) { return loadsSecret(position, frame, each); });
}

bool isSecretSlot(const Position& position, const engine::Frame& frame, int slot)
{
    const FlowSymbol* flow = position.flowOf(frame);
    if (!flow || slot < 0)
        return false;
    if (slot == engine::Frame::Subject)
        return flow->hasSecretSubject;
    if (slot < engine::Frame::FirstParameter)
        return position.secrets().hasSteps;
    const ValueSymbol* local = symbolInSlot(flow->parameters, slot);
    local = local ? local : symbolInSlot(flow->locals, slot);
    return local && (local->holdsSecrets || position.hides(*local) || mayBeUnseenCard(position, local->type));
}

} // namespace clockmaker::game
