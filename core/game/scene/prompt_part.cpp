#include "core/base/sentences.h"
#include "core/base/tr.h"
#include "core/game/dice_reading.h"
#include "core/game/face_down.h"
#include "core/game/scene/list_prompt.h"
#include "core/game/scene/parts.h"
#include "core/game/scene/return_types.h"
#include "core/scene/dice_entry.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

using ShownKind = scene::Prompt::Kind;

/// Beyond this many, an option is typed by its name or its number.
constexpr qsizetype mostOptionsOffered = 40;

scene::Prompt::Main mainButton(const QString& label, scene::Move move, const char* icon,
                               bool takesSpace = true)
{
    return {{label.toStdString(), std::move(move)}, icon, takesSpace};
}

ScenePrompt promptForDice(const Prompt& asked, bool takesTotal)
{
    const dice::Term& term = asked.term;
    scene::Prompt prompt{
        .kind = ShownKind::Dice, .main = mainButton(asked.action, scene::Roll{}, "roll"), .term = term};
    QString hint = dieHint(term);
    QString misread = noSuchFace(term, QStringLiteral("%1"));
    if (takesTotal)
        prompt.totals = totalsOf(term);
    if (prompt.totals) {
        const QString range = Tr::tr("%1 to %2").arg(prompt.totals->least).arg(prompt.totals->most);
        //: %1 says how to type a die: "1 to 6".
        hint = (term.success ? Tr::tr("%1; or = and how many count") : Tr::tr("%1; or = and the total"))
                   .arg(hint);
        misread += u' ' + Tr::tr("To give the total, press = first.");
        prompt.replies.noSuchTotal = noSuchTotal(term, QStringLiteral("%1")).toStdString();
        //: %1 is a range: "2 to 12".
        prompt.replies.totalWanted =
            (term.success ? Tr::tr("Type how many dice count, from %1.") : Tr::tr("Type the total, from %1."))
                .arg(range)
                .toStdString();
    }
    prompt.aside =
        (term.count * term.digits == 1 ? Tr::tr("or type your own die") : Tr::tr("or type your dice"))
            .toStdString();
    prompt.hint = hint.toStdString();
    prompt.replies.notOffered = misread.toStdString();
    prompt.replies.wanted =
        Tr::tr("Type what you threw, or press Space to let the program roll.").toStdString();
    return prompt;
}

/// The one offer whose label is this word, or begins with it and a mark: "No, that is all".
std::optional<scene::Offer> offerSaying(const std::vector<scene::Offer>& offers, const scene::Offer& word)
{
    const QString said = QString::fromStdString(word.label);
    const auto says = [&said](const scene::Offer& offer) {
        const QString label = QString::fromStdString(offer.label);
        return label.startsWith(said, Qt::CaseInsensitive) &&
               (label.size() == said.size() || QStringView(u",.:;!").contains(label.at(said.size())));
    };
    if (std::ranges::count_if(offers, says) != 1)
        return {};
    scene::Offer found = *std::ranges::find_if(offers, says);
    found.key = word.key;
    return found;
}

void askToType(scene::Prompt& prompt, const QString& placeholder)
{
    prompt.hint = placeholder.toStdString();
    if (!prompt.main)
        prompt.main = mainButton(Tr::tr("Answer"), scene::Type{}, "tick", false);
    prompt.replies.wanted = Tr::tr("Type your answer, and press Enter.").toStdString();
}

ScenePrompt promptForOptions(const Position& position, const Prompt& asked)
{
    const bool isDraw = asked.kind == Prompt::Kind::Draw;
    scene::Prompt prompt{.kind = isDraw ? ShownKind::Draw : ShownKind::Choice,
                         .highestKey = asked.highestKey};
    if (isDraw)
        prompt.main = mainButton(asked.action, scene::Roll{}, "draw");
    const bool isTyped = asked.options.size() > mostOptionsOffered;
    for (const Prompt::Option& option : asked.options) {
        if (position.request.kind == engine::Request::Kind::Pick && option.value == engine::none)
            prompt.main = mainButton(option.label, scene::Choose{option.value}, "pick");
        else if (isTyped)
            prompt.completions.push_back(option.label.toStdString());
        else
            prompt.offers.push_back({capitalised(option.label).toStdString(),
                                     scene::Choose{option.value},
                                     std::to_string(option.key),
                                     {},
                                     option.needsConfirming});
    }
    if (isTyped) {
        askToType(prompt, Tr::tr("A name or a number"));
    } else if (isDraw && !prompt.offers.empty()) {
        prompt.aside =
            (isPeeking(position) ? Tr::tr("or look at your own") : Tr::tr("or draw your own")).toStdString();
        prompt.hint = Tr::tr("and type its number").toStdString();
    } else if (prompt.offers.size() == 1 && !prompt.main) {
        prompt.main = {prompt.offers.front(), "next", !prompt.offers.front().needsConfirming};
    }
    prompt.yes = offerSaying(prompt.offers, yesOffer({}));
    prompt.no = offerSaying(prompt.offers, noOffer({}));
    return prompt;
}

ScenePrompt promptForRequest(const Moment& moment)
{
    const Prompt& asked = moment.prompt;
    scene::Prompt prompt;
    switch (asked.kind) {
    case Prompt::Kind::Dice:
        return promptForDice(asked, moment.position.request.kind == engine::Request::Kind::Roll);
    case Prompt::Kind::Draw: return promptForOptions(moment.position, asked);
    case Prompt::Kind::Choice: prompt = promptForOptions(moment.position, asked); break;
    case Prompt::Kind::YesOrNo:
        if (const QList<Line> lines = openLines(moment.game); !lines.isEmpty())
            return listPrompt(moment.position, lines);
        prompt = {
            .kind = ShownKind::YesOrNo, .yes = yesOffer(scene::Choose{1}), .no = noOffer(scene::Choose{0})};
        prompt.replies.wanted = Tr::tr("Answer with Y or N.").toStdString();
        break;
    case Prompt::Kind::Number:
        prompt.kind = ShownKind::Number;
        askToType(prompt, asked.least && asked.most ? Tr::tr("%1 to %2").arg(*asked.least).arg(*asked.most)
                                                    : Tr::tr("A number"));
        break;
    case Prompt::Kind::Words:
        prompt.kind = ShownKind::Words;
        askToType(prompt, Tr::tr("Type it here"));
        break;
    case Prompt::Kind::Nothing: break;
    }
    prompt.heading = asked.question.toStdString();
    return prompt;
}

scene::Prompt promptForRemedies(const Position& position, const Trail& paused)
{
    const QList<OfferedMove> remedies = faultRemedies(position, paused);
    scene::Prompt prompt;
    for (auto index = static_cast<int>(std::max<qsizetype>(0, remedies.size() - mostOptionsOffered));
         index < remedies.size(); ++index)
        prompt.offers.push_back({capitalised(remedies[index].label).toStdString(),
                                 scene::Resume{paused.id, index}, std::to_string(++prompt.highestKey)});
    return prompt;
}

QString wantedOf(const scene::Prompt& prompt)
{
    const QString main = prompt.main ? QString::fromStdString(prompt.main->offer.label) : QString();
    if (!prompt.main)
        return Tr::tr("Press the number of your choice.");
    if (prompt.offers.empty())
        return (prompt.main->takesSpace ? Tr::tr("Press Space for “%1”.") : Tr::tr("Press Enter for “%1”."))
            .arg(main);
    return (prompt.main->takesSpace ? Tr::tr("Press the number of your choice, or Space for “%1”.")
                                    : Tr::tr("Press the number of your choice, or Enter for “%1”."))
        .arg(main);
}

} // namespace

void completePrompt(scene::Prompt& prompt)
{
    for (const scene::Offer& offer : prompt.offers)
        prompt.highestKey = std::max(prompt.highestKey, scene::numberIn(offer.key).value_or(0));
    // As on a D10, so that each of ten takes one key.
    if (prompt.highestKey == 10 && prompt.kind != ShownKind::List) {
        prompt.highestKey = 9;
        for (scene::Offer& offer : prompt.offers)
            offer.key = offer.key == "10" ? "0" : offer.key;
    }
    scene::Prompt::Replies& replies = prompt.replies;
    if (replies.wanted.empty())
        replies.wanted = wantedOf(prompt).toStdString();
    if (replies.notOffered.empty())
        replies.notOffered = Tr::tr("There is no number %1 here.").toStdString() + ' ' + replies.wanted;
    replies.unfinished = Tr::tr("Press Enter for “%1”, or type a second digit.").toStdString();
    replies.proposed = Tr::tr("Press Enter if you mean “%1”.").toStdString();
}

ScenePrompt promptFor(const Moment& moment)
{
    scene::Prompt prompt;
    if (moment.isProgramPlaying)
        prompt.main = mainButton(Tr::tr("Stop"), scene::HostCommand::StopPlaying, "pause");
    else if (const Trail* paused = moment.paused())
        prompt = promptForRemedies(moment.position, *paused);
    else if (moment.position.request.wantsAnswer())
        prompt = promptForRequest(moment);
    else
        offerWayOn(prompt, moment);
    completePrompt(prompt);
    return prompt;
}

} // namespace clockmaker::game
