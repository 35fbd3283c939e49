#pragma once

#include "core/base/result.h"
#include "core/compile/compiled_design.h"
#include "core/engine/machine.h"

namespace clockmaker {

/// Answers a machine's requests from given lists of dice, answers and choices; see WorkedExample.
class ScriptedAnswers {
public:
    ScriptedAnswers(const CompiledDesign& compiled, QList<std::int64_t> dice, QList<GivenAnswer> answers,
                    QStringList choices);

    /// Plays until no trail can run and the choices are used up. It also stops, without failing, at a roll,
    /// card or choice for which nothing is left, and lacking() then says so.
    Failure play(engine::Machine& machine);

    /// A translated sentence that says what play() ran out of, or empty.
    const QString& lacking() const { return m_lacking; }
    bool hasDiceLeft() const { return !m_dice.isEmpty(); }

private:
    /// Nothing when the script has run out.
    using Answer = Result<std::optional<engine::Value>>;

    Answer answerTo(const engine::Request& request, const engine::State& state);
    Answer rollOf(const dice::Term& term);
    Answer answerOf(const engine::Request& request, const engine::State& state);
    Answer choiceOf(const engine::Request& request, const engine::State& state);
    Failure passTime(engine::Machine& machine);

    const CompiledDesign& m_compiled;
    QList<std::int64_t> m_dice;
    QList<GivenAnswer> m_answers;
    QStringList m_choices;
    QString m_lacking;
};

} // namespace clockmaker
