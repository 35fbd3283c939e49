#include "core/analysis/replay/scripted_answers.h"

#include "core/base/tr.h"
#include "core/compile/values.h"
#include "core/dice/throwing.h"
#include "core/model/lookup.h"

namespace clockmaker {

ScriptedAnswers::ScriptedAnswers(const CompiledDesign& compiled, QList<std::int64_t> dice,
                                 QList<GivenAnswer> answers, QStringList choices)
    : m_compiled(compiled), m_dice(std::move(dice)), m_answers(std::move(answers)),
      m_choices(std::move(choices))
{}

Failure ScriptedAnswers::play(engine::Machine& machine)
{
    // Dice and choices run out, but a question's last answer repeats, so a limit is needed.
    constexpr int mostRequests = 20'000;
    const std::int64_t workAllowed = machine.work() + (2 * engine::maxWorkUnasked);
    for (int requests = 0; requests < mostRequests; ++requests) {
        const engine::Request& request = machine.run();
        if (machine.work() > workAllowed)
            return Error{Tr::tr("It takes too long to play.")};
        if (!request.wantsAnswer()) {
            if (m_choices.isEmpty() || request.kind == engine::Request::Kind::Nothing)
                return std::nullopt;
            if (Failure failure = passTime(machine))
                return failure;
            continue;
        }
        const Answer answer = answerTo(request, machine.state());
        if (answer && *answer) {
            machine.answer(**answer);
            continue;
        }
        const QString place = describePlace(m_compiled.design, m_compiled.site(request.site).place);
        if (!answer)
            return Error{Tr::tr("%1: %2").arg(place, answer.error().message)};
        const bool wantsDice = request.kind <= engine::Request::Kind::Chance;
        m_lacking =
            (wantsDice ? Tr::tr("It runs out of dice at %1.") : Tr::tr("It runs out of choices at %1."))
                .arg(place);
        return std::nullopt;
    }
    return Error{Tr::tr("It is still asking questions after %L1 answers.").arg(mostRequests)};
}

ScriptedAnswers::Answer ScriptedAnswers::answerTo(const engine::Request& request, const engine::State& state)
{
    switch (request.kind) {
    case engine::Request::Kind::Roll: return rollOf(request.term);
    case engine::Request::Kind::Chance: {
        Answer percentile = rollOf({.sides = 100});
        if (percentile && *percentile)
            *percentile = engine::Value{**percentile <= request.options.front().weight};
        return percentile;
    }
    case engine::Request::Kind::Question: return answerOf(request, state);
    case engine::Request::Kind::Event: {
        const bool happens =
            m_choices.value(0) == m_compiled.symbols.events[m_compiled.site(request.site).index].name;
        if (happens)
            m_choices.removeFirst();
        return {engine::Value{happens}};
    }
    default: return choiceOf(request, state);
    }
}

ScriptedAnswers::Answer ScriptedAnswers::rollOf(const dice::Term& term)
{
    bool ranOut = false;
    std::optional<std::int64_t> impossible;
    const engine::Value result = dice::resultOf(term, [&]() -> std::int64_t {
        ranOut = ranOut || m_dice.isEmpty();
        const std::int64_t given = ranOut ? term.face(0) : m_dice.takeFirst();
        const std::optional<std::int64_t> face = dice::faceAsRead(term, given);
        if (!face)
            impossible = given;
        return face.value_or(term.face(0));
    });
    if (impossible)
        return Error{Tr::tr("A die with %1 sides cannot show %2.").arg(term.sides).arg(*impossible)};
    return ranOut ? std::nullopt : std::optional(result);
}

ScriptedAnswers::Answer ScriptedAnswers::answerOf(const engine::Request& request, const engine::State& state)
{
    const QuestionSymbol& question = m_compiled.symbols.questions[m_compiled.site(request.site).index];
    const auto isForIt = [&question](const GivenAnswer& given) {
        return given.question.text == question.name;
    };
    const auto given = std::ranges::find_if(m_answers, isForIt);
    if (given == m_answers.end()) {
        if (question.type.kind == Type::Kind::YesNo)
            return {0};
        return Error{Tr::tr("It has no answer to “%1”.").arg(question.title)};
    }
    const Result<engine::Value> value =
        parseValue({m_compiled, state, m_compiled.symbols.texts}, question.type, given->answer);
    if (std::ranges::count_if(m_answers, isForIt) > 1)
        m_answers.erase(given);
    return value ? Answer(*value) : Answer(value.error());
}

ScriptedAnswers::Answer ScriptedAnswers::choiceOf(const engine::Request& request, const engine::State& state)
{
    if (m_choices.isEmpty())
        return {std::nullopt};
    const QString choice = m_choices.takeFirst();
    const SiteInfo& site = m_compiled.site(request.site);
    const Step* step = findStep(m_compiled.design, site.place.flow, site.place.step);
    for (const engine::WeightedAnswer& option : request.options) {
        const bool matches =
            site.kind == SiteInfo::Kind::Rows
                ? choice == step->rows[option.answer].letter || choice == step->rows[option.answer].label
                : choice ==
                      literalOf({m_compiled, state, m_compiled.symbols.texts}, site.type, option.answer).text;
        if (matches)
            return {option.answer};
    }
    return Error{Tr::tr("“%1” cannot be chosen.").arg(choice)};
}

/// An event goes to the oldest trail that waits for it.
Failure ScriptedAnswers::passTime(engine::Machine& machine)
{
    const QString choice = m_choices.takeFirst();
    if (const int clock = choice == u"turn" ? 0 : indexOfName(m_compiled.symbols.clocks, choice);
        clock >= 0) {
        machine.nextTurn(clock);
        return std::nullopt;
    }
    const int event = indexOfName(m_compiled.symbols.events, choice);
    for (const engine::Frame& frame : machine.state().frames) {
        if (machine.reportEvent(frame.trail, event))
            return std::nullopt;
    }
    return Error{Tr::tr("No trail is waiting for “%1”.").arg(choice)};
}

} // namespace clockmaker
