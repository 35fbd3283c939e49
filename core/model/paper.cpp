#include "core/model/paper.h"

#include <array>

namespace clockmaker {
namespace {

auto memberFor(Paper::Slot slot)
{
    constexpr std::array members{&Paper::title,  &Paper::lead, &Paper::dice,    &Paper::when,
                                 &Paper::result, &Paper::next, &Paper::footnote};
    return members.at(static_cast<std::size_t>(slot));
}

} // namespace

template <>
bool Shared<Paper>::operator==(const Shared& other) const
{
    return m_value == other.m_value || **this == *other;
}

std::optional<Text>& Paper::words(Slot slot)
{
    return this->*memberFor(slot);
}

const std::optional<Text>& Paper::words(Slot slot) const
{
    return this->*memberFor(slot);
}

} // namespace clockmaker
