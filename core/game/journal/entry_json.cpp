#include "core/game/journal/entry_json.h"

#include "core/base/overloaded.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace clockmaker::game {
namespace {

/// The names of the alternatives of a variant, or of the values of an enum, in their order.
template <class T>
constexpr std::nullptr_t keysOf = nullptr;
template <>
constexpr std::array keysOf<GameOperation>{"begin"_L1,  "answer"_L1, "turn"_L1,   "event"_L1,  "start"_L1,
                                           "close"_L1,  "merge"_L1,  "rename"_L1, "switch"_L1, "correct"_L1,
                                           "way-on"_L1, "note"_L1,   "fresh"_L1,  "adopt"_L1,  "end"_L1};
template <>
constexpr std::array keysOf<Amendment>{"set"_L1, "add"_L1, "rename"_L1, "remove"_L1, "card"_L1, "place"_L1};
template <>
constexpr std::array keysOf<engine::Request::Kind>{"roll"_L1,   "chance"_L1, "card"_L1,     "lot"_L1,
                                                   "choice"_L1, "pick"_L1,   "question"_L1, "event"_L1};
template <>
constexpr std::array keysOf<Answer::Giver>{"player"_L1, "generator"_L1, "program"_L1, "secret"_L1};
static_assert(keysOf<GameOperation>.size() == std::variant_size_v<GameOperation>);
static_assert(keysOf<Amendment>.size() == std::variant_size_v<Amendment>);

// The fields of each struct are listed once, for the writer and the reader alike.
constexpr Overloaded entryFields{
    [](auto& f, SetTo& x) { f("item", x.item)("value", x.value)("sheet", x.sheet)("record", x.record); },
    [](auto& f, NewRecord& x) { f("sheet", x.sheet)("name", x.name); },
    [](auto& f, RenameRecord& x) { f("sheet", x.sheet)("record", x.record)("name", x.name); },
    [](auto& f, DropRecord& x) { f("sheet", x.sheet)("record", x.record); },
    [](auto& f, ShiftCard& x) { f("deck", x.deck)("card", x.card)("from", x.from)("to", x.to); },
    [](auto& f, PlaceRecord& x) { f("sheet", x.sheet)("record", x.record)("place", x.place); },
    [](auto& f, Start::Parameter& x) { f("name", x.name)("value", x.value); },
    [](auto& f, Start& x) {
        f("flow", x.flow)("subject", x.subject)("with", x.parameters)("step", x.step);
        f("action", x.action)("loops", x.loopRecords);
    },
    [](auto& f, Begin& x) { f("set-up", x.setUp)("only", x.only); },
    [](auto& f, Answer& x) {
        f("asked", x.kind)("flow", x.place.flow)("step", x.place.step)("row", x.place.row);
        f("item", x.place.item)("value", x.value)("text", x.text)("dice", x.dice)("by", x.giver);
        f("back", x.byBack)("line", x.line)("whole", x.forWholeLine);
    },
    [](auto& f, NextTurn& x) { f("clock", x.clock)("assume", x.assumeEvents); },
    [](auto& f, ReportEvent& x) { f("trail", x.trail)("event", x.event); },
    [](auto& f, CloseTrail& x) { f("trail", x.trail); },
    [](auto& f, MergeTrails& x) { f("trail", x.trail)("into", x.into); },
    [](auto& f, RenameTrail& x) { f("trail", x.trail)("name", x.name); },
    [](auto& f, SwitchTrail& x) { f("trail", x.trail); },
    [](auto& f, Correction& x) { f("changes", x.amendments); },
    [](auto& f, ResumeTrail& x) { f("trail", x.trail)("step", x.step)("row", x.row); },
    [](auto& f, PlayerNote& x) { f("text", x.text); },
    [](auto& f, FreshDice& x) { f("salt", x.salt); },
    [](auto& f, Adoption& x) { f("revision", x.revision); },
    [](auto& /*f*/, End& /*x*/) {},
};

/// Leaves out what is empty.
struct EntryWriter {
    QJsonObject object;

    template <class T>
    EntryWriter& operator()(const char* key, const T& value)
    {
        if (std::is_same_v<T, engine::Value> || value != T{})
            object.insert(QLatin1StringView(key), json(value));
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
        written.insert("is"_L1, keysOf<std::variant<Ts...>>[variant.index()]);
        return written;
    }

    template <class T>
    static QJsonValue json(const T& value)
    {
        if constexpr (std::is_integral_v<T>) {
            const auto number = static_cast<qint64>(value);
            return number == engine::none ? QJsonValue() : QJsonValue(number);
        } else if constexpr (std::is_enum_v<T>) {
            return keysOf<T>[static_cast<std::size_t>(value)];
        } else {
            EntryWriter writer;
            T copy = value;
            entryFields(writer, copy);
            return writer.object;
        }
    }
};

struct EntryReader {
    QJsonObject object;
    bool& understood;

    template <class T>
    EntryReader& operator()(const char* key, T& value)
    {
        if (const QJsonValue json = std::as_const(object)[QLatin1StringView(key)]; !json.isUndefined())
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
        variant = blanks[indexIn(keysOf<std::variant<Ts...>>, json["is"_L1])];
        std::visit([this, &json](auto& each) { this->read(json, each); }, variant);
    }

    template <class T>
    void read(const QJsonValue& json, T& value)
    {
        if constexpr (std::is_integral_v<T>) {
            value = static_cast<T>(json.toInteger(engine::none));
        } else if constexpr (std::is_enum_v<T>) {
            value = static_cast<T>(indexIn(keysOf<T>, json));
        } else {
            EntryReader reader{json.toObject(), understood};
            entryFields(reader, value);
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
    EntryWriter writer{EntryWriter::json(entry.operation).toObject()};
    writer("follows", entry.followsOn)("reuses-answers", entry.reusesAnswers);
    return QJsonDocument(writer.object).toJson(QJsonDocument::Compact);
}

std::optional<Entry> readEntry(const QByteArray& body)
{
    bool understood = true;
    EntryReader reader{QJsonDocument::fromJson(body).object(), understood};
    Entry entry;
    reader.read(reader.object, entry.operation);
    reader("follows", entry.followsOn)("reuses-answers", entry.reusesAnswers);
    return understood ? std::optional(entry) : std::nullopt;
}

} // namespace clockmaker::game
