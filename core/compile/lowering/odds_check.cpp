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

class OddsCheck {
public:
    explicit OddsCheck(const CompiledDesign& compiled) : m_compiled(compiled), m_machine(compiled.program) {}

    void percent(const Place& place, const QString& source)
    {
        check(place, source, engine::certainPercent,
              Tr::tr("A chance is a percentage from 0 to %L2, so it cannot be %1."));
    }

    void weight(const Place& place, const QString& source)
    {
        check(place, source, engine::largestWeight, Tr::tr("A weight is from 0 to %L2, so it cannot be %1."));
    }

    /// A deck is dealt before any rule runs, so its copies may read the starting values.
    void copies(const Place& place, const QString& source)
    {
        check(place, source, engine::largestNumber,
              Tr::tr("A card has from 0 to %L2 copies, so it cannot have %1."), true);
    }

    QList<Problem> problems;

private:
    /// None if it reads the game state without `mayReadGame`, or has an error that is reported elsewhere.
    engine::Value valueOf(const QString& source, bool mayReadGame)
    {
        const auto query = compileQuery(m_compiled, {source}, {}, numberType);
        const auto readsGame = [this](const engine::Instruction& instruction) {
            const engine::InstructionInfo info = engine::infoOf(m_compiled.program, instruction);
            return (info.access.reads && !info.reads(engine::StatePart::Slot)) || info.records.count > 0;
        };
        if (!query || (!mayReadGame && std::ranges::any_of(query->query.code, readsGame)))
            return engine::none;
        return m_machine.evaluate(query->query).value_or(engine::none);
    }

    void check(const Place& place, const QString& source, engine::Value most, const QString& message,
               bool mayReadGame = false)
    {
        if (source.isEmpty())
            return;
        const std::pair key(source, mayReadGame);
        if (!m_values.contains(key))
            m_values.insert(key, valueOf(source, mayReadGame));
        const engine::Value value = m_values.value(key);
        if (value == engine::none || (value >= 0 && value <= most))
            return;
        const Problem problem{.code = Code::InvalidValue,
                              .place = place,
                              .message = message.arg(QString::number(value).replace(u'-', u'−')).arg(most),
                              .source = source,
                              .span = {0, static_cast<int>(source.size())}};
        // The same rule is compiled once for each column of a grid.
        if (problems.isEmpty() || problems.last() != problem)
            problems << problem;
    }

    const CompiledDesign& m_compiled;
    engine::Machine m_machine;
    QHash<std::pair<QString, bool>, engine::Value> m_values;
};

} // namespace

QList<Problem> checkOdds(const CompiledDesign& compiled)
{
    const Design& design = compiled.design;
    OddsCheck check(compiled);
    for (const Deck& deck : design.decks) {
        for (const Record& card : deck.cards)
            check.copies({.item = deck.id}, card.copies.text);
    }
    for (const Question& question : design.questions) {
        check.percent({.item = question.id}, question.chance.text);
        for (const AnswerWeight& odds : question.odds)
            check.weight({.item = question.id}, odds.weight.text);
    }
    for (const Event& event : design.events)
        check.percent({.item = event.id}, event.chance.text);
    for (const Flow& flow : design.flows) {
        for (const Step& step : flow.steps) {
            for (const Row& row : step.uses(RowField::Weight) ? step.rows : QList<Row>())
                check.weight({flow.id, step.id, row.id}, row.weight.text);
        }
    }
    // A row's percentage is compiled as a call of chance() too.
    for (const engine::Instruction& instruction : compiled.program.code) {
        if (instruction.op != engine::Op::Chance)
            continue;
        const SiteInfo& site = compiled.site(instruction.site);
        if (const Resolved call = resolveAlone(site.source); call && !call->operands.empty()) {
            const Span percent = call->operands.front().span;
            check.percent(site.place, site.source.mid(percent.start, percent.length));
        }
    }
    return check.problems;
}

} // namespace clockmaker::lowering
