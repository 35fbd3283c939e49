#include "core/game/prompt.h"

#include "core/base/tr.h"
#include "core/dice/throwing.h"
#include "core/engine/assumed_answer.h"
#include "core/expression/text_template.h"
#include "core/game/dice_reading.h"
#include "core/game/face_down.h"
#include "core/game/passes.h"
#include "core/game/record_keys.h"
#include "core/game/secrets.h"
#include "core/game/trails.h"
#include "core/model/lookup.h"

#include <QSet>

#include <algorithm>

namespace clockmaker::game {
namespace {

using Asked = engine::Request::Kind;

/// A row with no label is offered by its text, without the values that are not worked out yet.
QString rowOffer(const Row& row)
{
    if (!row.label.isEmpty())
        return labelInPlay(row);
    QString offer;
    for (const TextPiece& piece : splitText(row.text))
        offer += piece.kind == TextPiece::Kind::Value ? QStringLiteral("…") : piece.text;
    return offer.isEmpty() ? Tr::tr("Line %1").arg(row.letter) : offer.simplified();
}

QList<Prompt::Option> optionsOf(const Position& position, Type type)
{
    const engine::Request& request = position.request;
    const SiteInfo& site = position.requestSite();
    const Step* step = site.kind == SiteInfo::Kind::Rows
                           ? findStep(position.design(), site.place.flow, site.place.step)
                           : nullptr;
    QList<Prompt::Option> options;
    for (const engine::WeightedAnswer& option : request.options) {
        if (option.weight == 0 && !request.isForPlayer())
            continue;
        QString label =
            step ? rowOffer(step->rows.value(option.answer)) : position.display(type, option.answer);
        if (request.kind == Asked::Pick && option.answer == engine::none)
            label = site.kind == SiteInfo::Kind::Judged ? Tr::tr("They are equal")
                                                        : Tr::tr("Leave it to the rules");
        options << Prompt::Option{.value = option.answer,
                                  .label = label,
                                  .needsConfirming = step && step->rows.value(option.answer).confirm};
    }
    return options;
}

Prompt questionPrompt(const Position& position, const QString& text)
{
    const QuestionSymbol& question = position.questionAsked();
    Prompt prompt{
        .question = text.isEmpty() ? question.title : text, .least = question.least, .most = question.most};
    switch (question.type.kind) {
    case Type::Kind::YesNo: prompt.kind = Prompt::Kind::YesOrNo; break;
    case Type::Kind::Number: prompt.kind = Prompt::Kind::Number; break;
    case Type::Kind::Text: prompt.kind = Prompt::Kind::Words; break;
    default:
        prompt.kind = Prompt::Kind::Choice;
        prompt.options = optionsOf(position, question.type);
        // The assumed odds may leave out answers that the player is free to give.
        for (const engine::Value value : possibleValues(position.words(), question.type)) {
            if (std::ranges::find(prompt.options, value, &Prompt::Option::value) == prompt.options.end())
                prompt.options << Prompt::Option{value, position.display(question.type, value)};
        }
    }
    return prompt;
}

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

/// Every card that may come up as far as the player knows; or one for each back, if that is all that is
/// needed.
QList<Prompt::Option> ownCards(const Position& position, int table)
{
    const bool byBack = needsOnlyBack(position);
    QSet<engine::Value> inPile;
    for (const engine::WeightedAnswer& option : position.request.options)
        inPile << option.answer;
    QList<Prompt::Option> options;
    QSet<QString> backs;
    for (const engine::Value card : position.records(table)) {
        if ((!inPile.contains(card) && !mayTurnUp(position, card)) || !matchesSeenBack(position, card))
            continue;
        const QString label = byBack ? backOfCard(position, table, card) : position.recordName(table, card);
        if (!label.isEmpty() && !backs.contains(label))
            options << Prompt::Option{card, label};
        if (byBack)
            backs << label;
    }
    if (byBack)
        std::ranges::sort(options, {}, &Prompt::Option::label);
    return options;
}

Prompt cardPrompt(const Position& position)
{
    const SiteInfo& site = position.requestSite();
    Prompt prompt{.kind = Prompt::Kind::Draw, .action = Tr::tr("Draw a card")};
    if (isPeeking(position)) {
        prompt.action = Tr::tr("Look at the next card");
    } else if (site.faceDown) {
        prompt.action = Tr::tr("Deal a card face down");
        prompt.question = Tr::tr("With real cards, deal one of your own too, and do not look at it.");
        return prompt;
    }
    // Listing only the remaining cards would reveal which have been drawn.
    if (!isDealtInSecret(*position.compiled, site.type.index))
        prompt.options = ownCards(position, site.type.index);
    if (isPeeking(position) && !prompt.options.isEmpty())
        prompt.question = needsOnlyBack(position)
                              ? Tr::tr("Do not turn the top card over. What is on its back?")
                              : Tr::tr("Look at the face of the top card. Which card is it?");
    return prompt;
}

Prompt promptForRequest(const Position& position, const QString& questionText)
{
    const engine::Request& request = position.request;
    if (!request.wantsAnswer())
        return {};
    const SiteInfo& site = position.requestSite();
    if (asksInSecret(position))
        return {.kind = Prompt::Kind::Draw, .action = Tr::tr("Roll in secret")};
    switch (request.kind) {
    case Asked::Roll:
    case Asked::Chance:
        return {.kind = Prompt::Kind::Dice,
                .action = Tr::tr("Roll %1").arg(diceName(termOf(request))),
                .term = termOf(request)};
    case Asked::Card: return cardPrompt(position);
    case Asked::Lot:
        return {.kind = Prompt::Kind::Draw,
                .action = Tr::tr("Draw lots"),
                .options = optionsOf(position, site.type)};
    case Asked::Question: return questionPrompt(position, questionText);
    case Asked::Event:
        return {.kind = Prompt::Kind::YesOrNo,
                .question = Tr::tr("%1?").arg(eventReport(*position.compiled, site.index))};
    default:
        return {.kind = Prompt::Kind::Choice,
                .question = site.kind == SiteInfo::Kind::Judged ? judgedQuestion(site) : QString(),
                .options = optionsOf(position, site.type)};
    }
}

/// A row, a name of a list and a record each have a key of their own. Backs of cards are numbered as they are
/// listed, since the key of a card would tell which it is.
void giveKeys(Prompt& prompt, const Position& position)
{
    if (prompt.options.isEmpty())
        return;
    const SiteInfo& site = position.requestSite();
    const bool byBack = needsOnlyBack(position);
    const bool areRecords =
        site.kind != SiteInfo::Kind::Rows && site.type.kind == Type::Kind::Record && !byBack;
    const QList<engine::Value> keys =
        areRecords ? recordKeys(position, site.type.index) : QList<engine::Value>();
    for (qsizetype index = 0; index < prompt.options.size(); ++index) {
        Prompt::Option& option = prompt.options[index];
        if (option.value != engine::none)
            option.key = areRecords ? keys.value(option.value) : (byBack ? index : option.value) + 1;
        prompt.highestKey = std::max(prompt.highestKey, option.key);
    }
    const Step* step = site.kind == SiteInfo::Kind::Rows
                           ? findStep(position.design(), site.place.flow, site.place.step)
                           : nullptr;
    if (step)
        prompt.highestKey = step->rows.size();
    else if (areRecords)
        prompt.highestKey = std::ranges::max(keys);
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

Prompt promptOf(const Position& position, const QString& questionText)
{
    Prompt prompt = promptForRequest(position, questionText);
    giveKeys(prompt, position);
    const QString record = asksInSecret(position) ? QString() : recordAskedFor(position);
    if (prompt.kind != Prompt::Kind::Dice && !record.isEmpty() && !prompt.question.contains(record)) {
        //: %1 is the record that a draw or a question is for, and %2 is the question, if there is one.
        prompt.question = Tr::tr("For %1. %2").arg(record, prompt.question).trimmed();
    }
    return prompt;
}

const Row* rowOfOwnChance(const Position& position)
{
    const SiteInfo& site = position.requestSite();
    const Step* step = findStep(position.design(), site.place.flow, site.place.step);
    const Row* row = step ? findById(step->rows, site.place.row) : nullptr;
    return row && !row->label.isEmpty() && site.source == "chance(" + row->percent.text + u')' ? row
                                                                                               : nullptr;
}

QString judgedQuestion(const SiteInfo& site)
{
    //: %1 is what the player is to judge: "nearest".
    return Tr::tr("Which of these is %1?").arg(site.source.simplified());
}

dice::Term termOf(const engine::Request& request)
{
    return request.kind == Asked::Chance ? dice::Term{.sides = 100} : request.term;
}

QString facesText(std::span<const std::int64_t> faces, const QString& separator)
{
    QStringList numbers;
    for (const std::int64_t face : faces)
        numbers << QString::number(face);
    return numbers.join(separator);
}

QString diceName(const dice::Term& term)
{
    QString die = QString::number(term.sides).repeated(term.digits);
    if (term.faces == std::vector<std::int64_t>{-1, 0, 1})
        die = QStringLiteral("F");
    else if (term.faces == std::vector<std::int64_t>{2, 3, 3, 4, 4, 5})
        die = QStringLiteral("Av");
    else if (!term.faces.empty())
        die = u'{' + facesText(term.faces, ",") + u'}';
    return Tr::tr("%1D%2", "so many dice of so many sides")
        .arg(term.count == 1 ? QString() : QString::number(term.count), die);
}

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
