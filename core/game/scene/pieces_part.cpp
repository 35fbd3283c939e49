#include "core/base/tr.h"
#include "core/game/out_of_game.h"
#include "core/game/scene/parts.h"
#include "core/game/scene/pieces/piece_kinds.h"
#include "core/game/scene/pieces/piece_values.h"
#include "core/game/scene/return_types.h"
#include "core/game/script/script.h"
#include "core/game/script/sheet_script.h"

#include <algorithm>
#include <numeric>

namespace clockmaker::game {
namespace {

// What is beyond these is reached through the whole sheets, and "Correct a variable".
constexpr std::size_t mostCounters = 24;
constexpr qsizetype mostPieces = 12;
constexpr qsizetype mostRowsOfChiefRosters = 250;
constexpr qsizetype mostRowsOfOtherRosters = 40;
constexpr engine::Value mostSpacesInView = 120;
constexpr engine::Value mostBoxesInTrack = 13;

/// In the order in which they are shown. A map is tall, and would push what follows it out of sight.
enum class PieceRank { ChiefRoster, Track, Deck, Roster, Map, Reference };

std::vector<scene::Counter> countersOf(const Position& position, const Highlights& highlights)
{
    std::vector<scene::Counter> counters;
    const QList<ValueSymbol>& globals = position.symbols().globals;
    for (int index = 0; index < globals.size() && counters.size() < mostCounters; ++index) {
        const ValueSymbol& symbol = globals[index];
        if (symbol.isSetting)
            continue;
        scene::Counter& counter = counters.emplace_back(
            scene::Counter{valueColumnOf(position, symbol, index), pieceValueOf(position, symbol)});
        counter.value.isChanged = !counter.value.isUnseen && highlights.isChanged(symbol.title);
        if (symbol.type != numberType || !counter.value.number)
            continue;
        if (symbol.hiddenWhen.isEmpty() && symbol.initial != counter.value.number &&
            symbol.initial != engine::none)
            counter.remark = Tr::tr("Began with %1").arg(symbol.initial).toStdString();
        if (symbol.least && symbol.most && *symbol.most > *symbol.least &&
            *symbol.most - *symbol.least < mostBoxesInTrack) {
            counter.boxes.resize(static_cast<std::size_t>(*symbol.most - *symbol.least + 1));
            std::iota(counter.boxes.begin(), counter.boxes.end(), *symbol.least);
        }
    }
    return counters;
}

PieceRank pieceRankOf(const Position& position, int table)
{
    const TableSymbol& symbol = position.symbols().tables[table];
    if (symbol.deck >= 0)
        return PieceRank::Deck;
    if (!position.isPlain(table))
        return PieceRank::Map;
    const SheetScript& script = position.script->sheet(table);
    if (position.layout(table).isOrdered && !script.outWhen &&
        position.records(table).size() <= mostBoxesInTrack &&
        std::ranges::none_of(symbol.columns, &ValueSymbol::isChanged))
        return PieceRank::Track;
    return script.isReference ? PieceRank::Reference : PieceRank::Roster;
}

/// Sheets of pairs are left out.
QList<std::pair<PieceRank, int>> rankedTables(const Position& position)
{
    QList<std::pair<PieceRank, int>> tables;
    bool hasChief = false;
    for (int table = 0; table < position.symbols().tables.size(); ++table) {
        using enum engine::TableLayout::Kind;
        if (position.layout(table).kind == Symmetric || position.layout(table).kind == Directed)
            continue;
        const PieceRank rank = pieceRankOf(position, table);
        const bool isChief = rank == PieceRank::Roster && !std::exchange(hasChief, true);
        tables.append({isChief ? PieceRank::ChiefRoster : rank, table});
    }
    std::ranges::sort(tables);
    return tables.mid(0, mostPieces);
}

SceneTrack trackOf(const Position& position, int table, const Highlights& highlights)
{
    scene::Track track;
    track.boxes.reserve(mostBoxesInTrack);
    for (const engine::Value record : position.records(table))
        track.boxes.push_back({record, position.recordName(table, record).toStdString(),
                               record == highlights.acting(table),
                               highlights.isChanged(Tr::tr("Place"), table, record)});
    return track;
}

SceneText headCountOf(const Position& position, int table)
{
    const QList<engine::Value> records = position.records(table);
    const SheetScript& script = position.script->sheet(table);
    if (records.isEmpty())
        return Tr::tr("empty", "a sheet with no records").toStdString();
    if (!script.outWhen && script.outColumns.empty())
        return std::to_string(records.size());
    const auto left =
        std::ranges::count_if(records, [&](engine::Value record) { return !isOut(position, table, record); });
    //: How many of a sheet's records are still in the game.
    return Tr::tr("%1 of %2").arg(left).arg(records.size()).toStdString();
}

} // namespace

ScenePieces piecesFor(const Moment& moment)
{
    const Position& position = moment.position;
    const PieceLog& log = moment.game.narrator().pieces();
    const Highlights highlights(position, moment.chosen, log.changesSince(moment.game.lastMove()));
    scene::Pieces pieces{countersOf(position, highlights), {}};
    pieces.sheets.reserve(mostPieces);
    int rosters = 0;
    for (const auto& [rank, table] : rankedTables(position)) {
        const TableSymbol& symbol = position.symbols().tables[table];
        scene::Piece piece{table, symbol.name.toStdString(), symbol.title.toStdString()};
        if (rank == PieceRank::Deck) {
            piece.body = pilesOf(position, table, log.cardsSeen(table));
            if (isDealtInSecret(*position.compiled, table))
                piece.remark = Tr::tr("Dealt in secret").toStdString();
        } else if (rank == PieceRank::Map) {
            const int spaces = position.layout(table).of;
            const bool fits = spaces >= 0 && position.cells(spaces).size() <= mostSpacesInView;
            piece.body = fits ? gameMapOf(position, table, highlights) : scene::GameMap();
            piece.remark = Tr::tr("a map").toStdString();
        } else if (rank == PieceRank::Track) {
            piece.body = trackOf(position, table, highlights);
        } else {
            const bool isLong = rank != PieceRank::Reference && ++rosters <= 2;
            const auto changesInView = [](const ValueSymbol& column) {
                return column.isChanged && column.hiddenWhen.isEmpty();
            };
            piece.startsFolded = !isLong && std::ranges::none_of(symbol.columns, changesInView);
            piece.body = rosterOf(position, table, highlights,
                                  isLong ? mostRowsOfChiefRosters : mostRowsOfOtherRosters);
            piece.remark = headCountOf(position, table);
        }
        pieces.sheets.push_back(std::move(piece));
    }
    return pieces;
}

} // namespace clockmaker::game
