#include "core/storage/design_json.h"

#include "core/base/tr.h"
#include "core/model/schema.h"
#include "core/storage/sql.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <limits>

namespace clockmaker {
namespace {

/// Twice what the text form allows, as a step can be dragged further, and too little for a sum to overflow.
constexpr std::int64_t farthestStored = 200'000'000;

template <class T>
QJsonValue toJson(const T& value);

template <class T>
void addJsonFields(QJsonObject& object, const T& value, const T& defaults)
{
    describe(schema::Of<T>{}, [&](auto key, auto member) {
        const auto& field = value.*member;
        if constexpr (std::is_same_v<decltype(key), schema::Flat>) {
            addJsonFields(object, field, defaults.*member);
        } else if constexpr (schema::isA<std::remove_cvref_t<decltype(field)>, std::variant>) {
            object.insert(QLatin1String(key), schema::nameOf(field));
            std::visit([&]<class Held>(const Held& held) { addJsonFields(object, held, Held{}); }, field);
        } else if (!(field == defaults.*member)) {
            object.insert(QLatin1String(key), toJson(field));
        }
    });
}

template <class T>
QJsonValue toJson(const T& value)
{
    if constexpr (std::is_same_v<T, bool> || std::is_floating_point_v<T> || std::is_same_v<T, QString>) {
        return value;
    } else if constexpr (std::is_integral_v<T>) {
        return static_cast<qint64>(value);
    } else if constexpr (std::is_enum_v<T>) {
        return schema::nameOf(value);
    } else if constexpr (schema::isA<T, Written>) {
        return value.text;
    } else if constexpr (schema::isA<T, Id>) {
        return toJson(value.value);
    } else if constexpr (std::is_same_v<T, QByteArray>) {
        return QString::fromLatin1(value.toBase64());
    } else if constexpr (std::is_same_v<T, QPoint>) {
        return QJsonArray{value.x(), value.y()};
    } else if constexpr (std::is_same_v<T, QRect>) {
        return QJsonArray{value.x(), value.y(), value.width(), value.height()};
    } else if constexpr (schema::isA<T, std::optional>) {
        return value ? toJson(*value) : QJsonValue();
    } else if constexpr (schema::isA<T, Shared>) {
        return toJson(*value);
    } else if constexpr (schema::isA<T, QList>) {
        QJsonArray array;
        for (const auto& item : value)
            array.append(toJson(item));
        return array;
    } else {
        QJsonObject object;
        addJsonFields(object, value, T{});
        return object;
    }
}

void expectReadable(bool holds)
{
    if (!holds)
        throw sql::damage(Tr::tr("a part of its design cannot be read"));
}

class JsonReader {
public:
    template <class T>
    T parsed(const QByteArray& json)
    {
        const QJsonDocument document = QJsonDocument::fromJson(json);
        expectReadable(!document.isNull());
        return read<T>(document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object()));
    }

    std::uint32_t highestId() const { return m_highestId; }

private:
    /// Counts `left` down by the keys that it takes.
    template <class T>
    void takeFields(const QJsonObject& object, T& value, qsizetype& left)
    {
        describe(schema::Of<T>{}, [&](auto key, auto member) {
            auto& field = value.*member;
            using Field = std::remove_cvref_t<decltype(field)>;
            if (left == 0)
                return;
            if constexpr (std::is_same_v<decltype(key), schema::Flat>) {
                takeFields(object, field, left);
            } else if (const QJsonValue json = object.value(QLatin1String(key)); !json.isUndefined()) {
                field = read<Field>(json);
                --left;
                if constexpr (schema::isA<Field, std::variant>)
                    std::visit([&](auto& held) { takeFields(object, held, left); }, field);
            }
        });
    }

    template <class T>
    T read(const QJsonValue& json)
    {
        if constexpr (std::is_same_v<T, bool>) {
            expectReadable(json.isBool());
            return json.toBool();
        } else if constexpr (std::is_arithmetic_v<T>) {
            expectReadable(json.isDouble());
            return std::is_integral_v<T> ? static_cast<T>(json.toInteger()) : static_cast<T>(json.toDouble());
        } else if constexpr (std::is_same_v<T, QString> || schema::isA<T, Written>) {
            expectReadable(json.isString());
            return T{json.toString()};
        } else if constexpr (std::is_same_v<T, QByteArray>) {
            return QByteArray::fromBase64(read<QString>(json).toLatin1());
        } else if constexpr (std::is_enum_v<T> || schema::isA<T, std::variant>) {
            const auto named = schema::fromName<T>(json.toString());
            expectReadable(named.has_value());
            return *named;
        } else if constexpr (schema::isA<T, Id>) {
            const T id{checkedId(read<std::int64_t>(json))};
            m_highestId = std::max(m_highestId, id.value);
            return id;
        } else if constexpr (std::is_same_v<T, QPoint> || std::is_same_v<T, QRect>) {
            QList<int> numbers;
            for (const std::int64_t number : read<QList<std::int64_t>>(json))
                numbers << static_cast<int>(std::clamp(number, -farthestStored, farthestStored));
            const QPoint corner(numbers.value(0), numbers.value(1));
            if constexpr (std::is_same_v<T, QPoint>)
                return corner;
            else
                return {corner, QSize(numbers.value(2), numbers.value(3))};
        } else if constexpr (schema::isA<T, std::optional>) {
            return json.isNull() ? T() : T(read<typename T::value_type>(json));
        } else if constexpr (schema::isA<T, Shared>) {
            return read<std::remove_cvref_t<decltype(*T())>>(json);
        } else if constexpr (schema::isA<T, QList>) {
            expectReadable(json.isArray());
            const QJsonArray array = json.toArray();
            T list;
            list.reserve(array.size());
            for (const QJsonValue item : array)
                list.append(read<typename T::value_type>(item));
            return list;
        } else {
            expectReadable(json.isObject());
            const QJsonObject object = json.toObject();
            T value{};
            qsizetype left = object.size();
            takeFields(object, value, left);
            if (left != 0)
                throw sql::Fault{{Tr::tr("The project holds something that only a newer Clockmaker knows.")},
                                 sql::Fault::Cause::Newer};
            return value;
        }
    }

    std::uint32_t m_highestId = 0;
};

QByteArray compactJson(const QJsonValue& json)
{
    const QJsonDocument document =
        json.isArray() ? QJsonDocument(json.toArray()) : QJsonDocument(json.toObject());
    // Qt would drop a byte order mark that begins a string, unless it is escaped.
    return document.toJson(QJsonDocument::Compact).replace("\xEF\xBB\xBF", "\\ufeff");
}

} // namespace

quint32 checkedId(std::int64_t stored)
{
    if (stored < 0 || stored > std::numeric_limits<std::int32_t>::max())
        throw sql::damage(Tr::tr("it numbers a part beyond the limit"));
    return static_cast<std::uint32_t>(stored);
}

QByteArray jsonOf(const Design& design)
{
    return compactJson(toJson(design));
}

QByteArray jsonOf(const Step& step)
{
    return compactJson(toJson(step));
}

QByteArray jsonOf(const QList<StepId>& order)
{
    return compactJson(toJson(order));
}

Design designFromJson(const QByteArray& json)
{
    JsonReader reader;
    auto design = reader.parsed<Design>(json);
    design.lastId = reader.highestId();
    return design;
}

Step stepFromJson(const QByteArray& json, std::uint32_t& lastId)
{
    JsonReader reader;
    auto step = reader.parsed<Step>(json);
    lastId = std::max(lastId, reader.highestId());
    return step;
}

QList<StepId> orderFromJson(const QByteArray& json)
{
    return JsonReader().parsed<QList<StepId>>(json);
}

} // namespace clockmaker
