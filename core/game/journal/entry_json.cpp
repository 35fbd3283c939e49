#include "core/game/journal/entry_json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace clockmaker::game {
namespace {

// Each list is in the order of its variant or enum.
constexpr std::array deedKeys{"begin"_L1,  "answer"_L1, "turn"_L1,   "event"_L1,  "start"_L1,
                              "close"_L1,  "merge"_L1,  "rename"_L1, "switch"_L1, "correct"_L1,
                              "way-on"_L1, "note"_L1,   "fresh"_L1,  "adopt"_L1,  "end"_L1};
constexpr std::array amendmentKeys{"set"_L1, "add"_L1, "rename"_L1, "remove"_L1, "card"_L1};
constexpr std::array requestKeys{"roll"_L1,   "chance"_L1, "card"_L1,     "lot"_L1,
                                 "choice"_L1, "pick"_L1,   "question"_L1, "event"_L1};
constexpr std::array giverKeys{"player"_L1, "generator"_L1, "program"_L1, "secret"_L1};
static_assert(deedKeys.size() == std::variant_size_v<Deed>);
static_assert(amendmentKeys.size() == std::variant_size_v<Amendment>);

const auto& keysFor(const Deed& /*deed*/)
{
    return deedKeys;
}
const auto& keysFor(const Amendment& /*amendment*/)
{
    return amendmentKeys;
}
const auto& keysFor(engine::Request::Kind /*kind*/)
{
    return requestKeys;
}
const auto& keysFor(Answer::Giver /*giver*/)
{
    return giverKeys;
}

// The fields of each struct are listed once, for the writer and the reader alike.
void fields(auto& f, SetTo& x)
{
    f("item"_L1, x.item)("value"_L1, x.value)("sheet"_L1, x.sheet)("record"_L1, x.record);
}
void fields(auto& f, NewRecord& x)
{
    f("sheet"_L1, x.sheet)("name"_L1, x.name);
}
void fields(auto& f, RenameRecord& x)
{
    f("sheet"_L1, x.sheet)("record"_L1, x.record)("name"_L1, x.name);
}
void fields(auto& f, DropRecord& x)
{
    f("sheet"_L1, x.sheet)("record"_L1, x.record);
}
void fields(auto& f, ShiftCard& x)
{
    f("deck"_L1, x.deck)("card"_L1, x.card)("from"_L1, x.from)("to"_L1, x.to);
}
void fields(auto& f, Start::Parameter& x)
{
    f("name"_L1, x.name)("value"_L1, x.value);
}
void fields(auto& f, Start& x)
{
    f("flow"_L1, x.flow)("subject"_L1, x.subject)("with"_L1, x.parameters)("step"_L1, x.step);
    f("action"_L1, x.action);
}
void fields(auto& f, Begin& x)
{
    f("set-up"_L1, x.setUp)("only"_L1, x.only);
}
void fields(auto& f, Answer& x)
{
    f("asked"_L1, x.kind)("flow"_L1, x.place.flow)("step"_L1, x.place.step)("row"_L1, x.place.row);
    f("item"_L1, x.place.item)("value"_L1, x.value)("text"_L1, x.text)("dice"_L1, x.dice)("by"_L1, x.giver);
}
void fields(auto& f, NextTurn& x)
{
    f("clock"_L1, x.clock)("assume"_L1, x.assumeEvents);
}
void fields(auto& f, ReportEvent& x)
{
    f("trail"_L1, x.trail)("event"_L1, x.event);
}
void fields(auto& f, CloseTrail& x)
{
    f("trail"_L1, x.trail);
}
void fields(auto& f, MergeTrails& x)
{
    f("trail"_L1, x.trail)("into"_L1, x.into);
}
void fields(auto& f, RenameTrail& x)
{
    f("trail"_L1, x.trail)("name"_L1, x.name);
}
void fields(auto& f, SwitchTrail& x)
{
    f("trail"_L1, x.trail);
}
void fields(auto& f, Correction& x)
{
    f("changes"_L1, x.amendments);
}
void fields(auto& f, WayOn& x)
{
    f("trail"_L1, x.trail)("step"_L1, x.step)("row"_L1, x.row);
}
void fields(auto& f, PlayerNote& x)
{
    f("text"_L1, x.text);
}
void fields(auto& f, FreshDice& x)
{
    f("salt"_L1, x.salt);
}
void fields(auto& f, Adoption& x)
{
    f("revision"_L1, x.revision);
}
void fields(auto& /*f*/, End& /*x*/) {}

/// Leaves out what is empty.
struct EntryWriter {
    QJsonObject object;

    template <class T>
    EntryWriter& operator()(QLatin1StringView key, const T& value)
    {
        if (std::is_same_v<T, engine::Value> || value != T{})
            object.insert(key, json(value));
        return *this;
    }

    template <class Tag>
    static QJsonValue json(Id<Tag> id)
    {
        return qint64{id.value};
    }
    static QJsonValue json(const Literal& literal) { return literal.text; }
    static QJsonValue json(const QString& text) { return text; }
    static QJsonValue json(bool value) { return value; }
    static QJsonValue json(engine::TrailId trail) { return static_cast<int>(trail); }
    template <class T>
    static QJsonValue json(const std::optional<T>& value)
    {
        return json(*value);
    }

    template <class T>
    static QJsonValue json(const QList<T>& list)
    {
        QJsonArray array;
        for (const T& each : list)
            array << json(each);
        return array;
    }

    template <class... Ts>
    static QJsonValue json(const std::variant<Ts...>& variant)
    {
        QJsonObject written = std::visit([](const auto& each) { return json(each).toObject(); }, variant);
        written.insert("is"_L1, keysFor(variant)[variant.index()]);
        return written;
    }

    template <class T>
    static QJsonValue json(const T& value)
    {
        if constexpr (std::is_integral_v<T>) {
            const auto number = static_cast<qint64>(value);
            return number == engine::none ? QJsonValue() : QJsonValue(number);
        } else if constexpr (std::is_enum_v<T>) {
            return keysFor(value)[static_cast<std::size_t>(value)];
        } else {
            EntryWriter writer;
            T copy = value;
            fields(writer, copy);
            return writer.object;
        }
    }
};

struct EntryReader {
    QJsonObject object;
    bool& understood;

    template <class T>
    EntryReader& operator()(QLatin1StringView key, T& value)
    {
        if (const QJsonValue json = std::as_const(object)[key]; !json.isUndefined())
            read(json, value);
        return *this;
    }

    template <class Tag>
    void read(const QJsonValue& json, Id<Tag>& id)
    {
        read(json, id.value);
    }
    void read(const QJsonValue& json, Literal& literal) { literal.text = json.toString(); }
    void read(const QJsonValue& json, QString& text) { text = json.toString(); }
    void read(const QJsonValue& json, bool& value) { value = json.toBool(); }
    void read(const QJsonValue& json, engine::TrailId& trail) { trail = engine::TrailId{json.toInt()}; }
    template <class T>
    void read(const QJsonValue& json, std::optional<T>& value)
    {
        read(json, value.emplace());
    }

    template <class T>
    void read(const QJsonValue& json, QList<T>& list)
    {
        for (const QJsonValue each : json.toArray())
            read(each, list.emplace_back());
    }

    template <class... Ts>
    void read(const QJsonValue& json, std::variant<Ts...>& variant)
    {
        static const std::array<std::variant<Ts...>, sizeof...(Ts)> blanks{Ts{}...};
        variant = blanks[indexIn(keysFor(variant), json["is"_L1])];
        std::visit([this, &json](auto& each) { this->read(json, each); }, variant);
    }

    template <class T>
    void read(const QJsonValue& json, T& value)
    {
        if constexpr (std::is_integral_v<T>) {
            value = static_cast<T>(json.toInteger(engine::none));
        } else if constexpr (std::is_enum_v<T>) {
            value = static_cast<T>(indexIn(keysFor(value), json));
        } else {
            EntryReader reader{json.toObject(), understood};
            fields(reader, value);
        }
    }

    std::size_t indexIn(const auto& keys, const QJsonValue& json)
    {
        const auto found = std::ranges::find_if(
            keys, [text = json.toString()](QLatin1StringView key) { return key == text; });
        understood = understood && found != keys.end();
        return static_cast<std::size_t>(found - keys.begin()) % keys.size();
    }
};

} // namespace

QByteArray writeEntry(const Entry& entry)
{
    EntryWriter writer{EntryWriter::json(entry.deed).toObject()};
    writer("follows"_L1, entry.followsOn)("reuses-answers"_L1, entry.reusesAnswers);
    return QJsonDocument(writer.object).toJson(QJsonDocument::Compact);
}

std::optional<Entry> readEntry(const QByteArray& body)
{
    bool understood = true;
    EntryReader reader{QJsonDocument::fromJson(body).object(), understood};
    Entry entry;
    reader.read(reader.object, entry.deed);
    reader("follows"_L1, entry.followsOn)("reuses-answers"_L1, entry.reusesAnswers);
    return understood ? std::optional(entry) : std::nullopt;
}

} // namespace clockmaker::game
