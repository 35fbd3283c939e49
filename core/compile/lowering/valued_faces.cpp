#include "core/compile/lowering/valued_faces.h"

#include <QScopedValueRollback>

namespace clockmaker::lowering {
namespace {

class ValuedFaces {
public:
    ValuedFaces(Emitter& emitter, const QList<PatternedRow>& rows)
        : m_emitter(emitter), m_rows(rows), m_total(emitter.depth() - 1)
    {}

    void pushValues(Compilation& compilation, ExpressionCompiler& expressions)
    {
        const QScopedValueRollback mode(expressions.mode);
        expressions.mode = {.conceals = true};
        for (const PatternedRow& row : m_rows) {
            const QScopedValueRollback inRow(compilation.place.row, row.id);
            m_firstValues.insert(row.id, m_emitter.depth());
            for (const Span& span : row.faces.values) {
                expressions.value(*row.source, numberType, span);
                m_emitter.note({.kind = SiteInfo::Kind::FaceValue,
                                .source = row.source->mid(span.start, span.length),
                                .type = numberType},
                               {.values = 1, .endsConcealment = true, .showsRule = true});
            }
        }
    }

    /// Brings a total that is beyond every row back to the nearest face at that end of the table.
    void holdWithin(std::optional<FacePattern::End> FacePattern::Range::* side, Op outermost, Op holding)
    {
        for (const PatternedRow& row : m_rows) {
            if (!std::ranges::all_of(row.faces.ranges,
                                     [side](const auto& range) { return (range.*side).has_value(); }))
                return;
        }
        m_emitter.push(engine::none);
        for (const PatternedRow& row : m_rows) {
            for (const FacePattern::Range& range : row.faces.ranges) {
                pushEnd(row, *(range.*side));
                m_emitter.add(outermost);
            }
        }
        m_emitter.add(Op::LoadSlot, m_total);
        m_emitter.add(holding);
        m_emitter.add(Op::StoreSlot, m_total);
    }

    void jumpToRow()
    {
        const int depth = m_emitter.depth();
        const Label lookUp = m_emitter.newLabel();
        for (const PatternedRow& row : m_rows) {
            for (const auto& [low, high] : row.faces.ranges) {
                if (!low && !high)
                    continue;
                const Label outside = m_emitter.newLabel();
                jumpUnless(Op::AtLeast, row, low, outside);
                jumpUnless(Op::AtMost, row, high, outside);
                if (!row.faces.values.isEmpty())
                    m_emitter.drop(depth - m_total);
                m_emitter.jump(Op::Jump, row.faces.values.isEmpty() ? lookUp : row.obey);
                m_emitter.setDepth(depth);
                m_emitter.place(outside);
            }
        }
        m_emitter.place(lookUp);
        m_emitter.drop(depth - m_total - 1);
    }

private:
    void pushEnd(const PatternedRow& row, FacePattern::End end)
    {
        if (end.value >= 0)
            m_emitter.add(Op::LoadSlot, m_firstValues.value(row.id) + end.value);
        if (end.value < 0 || end.number != 0)
            m_emitter.push(end.number);
        if (end.value >= 0 && end.number != 0)
            m_emitter.add(Op::Add);
    }

    void jumpUnless(Op comparison, const PatternedRow& row, const std::optional<FacePattern::End>& end,
                    Label target)
    {
        if (!end)
            return;
        m_emitter.add(Op::LoadSlot, m_total);
        pushEnd(row, *end);
        m_emitter.add(comparison);
        m_emitter.jump(Op::JumpUnless, target);
    }

    Emitter& m_emitter;
    const QList<PatternedRow>& m_rows;
    const int m_total;               ///< Its slot.
    QHash<RowId, int> m_firstValues; ///< The slot of each row's first value.
};

} // namespace

void jumpByValuedFaces(Compilation& compilation, Emitter& emitter, ExpressionCompiler& expressions,
                       const QList<PatternedRow>& rows, RollRule::OffTable offTable)
{
    ValuedFaces faces(emitter, rows);
    faces.pushValues(compilation, expressions);
    if (offTable == RollRule::OffTable::EndRow) {
        faces.holdWithin(&FacePattern::Range::low, Op::Least, Op::Most);
        faces.holdWithin(&FacePattern::Range::high, Op::Most, Op::Least);
    }
    faces.jumpToRow();
}

} // namespace clockmaker::lowering
