#include "core/compile/validity.h"

#include "core/base/tr.h"
#include "core/compile/query.h"
#include "core/compile/values.h"
#include "core/engine/machine.h"

namespace clockmaker {

QList<ValidityCheck> validityChecksOf(const CompiledDesign& compiled, int table)
{
    QList<ValidityCheck> checks;
    for (const ValidityRule& rule : compiled.design.sheets[table].rules) {
        const auto holds = compileQuery(compiled, rule.holds, {{"it", recordType(table)}}, yesNoType);
        if (holds && holds->type.kind != Type::Kind::Unknown)
            checks.append(
                {table, holds->query,
                 rule.message.isEmpty() ? Tr::tr("“%1” must hold.").arg(rule.holds.text) : rule.message});
    }
    return checks;
}

QList<InvalidRecord> findInvalidRecords(const CompiledDesign& compiled, const engine::State& state,
                                        const QStringList& texts)
{
    QList<ValidityCheck> checks;
    for (int table = 0; table < compiled.design.sheets.size(); ++table)
        checks << validityChecksOf(compiled, table);
    return findInvalidRecords({compiled, state, texts}, checks);
}

QList<InvalidRecord> findUncountableCards(const CompiledDesign& compiled, const engine::State& state)
{
    engine::Machine machine(compiled.program);
    machine.setState(state);
    QList<InvalidRecord> invalid;
    for (int index = 0; index < compiled.design.decks.size(); ++index) {
        const Deck& deck = compiled.design.decks[index];
        engine::Value total = 0;
        for (engine::Value card = 0; card < deck.cards.size() && total <= engine::largestNumber; ++card) {
            const Expression& written = deck.cards[card].copies;
            if (written.isEmpty())
                continue;
            // What does not compile has been reported already.
            const auto query = compileQuery(compiled, written, {}, numberType);
            const engine::Value copies = query ? machine.evaluate(query->query).value_or(engine::none) : 0;
            total += std::max<engine::Value>(copies, 0);
            QString cause;
            if (copies == engine::none)
                cause = Tr::tr("With the starting values, “%1” does not come to a number.").arg(written.text);
            else if (total > engine::largestNumber)
                cause = Tr::tr("A deck can have at most %L1 cards.").arg(engine::largestNumber);
            else
                continue;
            invalid.append({compiled.program.decks[static_cast<std::size_t>(index)].table, card,
                            Tr::tr("The copies of “%1” in %2 cannot be counted. %3")
                                .arg(deck.cards[card].name, displayName(deck), cause)});
        }
    }
    return invalid;
}

} // namespace clockmaker
