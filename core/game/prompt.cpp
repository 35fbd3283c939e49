#include "core/game/prompt.h"

#include "core/base/tr.h"
#include "core/expression/text_template.h"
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

} // namespace clockmaker::game
