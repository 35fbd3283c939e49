#include "core/game/passes.h"

#include "core/game/snapshot/snapshot_format.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

QString namesOfLoopRecords(const Position& position, const engine::Frame& frame, StepId step)
{
    const FlowSymbol* flow = position.flowOf(frame);
    QStringList names;
    for (const ValueSymbol& local : flow ? loopRecordsOf(*flow, step) : QList<ValueSymbol>{}) {
        const engine::Value record = frame.values[local.slot];
        if (record != engine::none && !local.holdsSecrets && !position.hides(local))
            names << position.display(local.type, record);
    }
    return names.join(QStringLiteral(" › "));
}

} // namespace

QList<ValueSymbol> loopRecordsOf(const FlowSymbol& flow, StepId step)
{
    QList<ValueSymbol> records;
    for (const int slot : flow.loopRecords.value(step)) {
        for (const ValueSymbol& local : flow.parameters + flow.locals) {
            if (local.slot == slot)
                records << local;
        }
    }
    return records;
}

QString recordAtStep(const Position& position, const engine::Frame& frame, StepId step)
{
    const QString name = namesOfLoopRecords(position, frame, step);
    return name.isEmpty() ? position.subjectOf(frame) : name;
}

QString recordOfPass(const Position& position, const engine::Frame& frame)
{
    for (const engine::Frame* within = &frame;; within = &position.state().frames[within->parent]) {
        const SiteInfo& site = position.siteOf(*within);
        if (site.secret)
            return {};
        if (QString name = namesOfLoopRecords(position, *within, site.place.step);
            !name.isEmpty() || within->parent < 0)
            return name;
    }
}

QString recordAskedFor(const Position& position)
{
    if (!position.request.wantsAnswer() || position.requestSite().secret)
        return {};
    const engine::Frame& frame = position.state().frames[position.request.frame];
    const FlowSymbol* flow = position.flowOf(frame);
    if (!flow || frame.candidates.empty())
        return {};
    // The request is made for a candidate if it lies within the loop that takes them in turn.
    const engine::Program& program = position.compiled->program;
    engine::Address address = frame.next;
    while (address > 0 && program.code[address].op != engine::Op::NextCandidate &&
           program.code[address].op != engine::Op::Consider)
        --address;
    const engine::Instruction& loop = program.code[address];
    if (loop.op != engine::Op::NextCandidate || loop.a <= frame.next || loop.b >= std::ssize(frame.values))
        return {};
    const engine::Value index = frame.values[loop.b];
    const int table = siftedTableAt(program, *flow, frame.next);
    return table < 0 || index < 0 || index >= std::ssize(frame.candidates)
               ? QString()
               : position.recordName(table, frame.candidates[index].record);
}

} // namespace clockmaker::game
