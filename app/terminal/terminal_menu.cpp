#include "app/terminal/terminal_menu.h"

#include "core/base/tr.h"
#include "core/game/scene/typed_line.h"

#include <algorithm>

namespace clockmaker {
namespace {

bool isTypedAs(const QString& line, const std::string& words)
{
    return !line.isEmpty() && line.compare(QString::fromStdString(words), Qt::CaseInsensitive) == 0;
}

scene::Offer underKey(scene::Offer offer, std::string key)
{
    offer.key = std::move(key);
    return offer;
}

bool isForHost(const scene::Offer& offer)
{
    return std::holds_alternative<scene::HostCommand>(offer.move);
}

} // namespace

TerminalMenu::TerminalMenu(const scene::Scene& shown) : m_prompt(shown.prompt)
{
    const scene::Progress& progress = shown.progress;
    m_actions.reserve(progress.actions.size());
    for (const scene::Offer& action : progress.actions)
        m_actions.push_back(underKey(action, 'a' + action.key));
    for (const scene::EventKey& event : progress.eventKeys) {
        if (event.report)
            m_unlisted.push_back({{}, *event.report, event.key});
    }
    if (m_prompt.kind != scene::Prompt::Kind::Idle)
        return;

    std::erase_if(m_prompt.offers, isForHost);
    // Enter does here what Space does in the window, so one roll too many must not run past an answer.
    if (m_prompt.main && !m_prompt.main->takesSpace) {
        if (std::holds_alternative<scene::Again>(m_prompt.main->offer.move))
            m_others.push_back(underKey(m_prompt.main->offer, "0"));
        m_prompt.main.reset();
    }
    addReports(progress);
    // A script may count on Enter to begin the next turn, even one in which nothing is due.
    if (!m_prompt.main && progress.turn.canEnd && !waysOn().empty())
        m_prompt.main = {progress.turn.next, {}};
    if (m_prompt.offers.empty() && progress.trails.empty())
        m_unlisted.insert(m_unlisted.end(), progress.actions.begin(), progress.actions.end());
}

void TerminalMenu::addReports(const scene::Progress& progress)
{
    engine::Value number = m_prompt.highestKey;
    for (const scene::Trail& trail : progress.trails) {
        for (const scene::Offer& report : trail.reports) {
            QString label = Tr::tr("%1 (%2)").arg(QString::fromStdString(report.label),
                                                  QString::fromStdString(trail.name));
            if (!report.key.empty())
                //: %1 is an event that can be reported, and %2 a letter that does so too.
                label = Tr::tr("%1, or type %2").arg(label, QString::fromStdString(report.key).toLower());
            m_others.push_back({label.toStdString(), report.move, std::to_string(++number)});
        }
    }
}

std::vector<scene::Offer> TerminalMenu::waysOn() const
{
    std::vector<scene::Offer> ways = m_prompt.offers;
    ways.insert(ways.end(), m_others.begin(), m_others.end());
    std::ranges::copy_if(m_actions, std::back_inserter(ways), [this](const scene::Offer& action) {
        return !game::offerOf(m_prompt, action.move);
    });
    return ways;
}

Result<scene::Offer> TerminalMenu::read(const QString& line) const
{
    const Result<scene::Move> move = game::readLine(m_prompt, line);
    if (const scene::Offer* offer = move ? game::offerOf(m_prompt, *move) : nullptr)
        return *offer;
    const bool mayBeWords = m_prompt.kind == scene::Prompt::Kind::Words || !m_prompt.completions.empty();
    for (const std::vector<scene::Offer>* offers : {&m_others, &m_actions, &m_unlisted}) {
        const auto found = std::ranges::find_if(*offers, [&line](const scene::Offer& offer) {
            return isTypedAs(line, offer.key) || isTypedAs(line, offer.label);
        });
        if (!mayBeWords && found != offers->end())
            return *found;
    }
    if (move)
        return scene::Offer{{}, *move};
    return move.error();
}

Result<std::string> readField(const scene::Form::Field& field, const QString& line)
{
    if (line.isEmpty())
        return field.value;
    if (field.choices.empty())
        return line.toStdString();
    for (const auto member : {&scene::Form::Choice::key, &scene::Form::Choice::label}) {
        const auto found = std::ranges::find_if(field.choices, [&](const scene::Form::Choice& choice) {
            return isTypedAs(line, choice.*member);
        });
        if (found != field.choices.end())
            return found->value;
    }
    return Error{Tr::tr("“%1” is not on offer.").arg(line)};
}

} // namespace clockmaker
