#include "core/scene/dice_entry.h"

#include "core/dice/throwing.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace clockmaker::scene {

DiceEntry::Misread DiceEntry::press(char key)
{
    if (isFudge(m_term) && (key == '+' || key == '-'))
        m_pending = key == '+' ? "1" : "-1";
    else
        m_pending += key;
    return couldGoOn() ? Misread() : finishDie();
}

DiceEntry::Misread DiceEntry::finishDie()
{
    if (m_pending.empty())
        return {};
    std::string typed = std::exchange(m_pending, {});
    const std::optional<std::int64_t> number = numberIn(typed);
    if (!number)
        return typed;
    const std::optional<std::int64_t> face = dice::faceAsRead(m_term, *number);
    if (!face)
        return typed;
    m_faces.push_back(*face);
    return {};
}

void DiceEntry::takeBack()
{
    if (!m_pending.empty())
        m_pending.pop_back();
    else if (!m_faces.empty())
        m_faces.pop_back();
}

bool DiceEntry::isComplete() const
{
    return dice::resultOfFaces(m_term, m_faces).has_value();
}

bool DiceEntry::couldGoOn() const
{
    if (!m_term.faces.empty()) {
        return std::ranges::any_of(m_term.faces, [this](std::int64_t face) {
            const std::string written = std::to_string(face);
            return written != m_pending && written.starts_with(m_pending);
        });
    }
    const std::optional<std::int64_t> number = numberIn(m_pending);
    const bool topIsZeros = m_term.sides == 10 || m_term.sides == 100;
    const std::size_t keys = std::to_string(topIsZeros ? m_term.sides - 1 : m_term.sides).size();
    return number && m_pending.size() < keys && *number * 10 <= m_term.sides;
}

bool isFudge(const dice::Term& term)
{
    return !term.faces.empty() &&
           std::ranges::all_of(term.faces, [](std::int64_t face) { return face >= -1 && face <= 1; });
}

std::optional<std::int64_t> numberIn(std::string_view text)
{
    std::int64_t number = 0;
    const auto [end, error] =
        std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), number);
    if (error != std::errc() || end != std::to_address(text.end()))
        return {};
    return number;
}

} // namespace clockmaker::scene
