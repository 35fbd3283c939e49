#include "core/base/tr.h"
#include "core/model/design_size.h"
#include "core/storage/design_json.h"
#include "core/storage/picture_table.h"
#include "core/storage/tables.h"

#include <QHash>
#include <QTimeZone>

#include <utility>

namespace clockmaker::tables {

using game::GameRecord;

namespace {

void expectWhole(bool holds)
{
    if (!holds)
        throw sql::damage(Tr::tr("a record is missing"));
}

std::uint32_t idIn(const sql::Statement& row, int column)
{
    return checkedId(row.integer(column));
}

QDateTime timeIn(const sql::Statement& row, int column)
{
    return QDateTime::fromMSecsSinceEpoch(row.integer(column), QTimeZone::utc());
}

void expectWithinLimits(const Design& design)
{
    if (const Failure failure = checkSize(design))
        throw sql::Fault{*failure};
}

/// From a row that begins with its body and its last id.
Design designIn(const sql::Statement& row, PictureLoader& pictures)
{
    Design design = designFromJson(row.bytes(0));
    design.lastId = std::max(design.lastId, idIn(row, 1));
    expectWithinLimits(design);
    pictures.fillIn(design);
    return design;
}

QList<Step> readSteps(sql::Database& database, FlowId flow, std::uint32_t& lastId)
{
    QHash<StepId, Step> unplaced;
    sql::Statement steps(database, "SELECT body, id FROM steps WHERE flow = ?");
    for (steps.with(flow.value); steps.next();) {
        Step step = stepFromJson(steps.bytes(0), lastId);
        const StepId id = step.id;
        // Edits are stored under the step's own id, so a step stored under another id would be duplicated.
        expectWhole(id.value == steps.integer(1));
        unplaced.emplace(id, std::move(step));
    }
    sql::Statement order(database, "SELECT steps FROM step_orders WHERE flow = ?");
    QList<Step> ordered;
    ordered.reserve(unplaced.size());
    for (const StepId id : order.with(flow.value).next() ? orderFromJson(order.bytes(0)) : QList<StepId>()) {
        expectWhole(unplaced.contains(id));
        ordered << unplaced.take(id);
    }
    expectWhole(unplaced.isEmpty());
    return ordered;
}

QList<Design> readRevisionsOfGame(sql::Database& database, GameId id)
{
    sql::Statement numbers(database,
                           "SELECT number, revision FROM game_revisions WHERE game = ? ORDER BY number");
    sql::Statement revision(database, "SELECT body, last_id FROM revisions WHERE id = ?");
    QHash<std::int64_t, Design> known;
    QList<Design> revisions;
    PictureLoader pictures(database);
    for (numbers.with(id.value); numbers.next();) {
        expectWhole(numbers.integer(0) == revisions.size() + 1);
        const std::int64_t key = numbers.integer(1);
        if (!known.contains(key)) {
            expectWhole(revision.with(key).next());
            known.insert(key, designIn(revision, pictures));
        }
        revisions << known.value(key);
    }
    expectWhole(!revisions.isEmpty());
    return revisions;
}

} // namespace

Design readDesign(sql::Database& database)
{
    sql::Statement frame(database, "SELECT body, last_id FROM project");
    expectWhole(frame.next());
    PictureLoader pictures(database);
    Design design = designIn(frame, pictures);
    QSet<FlowId> seen;
    for (Flow& flow : design.flows) {
        expectWhole(!seen.contains(flow.id));
        seen.insert(flow.id);
        flow.steps = readSteps(database, flow.id, design.lastId);
    }
    expectWithinLimits(design);
    return design;
}

QList<GameInfo> readGames(sql::Database& database)
{
    sql::Statement rows(database,
                        "SELECT id, name, played, (SELECT max(number) FROM entries WHERE game = games.id) "
                        "FROM games ORDER BY played DESC, id DESC");
    QList<GameInfo> games;
    while (rows.next())
        games.append(GameInfo{{idIn(rows, 0)}, rows.text(1), timeIn(rows, 2), rows.integer(3)});
    return games;
}

GameRecord readGame(sql::Database& database, GameId id)
{
    sql::Statement row(database, "SELECT name, seed, head FROM games WHERE id = ?");
    if (!row.with(id.value).next())
        throw sql::Fault{{Tr::tr("The project has no such game.")}};
    GameRecord record{.name = row.text(0),
                      .seed = static_cast<std::uint64_t>(row.integer(1)),
                      .revisions = readRevisionsOfGame(database, id),
                      .head = {idIn(row, 2)}};

    sql::Statement entries(
        database, "SELECT number, parent, body, snapshot FROM entries WHERE game = ? ORDER BY number");
    for (entries.with(id.value); entries.next();) {
        const std::int64_t number = entries.integer(0);
        const std::uint32_t parent = idIn(entries, 1);
        expectWhole(number == record.entries.size() + 1 && std::cmp_less(parent, number) &&
                    (parent > 0 || number == 1));
        record.entries.append(game::StoredEntry{{parent}, entries.bytes(2), entries.bytes(3)});
    }
    expectWhole(record.head.value <= record.entries.size());
    return record;
}

QList<VersionInfo> readVersions(sql::Database& database)
{
    sql::Statement rows(database, "SELECT id, name, saved FROM versions ORDER BY id DESC");
    QList<VersionInfo> versions;
    while (rows.next())
        versions.append(VersionInfo{{idIn(rows, 0)}, rows.text(1), timeIn(rows, 2)});
    return versions;
}

Design readVersion(sql::Database& database, VersionId id)
{
    sql::Statement row(
        database,
        "SELECT body, last_id FROM revisions WHERE id = (SELECT revision FROM versions WHERE id = ?)");
    if (!row.with(id.value).next())
        throw sql::Fault{{Tr::tr("The project has no such version.")}};
    PictureLoader pictures(database);
    return designIn(row, pictures);
}

ViewState readViewState(sql::Database& database)
{
    sql::Statement rows(database, "SELECT key, value FROM view_state");
    ViewState state;
    while (rows.next())
        state.insert(rows.text(0), rows.text(1));
    return state;
}

} // namespace clockmaker::tables
