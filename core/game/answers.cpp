#include "core/game/answers.h"

#include "core/base/tr.h"
#include "core/dice/kept_roll.h"
#include "core/game/dice_reading.h"
#include "core/game/face_down.h"
#include "core/game/passes.h"
#include "core/game/prompt.h"
#include "core/steps/dice_words.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

using RequestKind = engine::Request::Kind;

constexpr qsizetype mostDiceListed = 30;

Failure checkDice(const Position& position, const Answer& answer)
{
    if (const auto totals = totalsOf(termOf(position.request)); totals && answer.dice.isEmpty()) {
        const bool isPossible = answer.value >= totals->least && answer.value <= totals->most;
        return isPossible ? Failure()
                          : Error{noSuchTotal(position.request.term, QString::number(answer.value))};
    }
    if (const auto read = readDice(termOf(position.request), facesText(answer.dice, " ")); !read)
        return read.error();
    if (answerWithDice(position, answer.dice).value != answer.value)
        return Error{Tr::tr("Those dice do not give that result.")};
    return {};
}

Failure checkRange(const Answer& answer, const QuestionSymbol& question)
{
    if (const engine::Value least = question.least.value_or(-engine::largestNumber); answer.value < least)
        return Error{Tr::tr("The answer must be at least %1.").arg(least)};
    if (const engine::Value most = question.most.value_or(engine::largestNumber); answer.value > most)
        return Error{Tr::tr("The answer must be at most %1.").arg(most)};
    return {};
}

/// `side` is empty unless the roll is opposed.
QString rolled(const Position& position, const Answer& answer, const QString& side)
{
    if (answer.kind == RequestKind::Chance) {
        const QString chance = QString::number(position.request.options.front().weight);
        if (answer.dice.isEmpty())
            return (answer.value == 1 ? Tr::tr("A chance of %1% came up") : Tr::tr("A chance of %1% failed"))
                .arg(chance);
        return Tr::tr("Rolled %1 against %2%").arg(QString::number(answer.dice.front()), chance);
    }
    using enum dice::Term::Reading;
    const dice::Term& term = position.request.term;
    if (term.reading == Doubles)
        return answer.value == 1 ? Tr::tr("Rolled a double") : Tr::tr("Rolled no double");
    if (term.reading == HighestDie || term.reading == LowestDie)
        return (term.reading == HighestDie ? Tr::tr("Highest die %1") : Tr::tr("Lowest die %1"))
            .arg(answer.value);
    const engine::Value total = dice::totalOf(term, answer.value);
    const QString passing = passingWordAt(position, position.requestSite());
    if (!side.isEmpty())
        return term.success ? sidePassed(side, total, passing) : sideRolled(side, total);
    return term.success ? passesLabel(total, passing) : Tr::tr("Rolled %1").arg(total);
}

QString diceDetail(const Position& position, const Answer& answer)
{
    const dice::Term term = termOf(position.request);
    QString detail = diceName(term);
    const bool isInResult =
        answer.dice.size() == 1 && !term.success && term.reading != dice::Term::Reading::Doubles;
    if (!isInResult && !answer.dice.isEmpty() && answer.dice.size() <= mostDiceListed)
        detail = Tr::tr("%1: %2").arg(detail, facesText(answer.dice, ", "));
    if (term.success) {
        const QString passing = passingWordAt(position, position.requestSite());
        detail =
            Tr::tr("%1; %2").arg(detail, passing.isEmpty() ? passRule(term.success->comparison,
                                                                      QString::number(term.success->face))
                                                           : passingOn(facesPassing(*term.success), passing));
    }
    return answer.giver == Answer::Giver::Player ? Tr::tr("your own %1").arg(detail) : detail;
}

QString nextCard(const Position& position, int table, const Answer& answer)
{
    if (answer.giver == Answer::Giver::Player && !answer.byBack)
        return position.recordName(table, answer.value);
    const QString back = backOfCard(position, table, answer.value);
    return back.isEmpty() ? Tr::tr("face down") : back;
}

Reason reasonForAnswer(const Position& position, const Answer& answer, const QString& questionText)
{
    const bool assumed = answer.giver != Answer::Giver::Player;
    const SiteInfo& site = position.requestSite();
    if (site.kind == SiteInfo::Kind::Judged) {
        const QString said = answer.value == engine::none ? Tr::tr("They are equal")
                                                          : position.display(site.type, answer.value);
        return {Reason::Kind::Question,
                Tr::tr("%1 %2", "a question and its answer").arg(judgedQuestion(site), said),
                assumed ? Tr::tr("by lot") : QString()};
    }
    if (isPeeking(position))
        return {Reason::Kind::Question,
                (assumed ? Tr::tr("The next card (%1)") : Tr::tr("Your next card (%1)"))
                    .arg(nextCard(position, site.type.index, answer)),
                {}};
    switch (answer.kind) {
    case RequestKind::Roll:
    case RequestKind::Chance:
        return {Reason::Kind::Dice, rolled(position, answer, questionText), diceDetail(position, answer)};
    case RequestKind::Card:
        return {Reason::Kind::Remark, assumed ? Tr::tr("Drawn from the deck") : Tr::tr("Your own card"), {}};
    case RequestKind::Lot: return {Reason::Kind::Remark, Tr::tr("Settled by lot"), {}};
    case RequestKind::Question: {
        const QuestionSymbol& question = position.questionAsked();
        const QString said = question.type.kind == Type::Kind::Text
                                 ? answer.text
                                 : position.display(question.type, answer.value);
        return {Reason::Kind::Question,
                Tr::tr("%1 %2", "a question and its answer")
                    .arg(questionText.isEmpty() ? question.title : questionText, said),
                assumed ? Tr::tr("by the assumed odds") : QString()};
    }
    default:
        if (answer.value == engine::none)
            return {};
        return {
            Reason::Kind::Remark, assumed ? Tr::tr("Chosen by the assumed odds") : Tr::tr("Your choice"), {}};
    }
}

} // namespace

QString sideRolled(const QString& side, engine::Value total)
{
    //: %1 is a side of an opposed roll: "Attacker rolled 7".
    return Tr::tr("%1 rolled %2").arg(side, QString::number(total));
}

bool isRollOf(const QString& text, engine::Value total, const QString& passing)
{
    return text == Tr::tr("Rolled %1").arg(total) || text == passesLabel(total, passing);
}

QString sidePassed(const QString& side, engine::Value passes, const QString& passing)
{
    return Tr::tr("%1: %2").arg(side, passesLabel(passes, passing));
}

QString passingWordAt(const Position& position, const SiteInfo& site)
{
    const Step* step = findStep(position.design(), site.place.flow, site.place.step);
    const auto* rule =
        step && site.kind != SiteInfo::Kind::Dice ? std::get_if<RollRule>(&step->rule) : nullptr;
    return rule ? rule->passing : QString();
}

Failure checkAnswer(const Position& position, const Answer& answer)
{
    const engine::Request& request = position.request;
    if (!request.wantsAnswer() || request.kind != answer.kind || position.requestSite().place != answer.place)
        return Error{Tr::tr("That is not what is being asked.")};
    const auto notOffered = [] { return Error{Tr::tr("That is not one of the answers.")}; };
    const QuestionSymbol* question =
        request.kind == RequestKind::Question ? &position.questionAsked() : nullptr;
    if (question && question->type.kind == Type::Kind::Text)
        return answer.value == 0 ? Failure() : Error{Tr::tr("Answer in words.")};
    if (!answer.text.isEmpty() || (answer.byBack && !needsOnlyBack(position)))
        return notOffered();
    if (!matchesSeenBack(position, answer.value))
        return Error{Tr::tr("That card does not have the back that you saw.")};
    if (answer.giver == Answer::Giver::Player && mayTurnUp(position, answer.value))
        return {};
    if (question && question->type.kind == Type::Kind::Number)
        return checkRange(answer, *question);
    if (request.kind == RequestKind::Roll || (request.kind == RequestKind::Chance && !answer.dice.isEmpty()))
        return checkDice(position, answer);
    const auto option = std::ranges::find(request.options, answer.value, &engine::WeightedAnswer::answer);
    if (option != request.options.end())
        return option->weight != 0 || request.isForPlayer() ? Failure() : notOffered();
    const bool isPossible =
        question && possibleValues(position.words(), question->type).contains(answer.value);
    return isPossible ? Failure() : notOffered();
}

Reason reasonFor(const Position& position, const Answer& answer, const QString& questionText)
{
    Reason reason = reasonForAnswer(position, answer, questionText);
    if (const QString record = recordAskedFor(position); !record.isEmpty() && !reason.text.contains(record))
        reason.text = Tr::tr("%1: %2").arg(record, reason.text);
    return reason;
}

} // namespace clockmaker::game
