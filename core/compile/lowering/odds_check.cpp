#include "core/base/tr.h"
#include "core/compile/lowering/passes.h"
#include "core/compile/query.h"
#include "core/engine/instruction_table.h"
#include "core/engine/machine.h"
#include "core/engine/odds_limits.h"
#include "core/expression/name_scope.h"

#include <algorithm>

namespace clockmaker::lowering {
namespace {

struct OddsLimit {
    engine::Value most = 0;
    QString message;
    bool mayReadGame = false;
};

/// None if it reads the game state without `mayReadGame`, or has an error that is reported elsewhere.
engine::Value fixedValueOf(const CompiledDesign& compiled, engine::Machine& machine, const QString& source,
                           bool mayReadGame)
{
    const auto query = compileQuery(compiled, {source}, {}, numberType);
    const auto readsGame = [&compiled](const engine::Instruction& instruction) {
        const engine::InstructionInfo info = engine::infoOf(compiled.program, instruction);
        return (info.access.reads && !info.reads(engine::StatePart::Slot)) || info.records.count > 0;
    };
    if (!query || (!mayReadGame && std::ranges::any_of(query->query.code, readsGame)))
        return engine::none;
    return machine.evaluate(query->query).value_or(engine::none);
}

/// Calls `check(place, source, limit)` on every percentage, weight and number of copies.
void forEachOdds(const CompiledDesign& compiled, const auto& check)
{
    const OddsLimit percent{engine::certainPercent,
                            Tr::tr("A chance is a percentage from 0 to %L2, so it cannot be %1.")};
    const OddsLimit weight{engine::largestWeight, Tr::tr("A weight is from 0 to %L2, so it cannot be %1.")};
    // A deck is dealt before any rule runs, so its copies may read the starting values.
    const OddsLimit copies{engine::largestNumber,
                           Tr::tr("A card has from 0 to %L2 copies, so it cannot have %1."), true};
    const Design& design = compiled.design;
    for (const Deck& deck : design.decks) {
        for (const Record& card : deck.cards)
            check({.item = deck.id}, card.copies.text, copies);
    }
    for (const Question& question : design.questions) {
        check({.item = question.id}, question.chance.text, percent);
        for (const AnswerWeight& odds : question.odds)
            check({.item = question.id}, odds.weight.text, weight);
    }
    for (const Event& event : design.events)
        check({.item = event.id}, event.chance.text, percent);
    for (const Flow& flow : design.flows) {
        for (const Step& step : flow.steps) {
            for (const Row& row : step.uses(RowField::Weight) ? step.rows : QList<Row>())
                check({flow.id, step.id, row.id}, row.weight.text, weight);
        }
    }
    // A row's percentage is compiled as a call of chance() too.
    for (const engine::Instruction& instruction : compiled.program.code) {
        if (instruction.op != engine::Op::Chance)
            continue;
        const SiteInfo& site = compiled.site(instruction.site);
        if (const Resolved call = resolveAlone(site.source); call && !call->operands.empty()) {
            const Span span = call->operands.front().span;
            check(site.place, site.source.mid(span.start, span.length), percent);
        }
    }
}

} // namespace

QList<Problem> checkOdds(const CompiledDesign& compiled)
{
    engine::Machine machine(compiled.program);
    QHash<std::pair<QString, bool>, engine::Value> values;
    QList<Problem> problems;
    forEachOdds(compiled, [&](const Place& place, const QString& source, const OddsLimit& limit) {
        if (source.isEmpty())
            return;
        const std::pair key(source, limit.mayReadGame);
        if (!values.contains(key))
            values.insert(key, fixedValueOf(compiled, machine, source, limit.mayReadGame));
        const engine::Value value = values.value(key);
        if (value == engine::none || (value >= 0 && value <= limit.most))
            return;
        const Problem problem{
            .code = Code::InvalidValue,
            .place = place,
            .message = limit.message.arg(QString::number(value).replace(u'-', u'−')).arg(limit.most),
            .source = source,
            .span = {0, static_cast<int>(source.size())}};
        // The same rule is compiled once for each column of a grid.
        if (problems.isEmpty() || problems.last() != problem)
            problems << problem;
    });
    return problems;
}

} // namespace clockmaker::lowering
