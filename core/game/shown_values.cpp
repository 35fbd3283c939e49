#include "core/game/shown_values.h"

#include "core/base/tr.h"
#include "core/compile/pending_values.h"
#include "core/game/face_down.h"
#include "core/game/script/script.h"
#include "core/game/script/sheet_script.h"
#include "core/game/script/site_script.h"

namespace clockmaker::game {
namespace {

constexpr qsizetype mostValuesInGlance = 4;

/// By what the player can see of the other records.
bool setsRecordApart(const Position& position, const ValueSymbol& column, int table, engine::Value value)
{
    for (engine::Value other = 0; other < position.cells(table).size(); ++other) {
        if (position.hasRecord(table, other) && position.valueOf(column, table, other) != value &&
            !position.hides(column, table, other))
            return true;
    }
    return false;
}

/// Empty if the value is not worth a glance.
QString tellingValueOf(const Position& position, int table, int index, engine::Value record)
{
    const ValueSymbol& column = position.symbols().tables[table].columns[index];
    const engine::Value value = position.valueOf(column, table, record);
    if (value == engine::none || column.type.kind == Type::Kind::Text ||
        position.hides(column, table, record))
        return {};
    const auto isTelling = [&] {
        return value != column.initial || setsRecordApart(position, column, table, value);
    };
    if (column.type == yesNoType) {
        const YesNoScript& words = position.script->yesNo(table, column);
        const bool isStillInGame =
            value == column.initial && position.script->sheet(table).decidingColumns.contains(index);
        if (words.isWorking || isStillInGame || (value == 0 && column.initial != 1))
            return {};
        return value == 1 ? words.holds : words.fails;
    }
    const QString shown = shownValue(position, column, table, record);
    if (column.type.kind != Type::Kind::Number)
        return isTelling() ? shown : QString();
    // A number that every record has at its least is not yet in use.
    const bool isInUse = column.isChanged && column.least != value;
    if (!isInUse && !((column.isChanged || column.isRead) && isTelling()))
        return {};
    return Tr::tr("%1 %2", "a column and its value").arg(column.title, shown);
}

} // namespace

QString shownValue(const Position& position, const ValueSymbol& symbol, int table, engine::Value record)
{
    const auto shown = [&](engine::Value value) {
        return displayHeld(position, symbol.title, symbol.type, table, value);
    };
    const QString present = shown(position.valueOf(symbol, table, record));
    const auto coming = comingValue(*position.compiled, position.state(), symbol, table, record);
    //: A value, and what it will be when its pending change lands.
    return coming ? Tr::tr("%1 → %2").arg(present, shown(*coming)) : present;
}

QStringList unusualValuesOf(const Position& position, int table, engine::Value record)
{
    QStringList flags;
    QStringList changing;
    QStringList fixed;
    for (const ValueSymbol& column : position.symbols().tables[table].columns) {
        const engine::Value value = position.valueOf(column, table, record);
        const bool isPending =
            comingValue(*position.compiled, position.state(), column, table, record).has_value();
        const bool isDull = value == engine::none || value == column.initial;
        if ((isDull && !isPending) || position.hides(column, table, record))
            continue;
        const QString shown = shownValue(position, column, table, record);
        if (column.type.kind == Type::Kind::YesNo && !isPending)
            flags << (value == 1 ? column.title : QString());
        else
            (column.isChanged ? changing : fixed)
                << (column.type.kind == Type::Kind::Number || column.type.kind == Type::Kind::YesNo
                        ? Tr::tr("%1 %2", "a column and its value").arg(column.title, shown)
                        : shown);
    }
    flags.removeAll(QString());
    return flags + changing + fixed;
}

QString glanceAt(const Position& position, int table, engine::Value record)
{
    const QList<ValueSymbol>& columns = position.symbols().tables[table].columns;
    QStringList changing;
    QStringList fixed;
    for (int index = 0; index < columns.size(); ++index) {
        if (const QString said = tellingValueOf(position, table, index, record); !said.isEmpty())
            (columns[index].isChanged ? changing : fixed) << said;
    }
    return (changing + fixed).mid(0, mostValuesInGlance).join(Tr::tr(", "));
}

} // namespace clockmaker::game
