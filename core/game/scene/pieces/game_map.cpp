#include "core/base/tr.h"
#include "core/engine/tables.h"
#include "core/game/narration/passage.h"
#include "core/game/scene/pieces/piece_kinds.h"
#include "core/game/scene/pieces/piece_values.h"
#include "core/game/script/script.h"
#include "core/game/script/sheet_script.h"
#include "core/game/shown_values.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

constexpr qsizetype mostValuesInCaption = 3;

/// Where each record lies. Those that a game has added stand in rows under the designed ones.
std::vector<MapScript::Point> centresOf(const MapScript& script, engine::Value records)
{
    constexpr int leastInRow = 4;
    std::vector<MapScript::Point> centres = script.spaces;
    const auto extent = [&script](double MapScript::Point::* axis) {
        if (script.spaces.empty())
            return std::pair(0.0, 0.0);
        const auto [least, most] = std::ranges::minmax(script.spaces, {}, axis);
        return std::pair(least.*axis, most.*axis);
    };
    const auto [left, right] = extent(&MapScript::Point::x);
    const double bottom = extent(&MapScript::Point::y).second;
    // A map over a large picture is seen from far out, where names take up more of it.
    const double spread = std::max(1.0, (right - left) / (6 * script.pitch.x));
    const int inRow = std::max(leastInRow, static_cast<int>((right - left) / (spread * script.pitch.x)));
    centres.reserve(static_cast<std::size_t>(records));
    for (int added = 0; std::ssize(centres) < records; ++added) {
        const int row = added / inRow;
        centres.push_back({left + ((added % inRow) * spread * script.pitch.x),
                           bottom + ((row + 1) * spread * script.pitch.y)});
    }
    return centres;
}

/// A column on a small map, with the letters that stand for it. A name from a list needs none.
struct LetteredColumn {
    const ValueSymbol* symbol = nullptr;
    QString letters;
};

/// The columns that play changes, and those that count things which most spaces lack.
QList<LetteredColumn> letteredColumns(const TableSymbol& spaces)
{
    QList<LetteredColumn> columns;
    for (const ValueSymbol& column : spaces.columns) {
        const bool isCounted = column.type == numberType || column.type == yesNoType;
        if (column.type == textType || (!column.isChanged && (!isCounted || column.initial != 0)))
            continue;
        const QString word = std::ranges::max(column.title.split(u' '), {}, &QString::size);
        QString letters = isCounted ? word.left(1).toUpper() : QString();
        while (isCounted && letters.size() < word.size() &&
               std::ranges::count(columns, letters, &LetteredColumn::letters) > 0)
            letters += word[letters.size()];
        columns.append({&column, letters});
    }
    return columns;
}

std::string briefOf(const Position& position, int table, engine::Value record,
                    const QList<LetteredColumn>& columns)
{
    QStringList parts;
    for (const auto& [symbol, letters] : columns) {
        const scene::PieceValue value = pieceValueOf(position, *symbol, table, record);
        if (value.isUnseen || value.isBlank || (value.number == 0 && !value.isPending))
            continue;
        const QString text = QString::fromStdString(value.text);
        if (symbol->type == yesNoType && !value.isPending)
            parts << letters;
        else
            parts << (symbol->type == numberType ? letters + QString(text).remove(u' ')
                                                 : (letters + u' ' + text).trimmed());
    }
    return parts.join(u' ').toStdString();
}

void addSpaces(scene::GameMap& map, const Position& position, const MapScript& script, engine::Value acting)
{
    const int table = map.spacesTable;
    const std::vector<MapScript::Point> centres = centresOf(script, position.cells(table).size());
    const QList<LetteredColumn> columns = letteredColumns(position.symbols().tables[table]);
    map.spaces.reserve(centres.size());
    for (engine::Value record = 0; record < std::ssize(centres); ++record) {
        if (!position.hasRecord(table, record))
            continue;
        const QStringList values = unusualValuesOf(position, table, record);
        const QString more = values.size() > mostValuesInCaption ? QStringLiteral(" …") : QString();
        map.spaces.push_back({record, position.recordName(table, record).toStdString(), centres[record].x,
                              centres[record].y,
                              (dotted(values.mid(0, mostValuesInCaption)) + more).toStdString(),
                              briefOf(position, table, record, columns), record == acting});
    }
    QStringList legend;
    for (const auto& [symbol, letters] : columns) {
        // No-break spaces keep each entry on one line.
        if (!letters.isEmpty())
            legend << Tr::tr("%1: %2").arg(letters, symbol->title).replace(u' ', QChar::Nbsp);
    }
    map.briefLegend = dotted(legend).toStdString();
}

void addLinks(scene::GameMap& map, const Position& position, const MapScript& script, int links)
{
    const ValueSymbol* cost = nullptr;
    const ValueSymbol* dashed = nullptr;
    for (const ValueSymbol& column : position.symbols().tables[links].columns) {
        if (column.hiddenWhen.isEmpty() && column.name == position.design().sheets[links].cost.text)
            cost = &column;
        else if (column.hiddenWhen.isEmpty() && column.type == yesNoType && !dashed)
            dashed = &column;
    }
    const auto indexOf = [&map](engine::Value record) {
        return static_cast<int>(
            std::ranges::lower_bound(map.spaces, record, {}, &scene::GameMap::Space::record) -
            map.spaces.begin());
    };
    map.links.reserve(script.links.size());
    for (const auto& [first, second] : script.links) {
        const engine::Value record = engine::pairRecord(position.layout(links), first, second);
        if (position.hasRecord(links, record) && position.hasRecord(map.spacesTable, first) &&
            position.hasRecord(map.spacesTable, second))
            map.links.push_back(
                {indexOf(first), indexOf(second),
                 cost ? shownValue(position, *cost, links, record).toStdString() : std::string(),
                 dashed && position.valueOf(*dashed, links, record) == 1});
    }
    map.legend = dotted({cost ? Tr::tr("Numbers: %1").arg(cost->title) : QString(),
                         dashed ? Tr::tr("Dashed: %1").arg(dashed->title) : QString()})
                     .toStdString();
}

} // namespace

scene::GameMap gameMapOf(const Position& position, int links, const Highlights& highlights)
{
    scene::GameMap map{.spacesTable = position.layout(links).of};
    if (map.spacesTable < 0)
        return map;
    const MapScript& script = position.script->sheet(links).map;
    map.picture = position.design().sheets[map.spacesTable].picture.text.toStdString();
    addSpaces(map, position, script, highlights.acting(map.spacesTable));
    addLinks(map, position, script, links);
    return map;
}

} // namespace clockmaker::game
