// The answers to a prompt, from a value, from dice, from the assumed odds or from what was typed.

#include "core/base/tr.h"
#include "core/dice/throwing.h"
#include "core/engine/assumed_answer.h"
#include "core/game/dice_reading.h"
#include "core/game/face_down.h"
#include "core/game/prompt.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

using Asked = engine::Request::Kind;

Result<Answer> readOption(const Position& position, const Prompt& prompt, const QString& typed)
{
    if (prompt.options.isEmpty())
        return Error{Tr::tr("Only the program can make this draw, as part of it is secret.")};
    if (const auto keyed = std::ranges::find(prompt.options, typed.toLongLong(), &Prompt::Option::key);
        keyed != prompt.options.end() && keyed->key > 0)
        return answerWithOption(position, keyed->value);
    for (const Prompt::Option& option : prompt.options) {
        if (option.label.compare(typed, Qt::CaseInsensitive) == 0)
            return answerWithOption(position, option.value);
    }
    return Error{Tr::tr("“%1” is not on offer.").arg(typed)};
}

Result<Answer> readTotal(const Position& position, const QString& typed)
{
    bool isNumber = false;
    const qint64 total = typed.toLongLong(&isNumber);
    if (position.request.kind != Asked::Roll || !totalsOf(position.request.term))
        return Error{Tr::tr("Give each die of this roll.")};
    return isNumber ? Result<Answer>(answerWith(position, total)) : Error{Tr::tr("Give a whole number.")};
}

} // namespace

Answer answerWith(const Position& position, engine::Value value)
{
    return {.kind = position.request.kind, .place = position.requestSite().place, .value = value};
}

Answer answerWithOption(const Position& position, engine::Value value)
{
    Answer answer = answerWith(position, value);
    answer.byBack = needsOnlyBack(position);
    return answer;
}

Answer answerWithDice(const Position& position, const QList<std::int64_t>& faces)
{
    const engine::Request& request = position.request;
    const engine::Value result = dice::resultOfFaces(termOf(request), faces).value_or(0);
    Answer answer = answerWith(position, request.kind == Asked::Chance
                                             ? engine::Value{result <= request.options.front().weight}
                                             : result);
    answer.dice = faces;
    return answer;
}

Answer assumedAnswer(const Position& position, dice::Generator& generator, Answer::Giver giver)
{
    engine::Request request = position.request;
    std::erase_if(request.options, [&](const engine::WeightedAnswer& option) {
        return !matchesSeenBack(position, option.answer);
    });
    dice::Generator twin = generator;
    Answer answer = answerWith(position, engine::assumedAnswer(request, generator));
    if (request.kind == Asked::Roll || request.kind == Asked::Chance) {
        // The engine gives only the result, so the same numbers are drawn again to see the dice.
        const dice::Term term = termOf(request);
        QList<std::int64_t> faces;
        dice::resultOf(term, [&] { return faces.emplace_back(term.face(twin.below(term.sides))); });
        if (answerWithDice(position, faces).value == answer.value)
            answer.dice = faces;
    } else if (promptOf(position).kind == Prompt::Kind::Words) {
        answer.text = textOf(position.words(), std::exchange(answer.value, 0));
    }
    answer.giver = giver;
    return answer;
}

Result<Answer> readAnswer(const Position& position, const QString& typed)
{
    const Prompt prompt = promptOf(position);
    const QString said = typed.trimmed();
    switch (prompt.kind) {
    case Prompt::Kind::Dice: {
        if (said.startsWith(u'='))
            return readTotal(position, said.mid(1));
        const Result<QList<std::int64_t>> faces = readDice(prompt.term, said);
        return faces ? Result<Answer>(answerWithDice(position, *faces)) : faces.error();
    }
    case Prompt::Kind::Draw:
    case Prompt::Kind::Choice: return readOption(position, prompt, said);
    case Prompt::Kind::YesOrNo:
        for (const auto& [word, value] : {std::pair(Tr::tr("yes"), 1),
                                          {Tr::tr("no"), 0},
                                          {QStringLiteral("yes"), 1},
                                          {QStringLiteral("no"), 0}}) {
            if (!said.isEmpty() && word.startsWith(said, Qt::CaseInsensitive))
                return answerWith(position, value);
        }
        return Error{Tr::tr("Answer yes or no.")};
    case Prompt::Kind::Number: {
        bool isNumber = false;
        const qint64 number = said.toLongLong(&isNumber);
        return isNumber ? Result<Answer>(answerWith(position, number))
                        : Error{Tr::tr("Give a whole number.")};
    }
    case Prompt::Kind::Words: {
        Answer answer = answerWith(position, 0);
        answer.text = said;
        return answer;
    }
    case Prompt::Kind::Nothing: break;
    }
    return Error{Tr::tr("Nothing is being asked.")};
}

} // namespace clockmaker::game
