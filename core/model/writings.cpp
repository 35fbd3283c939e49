#include "core/model/writings.h"

#include "core/model/schema.h"

#include <algorithm>
#include <string_view>

namespace clockmaker {
namespace {

Writing::Kind kindOfString(std::string_view key)
{
    static constexpr std::array labels{"name",  "step",   "letter", "names",
                                       "piles", "origin", "lost",   "choices"};
    const bool isLabel = std::ranges::any_of(labels, [key](const char* label) { return key == label; });
    return isLabel ? Writing::Kind::Label : Writing::Kind::Words;
}

template <class T>
constexpr Writing::Kind kindOfWritten()
{
    if constexpr (std::is_same_v<T, Expression>)
        return Writing::Kind::Expression;
    else if constexpr (std::is_same_v<T, Text>)
        return Writing::Kind::Text;
    else if constexpr (std::is_same_v<T, Literal>)
        return Writing::Kind::Literal;
    else if constexpr (std::is_same_v<T, Faces>)
        return Writing::Kind::Faces;
    else
        return Writing::Kind::Name;
}

template <class Tag>
void enterPart(Writing& where, Id<Tag> id)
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
void walkValue(Value& value, Writing where, const auto& onString, const auto& onId)
{
    using T = std::remove_const_t<Value>;
    const auto descend = [&](auto& inner) { walkValue(inner, where, onString, onId); };
    if constexpr (std::is_same_v<T, QString>) {
        where.kind = kindOfString(where.key.data());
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
        value = std::move(edited);
    } else if constexpr (schema::Described<T>) {
        if constexpr (requires { value.id; })
            enterPart(where, value.id);
        describe(schema::Of<T>{}, [&](auto key, auto member) {
            if constexpr (!std::is_same_v<decltype(key), schema::Flat>)
                where.key = QLatin1String(key);
            descend(value.*member);
        });
    }
}

using StringEdit = std::function<void(QString&, const Writing&)>;
using IdEdit = std::function<void(std::uint32_t&)>;

} // namespace

void forEachWriting(const Design& design, const std::function<void(const QString&, const Writing&)>& visit)
{
    walkValue(design, {}, visit, [](std::uint32_t) {});
}

void editEachWriting(Design& design, const std::function<void(QString&, const Writing&)>& edit)
{
    walkValue(design, {}, edit, IdEdit([](std::uint32_t&) {}));
}

void renumberIds(Design& design, const std::function<std::uint32_t(std::uint32_t)>& renumbered)
{
    walkValue(design, {}, StringEdit([](QString&, const Writing&) {}),
              IdEdit([&renumbered](std::uint32_t& id) {
                  if (id != 0)
                      id = renumbered(id);
              }));
}

} // namespace clockmaker
