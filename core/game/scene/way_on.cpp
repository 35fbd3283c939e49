#include "core/base/sentences.h"
#include "core/base/tr.h"
#include "core/game/clocks.h"
#include "core/game/scene/parts.h"
#include "core/game/scene/starting.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

/// More would crowd the answer off the card.
constexpr std::size_t mostQuickValues = 12;
constexpr std::size_t mostActionsOnCard = 40;

void sayBeside(scene::Prompt& prompt, const QString& aside, const QString& hint)
{
    prompt.aside = aside.toStdString();
    prompt.hint = hint.toStdString();
}

void offerUnderNextNumber(scene::Prompt& prompt, const QString& label, scene::Move move)
{
    prompt.offers.push_back({label.toStdString(), std::move(move), std::to_string(++prompt.highestKey)});
}

/// Offers the move with each value of its form, if that is one field with a short list.
bool offerEachValue(scene::Prompt& prompt, const scene::Move& move, const scene::Form& form)
{
    if (form.fields.size() != 1 || form.fields[0].choices.empty() ||
        form.fields[0].choices.size() > mostQuickValues)
        return false;
    for (const scene::Form::Choice& choice : form.fields[0].choices) {
        const QString label = QString::fromStdString(choice.label);
        if (!choice.isOut)
            prompt.offers.push_back(
                {capitalised(label).toStdString(), scene::withValues(move, {choice.value}), choice.key});
    }
    prompt.highestKey = form.fields[0].highestKey;
    return true;
}

/// "Likelihood: even · Chaos: 5".
QString valuesInForm(const scene::Form& form)
{
    QStringList parts;
    for (const scene::Form::Field& field : form.fields) {
        const auto choice = std::ranges::find(field.choices, field.value, &scene::Form::Choice::value);
        const QString value =
            QString::fromStdString(choice == field.choices.end() ? field.value : choice->label);
        if (!value.isEmpty())
            parts << (field.isSubject ? value
                                      : Tr::tr("%1: %2").arg(QString::fromStdString(field.caption), value));
    }
    return dotted(parts);
}

bool runsForRecord(const Position& position, const std::optional<Start>& start)
{
    const FlowSymbol* flow = start ? findById(position.symbols().flows, start->flow) : nullptr;
    return flow && flow->subjectTable >= 0;
}

/// Between turns, a question such as an oracle's is still one press. What befalls a record is left to the
/// list of actions, where a stray digit cannot reach it.
void offerBetweenTurns(scene::Prompt& prompt, const Moment& moment, const std::vector<scene::Offer>& actions)
{
    const std::optional<Start> last = repeatableStart(moment.game);
    const auto* lone = actions.size() == 1 ? std::get_if<scene::TakeAction>(&actions[0].move) : nullptr;
    if ((!last && !lone) ||
        runsForRecord(moment.position, last ? last : actionStart(moment.position, lone->action)))
        return;
    const scene::Move move = last ? scene::Move(scene::Again{}) : scene::Move(*lone);
    const scene::Form form = formFor(moment.game, move);
    const QString title = QString::fromStdString(form.title);
    if (offerEachValue(prompt, move, form))
        //: %1 is what the numbered choices are: "Likelihood".
        sayBeside(prompt, title,
                  Tr::tr("%1: press its number").arg(QString::fromStdString(form.fields[0].caption)));
    else if (last)
        //: %1 is the title of a flow or an action that has just ended.
        offerUnderNextNumber(prompt, Tr::tr("Again: %1").arg(title), move);
}

void offerNextTurn(scene::Prompt& prompt, const Moment& moment, const std::vector<scene::Offer>& actions)
{
    prompt.main = {nextTurnOffer(moment), "next"};
    if (const Trail* own = moment.trail(moment.chosen))
        sayBeside(prompt, own->name, own->condition);
    else
        sayBeside(prompt, Tr::tr("Nothing is due"), Tr::tr("Go on when you are ready."));
    offerBetweenTurns(prompt, moment, actions);

    QStringList reports;
    for (const scene::EventKey& event : eventKeysFor(moment)) {
        if (event.report)
            //: %1 is a key, and %2 what it reports: "C for “Critical Point reached”".
            reports << Tr::tr("%1 for “%2”")
                           .arg(QString::fromStdString(event.key),
                                eventReport(*moment.position.compiled, event.report->event));
    }
    if (!reports.isEmpty())
        //: %2 lists other keys: "C for “Critical Point reached”".
        prompt.replies.wanted =
            Tr::tr("Press Space for “%1”, or %2.")
                .arg(QString::fromStdString(prompt.main->offer.label), reports.join(Tr::tr(", or ")))
                .toStdString();
}

void offerActions(scene::Prompt& prompt, const Moment& moment, const std::vector<scene::Offer>& actions)
{
    prompt.offers.assign(actions.begin(),
                         actions.begin() + std::min<std::ptrdiff_t>(std::ssize(actions), mostActionsOnCard));
    prompt.highestKey = moment.design.actions.size();
}

/// Space is left out, so that one roll too many does not run past the answer.
void offerAgain(scene::Prompt& prompt, const Moment& moment, const Start& last,
                const std::vector<scene::Offer>& actions)
{
    const scene::Form form = formFor(moment.game, scene::Again{});
    scene::Again again;
    again.values.reserve(form.fields.size());
    for (const scene::Form::Field& field : form.fields)
        again.values.push_back(field.value);
    // If its record has left the game, the form asks for another.
    if (last.subject != engine::none && !form.fields.empty() &&
        form.fields[0].value != std::to_string(last.subject))
        again.values.clear();
    //: Runs the flow that has just ended once more, such as an oracle.
    prompt.main = {{Tr::tr("Again").toStdString(), again}, "refresh", false};
    const QString values = again.values.empty() ? QString() : valuesInForm(form);
    sayBeside(prompt, QString::fromStdString(form.title),
              values.isEmpty() ? Tr::tr("Once more, in the same game.") : values);
    if (offerEachValue(prompt, scene::Again{}, form))
        return;
    const auto* lone = actions.size() == 1 ? std::get_if<scene::TakeAction>(&actions[0].move) : nullptr;
    if (!lone || actionStart(moment.position, lone->action).value_or(last).flow != last.flow)
        offerActions(prompt, moment, actions);
    if (!form.fields.empty())
        //: Opens the form of a flow that is to be run again.
        offerUnderNextNumber(prompt, Tr::tr("Again, with changes…"), scene::Again{});
}

void offerLoneAction(scene::Prompt& prompt, const Moment& moment, const scene::Offer& action)
{
    prompt.main = {{action.label, action.move}, "action", false};
    const scene::Form form = formFor(moment.game, action.move);
    if (offerEachValue(prompt, action.move, form))
        sayBeside(prompt, QString::fromStdString(form.fields[0].caption), Tr::tr("Press its number."));
    else
        sayBeside(prompt, Tr::tr("Nothing is due"), Tr::tr("This action is on offer."));
}

} // namespace

void offerWayOn(scene::Prompt& prompt, const Moment& moment)
{
    const std::vector<scene::Offer> actions = actionOffers(moment.position);
    if (moment.turnsMatter) {
        offerNextTurn(prompt, moment, actions);
        return;
    }
    if (const std::optional<Start> last = repeatableStart(moment.game)) {
        offerAgain(prompt, moment, *last, actions);
        // Of exactly ten offers, the tenth has the 0.
        prompt.offers.push_back({Tr::tr("New game…").toStdString(), scene::HostCommand::NewGame,
                                 prompt.highestKey == 10 ? "11" : "0"});
    } else if (actions.size() == 1) {
        offerLoneAction(prompt, moment, actions.front());
    } else if (!actions.empty()) {
        offerActions(prompt, moment, actions);
    } else {
        prompt.main = {{Tr::tr("Play again").toStdString(), scene::HostCommand::NewGame}, "refresh", false};
        sayBeside(prompt,
                  moment.position.state().over ? Tr::tr("The game is over") : Tr::tr("Every trail has ended"),
                  Tr::tr("It stays in the list of games."));
    }
}

} // namespace clockmaker::game
