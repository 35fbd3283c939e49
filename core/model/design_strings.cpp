#include "core/model/design_strings.h"

#include "core/model/schema.h"

#include <algorithm>
#include <string_view>

namespace clockmaker {
namespace {

StringSite::Kind kindOfString(std::string_view key)
{
    static constexpr std::array labels{"name",  "step",   "letter", "names",
                                       "piles", "origin", "lost",   "choices"};
    const bool isLabel = std::ranges::any_of(labels, [key](const char* label) { return key == label; });
    return isLabel ? StringSite::Kind::Label : StringSite::Kind::Words;
}

template <class T>
constexpr StringSite::Kind kindOfWritten()
{
    if constexpr (std::is_same_v<T, Expression>)
        return StringSite::Kind::Expression;
    else if constexpr (std::is_same_v<T, Text>)
        return StringSite::Kind::Text;
    else if constexpr (std::is_same_v<T, Literal>)
        return StringSite::Kind::Literal;
    else if constexpr (std::is_same_v<T, Faces>)
        return StringSite::Kind::Faces;
    else
        return StringSite::Kind::Name;
}

template <class Tag>
void enterPart(StringSite& where, Id<Tag> id)
{
    if constexpr (std::is_same_v<Id<Tag>, FlowId>)
        where.place.flow = id;
    else if constexpr (std::is_same_v<Id<Tag>, StepId>)
        where.place.step = id;
    else if constexpr (std::is_same_v<Id<Tag>, RowId>)
        where.place.row = id;
    else
        (where.place.item ? where.inner : where.place.item) = id;
}

/// Calls `onString` for each string below `value` and `onId` for each id. `Value` may be const.
template <class Value>
void walkValue(Value& value, StringSite where, const auto& onString, const auto& onId)
{
    using T = std::remove_const_t<Value>;
    const auto descend = [&](auto& inner) { walkValue(inner, where, onString, onId); };
    if constexpr (std::is_same_v<T, QString>) {
        where.kind = kindOfString(where.key.data());
        if (!where.isOnPaper || where.key != u"stamp")
            onString(value, where);
    } else if constexpr (schema::isA<T, Written>) {
        where.kind = kindOfWritten<T>();
        onString(value.text, where);
    } else if constexpr (schema::isA<T, Id>) {
        onId(value.value);
    } else if constexpr (schema::isA<T, QList>) {
        std::ranges::for_each(value, descend);
    } else if constexpr (schema::isA<T, std::optional>) {
        if (value)
            descend(*value);
    } else if constexpr (schema::isA<T, std::variant>) {
        std::visit(descend, value);
    } else if constexpr (schema::isA<T, Shared> && std::is_const_v<Value>) {
        descend(*value);
    } else if constexpr (schema::isA<T, Shared>) {
        auto edited = *value;
        descend(edited);
        if (edited != *value)
            value = std::move(edited);
    } else if constexpr (schema::Described<T>) {
        if constexpr (requires { value.id; })
            enterPart(where, value.id);
        where.isOnPaper = where.isOnPaper || std::is_same_v<T, Paper>;
        describe(schema::Of<T>{}, [&](auto key, auto member) {
            if constexpr (!std::is_same_v<decltype(key), schema::Flat>)
                where.key = QLatin1String(key);
            descend(value.*member);
        });
    }
}

using StringEdit = std::function<void(QString&, const StringSite&)>;
using IdEdit = std::function<void(std::uint32_t&)>;

} // namespace

void forEachString(const Design& design, const std::function<void(const QString&, const StringSite&)>& visit)
{
    walkValue(design, {}, visit, [](std::uint32_t) {});
}

void editEachString(Design& design, const std::function<void(QString&, const StringSite&)>& edit)
{
    walkValue(design, {}, edit, IdEdit([](std::uint32_t&) {}));
}

void renumberIds(Design& design, const std::function<std::uint32_t(std::uint32_t)>& renumbered)
{
    walkValue(design, {}, StringEdit([](QString&, const StringSite&) {}),
              IdEdit([&renumbered](std::uint32_t& id) {
                  if (id != 0)
                      id = renumbered(id);
              }));
}

} // namespace clockmaker
