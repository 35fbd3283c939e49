// Look-ups, as a binary search of each axis. A query has no tables of its own, and comparisons let the
// checker see which values matter.

#include "core/base/tr.h"
#include "core/compile/lowering/expression_compiler.h"
#include "core/compile/lowering/lookup_axis.h"
#include "core/expression/lookup_types.h"

#include <span>

namespace clockmaker::lowering {
namespace {

/// Emits `atBand` for each band, reached when the value in `slot` lies in it. That code must not fall
/// through.
void searchBands(Emitter& emitter, int slot, std::span<const engine::Band> bands,
                 const std::function<void(engine::Address)>& atBand)
{
    if (bands.size() == 1) {
        const int depth = emitter.depth();
        atBand(bands.front().row);
        emitter.setDepth(depth);
        return;
    }
    // None is not at least anything, so it goes to the first band.
    const std::size_t half = bands.size() / 2;
    const Label upper = emitter.newLabel();
    emitter.add(Op::LoadSlot, slot);
    emitter.push(std::max(bands[half].low, -engine::largestNumber));
    emitter.add(Op::AtLeast);
    emitter.jump(Op::JumpIf, upper);
    searchBands(emitter, slot, bands.first(half), atBand);
    emitter.place(upper);
    searchBands(emitter, slot, bands.subspan(half), atBand);
}

} // namespace

void ExpressionCompiler::lookUp(const Syntax& call)
{
    const Design& design = m_compilation.design();
    const LookupTable& lookup = design.lookups[call.refers.index];
    use(call.refers, call.nameSpan);
    const int first = m_emitter.depth();
    const auto axes = static_cast<int>(call.operands.size());
    for (const Syntax& operand : call.operands)
        compile(operand);

    constexpr int codeOfCell = 6;
    const qsizetype cells = lookup.rows.size() * std::max<qsizetype>(lookup.columns.size(), 1);
    if (cells > maxLookupCells || cells * codeOfCell > m_compilation.inliningBudget) {
        m_emitter.setDepth(first);
        fail(Code::OverLimit, Tr::tr("“%1” is too large to be read here.").arg(call.name), call.nameSpan);
        return;
    }
    m_compilation.inliningBudget -= static_cast<int>(cells * codeOfCell);

    const auto pause = [&](int axis, const QString& headings) {
        const engine::Site site = m_compilation.addRuleSite(
            {.source = headings, .type = call.operands[axis].type, .index = call.refers.index});
        m_emitter.add(Op::LoadSlot, first + axis);
        m_emitter.addAt(site, Op::Fail, static_cast<int>(engine::Fault::NotInLookup), 1);
    };
    const Label found = m_emitter.newLabel();
    const auto readCell = [&](qsizetype row, qsizetype column) {
        const Literal cell = cellAt(lookup, row, column);
        const std::optional<engine::Value> value = call.type == textType && !cell.isEmpty()
                                                       ? textValue(cell.text)
                                                       : lookupValue(design, call.type, cell);
        if (value) {
            m_emitter.push(*value);
            m_emitter.jump(Op::Jump, found);
        } else {
            pause(0, headingsOfCell(lookup, row, column));
        }
    };
    const engine::RollTable columns = bandsOfAxis(design, call.operands.back().type, lookup.columns);
    searchBands(m_emitter, first, bandsOfAxis(design, call.operands.front().type, lookup.rows),
                [&](engine::Address row) {
                    if (row < 0)
                        pause(0, {});
                    else if (axes == 1)
                        readCell(row, 0);
                    else
                        searchBands(m_emitter, first + 1, columns, [&](engine::Address column) {
                            column < 0 ? pause(1, {}) : readCell(row, column);
                        });
                });
    m_emitter.place(found);
    m_emitter.setDepth(first + axes + 1);
    m_emitter.add(Op::Slide, axes);
}

} // namespace clockmaker::lowering
