#pragma once

#include "core/base/shared.h"
#include "core/model/ids.h"
#include "core/model/written.h"

#include <QList>

#include <array>
#include <optional>
#include <variant>

/// How a type is described.
///
/// A struct has `void describe(Of<T>, auto&& field)`, which calls `field("key", &T::member)` for each member.
/// Or it has that as a static member, `describeFields(field)`.
/// An enum or a variant has `constexpr auto namesOf(Of<T>)`, an array with a name for each value in order.
/// A member is one of those; a bool, integer, double, QString, QByteArray, Written, QPoint or QRect; or a
/// QList, std::optional or Shared of any of them. An id under the key "id" is the part's own. The text form
/// has no ids, so a new member refers to another part by its Name.
namespace clockmaker::schema {

template <class T>
struct Of {};

/// Used instead of a key: the member's keys are written directly in its owner's map.
struct Flat {};
inline constexpr Flat flat;

struct IgnoreField {
    void operator()(auto /*key*/, auto /*member*/) const {}
};

template <class T, template <class...> class Template>
inline constexpr bool isA = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool isA<Template<Arguments...>, Template> = true;

template <class T>
    requires requires { T::describeFields(IgnoreField{}); }
void describe(Of<T> /*type*/, auto&& field)
{
    T::describeFields(field);
}

template <class T>
concept Described = requires { describe(Of<T>{}, IgnoreField{}); };

/// The alternative of a variant at an index known only at run time, with its default value.
template <class Variant, std::size_t first = 0>
Variant alternativeAt(std::size_t index)
{
    if constexpr (first + 1 < std::variant_size_v<Variant>) {
        if (index > first)
            return alternativeAt<Variant, first + 1>(index);
    }
    return Variant(std::in_place_index<first>);
}

template <class Wanted, class... Alternatives>
constexpr std::size_t indexOf(Of<std::variant<Alternatives...>> /*variant*/)
{
    constexpr std::array matches{std::is_same_v<Wanted, Alternatives>...};
    std::size_t index = 0;
    while (!matches.at(index))
        ++index;
    return index;
}

/// The name of an enum's value or of a variant's alternative.
template <class T>
QLatin1String nameOf(const T& value)
{
    if constexpr (std::is_enum_v<T>)
        return QLatin1String(namesOf(Of<T>{}).at(static_cast<std::size_t>(value)));
    else
        return QLatin1String(namesOf(Of<T>{}).at(value.index()));
}

/// The enum's value or the variant's alternative that has this name.
template <class T>
std::optional<T> fromName(const QString& name)
{
    constexpr auto names = namesOf(Of<T>{});
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (name != QLatin1String(names.at(index)))
            continue;
        if constexpr (std::is_enum_v<T>)
            return static_cast<T>(index);
        else
            return alternativeAt<T>(index);
    }
    return std::nullopt;
}

} // namespace clockmaker::schema
