#include "core/game/record_keys.h"

#include <QSet>

#include <algorithm>
#include <numeric>

namespace clockmaker::game {
namespace {

/// In a larger table the keys are simply the positions.
constexpr engine::Value mostRecordsKeyedByName = 500;
/// Added to the number of a record if another has that key already.
constexpr engine::Value firstSpareKey = 100;

/// The 21 of "Contact 21" or of "21st Lancers", but not of "MiG-21" or of "Hex 21/4". Zero if there is none.
engine::Value numberInName(const QString& name)
{
    const auto isDigit = [](QChar character) { return character >= u'0' && character <= u'9'; };
    const auto* first = std::ranges::find_if(name, isDigit);
    const auto* last = std::find_if_not(first, name.end(), isDigit);
    if (std::any_of(last, name.end(), isDigit) || (first != name.begin() && !first[-1].isSpace()))
        return 0;
    return QStringView(first, last).toLongLong();
}

} // namespace

QList<engine::Value> recordKeys(const Position& position, int table)
{
    const engine::Value count = position.cells(table).size();
    QList<engine::Value> keys(count);
    if (count > mostRecordsKeyedByName || position.layout(table).of >= 0) {
        std::iota(keys.begin(), keys.end(), 1);
        return keys;
    }
    constexpr engine::Value twoDigits = 99;
    const engine::Value starting =
        std::min<engine::Value>(count, position.symbols().tables[table].records.size());
    QList<engine::Value> named;
    for (engine::Value record = 0; record < count; ++record) {
        const engine::Value number = numberInName(position.recordName(table, record));
        named << (number <= std::max({twoDigits, starting, record + 1}) ? number : 0);
    }
    // Those that the sheet begins with are settled first, so that no later record can change their keys.
    QSet<engine::Value> taken{0};
    const QList<engine::Value> namedAtStart = named.first(starting);
    for (engine::Value record = 0; record < starting; ++record) {
        keys[record] = namedAtStart.count(named[record]) == 1 ? named[record] : 0;
        taken << keys[record];
    }
    for (engine::Value record = 0; record < count; ++record) {
        const bool isNumberedLater = record >= starting && named[record] != 0;
        // If its number has gone, the lowest that is free would be that of the next of its kind.
        engine::Value key = isNumberedLater ? named[record] : std::max<engine::Value>(keys[record], 1);
        if (isNumberedLater && taken.contains(key))
            key += firstSpareKey;
        while (keys[record] == 0 && taken.contains(key))
            ++key;
        keys[record] = key;
        taken << key;
    }
    return keys;
}

} // namespace clockmaker::game
