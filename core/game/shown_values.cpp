#include "core/game/shown_values.h"

#include "core/base/tr.h"
#include "core/compile/pending_values.h"
#include "core/game/face_down.h"

namespace clockmaker::game {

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

QStringList glanceAt(const Position& position, int table, engine::Value record, Glance glance)
{
    QStringList flags;
    QStringList changing;
    QStringList fixed;
    for (const ValueSymbol& column : position.symbols().tables[table].columns) {
        const engine::Value value = position.valueOf(column, table, record);
        const bool isPending =
            comingValue(*position.compiled, position.state(), column, table, record).has_value();
        const bool isDull = value == engine::none || (glance == Glance::Unusual && value == column.initial);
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

} // namespace clockmaker::game
