#include "core/storage/design_json.h"
#include "core/storage/picture_table.h"
#include "core/storage/tables.h"

#include <QCryptographicHash>

namespace clockmaker::tables {
namespace {

/// Returns its id. Games and versions of the same design share one revision.
std::int64_t storeRevision(sql::Database& database, const Design& design)
{
    const QByteArray body = jsonOf(storePictures(database, design));
    const sql::Blob digest = digestOf(body);
    sql::Statement known(database, "SELECT id FROM revisions WHERE digest = ?");
    if (known.with(digest).next())
        return known.integer(0);
    sql::run(database, "INSERT INTO revisions (digest, last_id, body) VALUES (?, ?, ?)", digest,
             design.lastId, body);
    return database.integer("SELECT last_insert_rowid()");
}

void dropUnusedRevisions(sql::Database& database)
{
    database.execute("DELETE FROM revisions WHERE id NOT IN "
                     "(SELECT revision FROM game_revisions UNION SELECT revision FROM versions)");
    dropUnusedPictures(database);
}

void store(sql::Database& database, const DesignWrite& edit)
{
    sql::run(database, "UPDATE project SET last_id = max(last_id, ?)", edit.lastId);
    if (const auto& frame = edit.change.frame) {
        sql::run(database, "UPDATE project SET body = ?", jsonOf(storePictures(database, frame->after)));
        if (frame->before.pictures != frame->after.pictures)
            dropUnusedPictures(database);
    }
    sql::Statement put(database, "INSERT OR REPLACE INTO steps VALUES (?, ?, ?)");
    sql::Statement drop(database, "DELETE FROM steps WHERE flow = ? AND id = ?");
    for (const Change::StepSwap& step : edit.change.steps) {
        if (step.after)
            put.with(step.flow.value, step.id().value, jsonOf(*step.after)).next();
        else
            drop.with(step.flow.value, step.id().value).next();
    }
    for (const Change::OrderSwap& order : edit.change.orders) {
        if (order.after.isEmpty())
            sql::run(database, "DELETE FROM step_orders WHERE flow = ?", order.flow.value);
        else
            sql::run(database, "INSERT OR REPLACE INTO step_orders VALUES (?, ?)", order.flow.value,
                     jsonOf(order.after));
    }
}

void store(sql::Database& database, const GameWrite& progress)
{
    const std::uint32_t id = progress.id.value;
    const game::GameRecord& rest = progress.rest;
    sql::run(database, "INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?, ?)", id, rest.name,
             static_cast<std::int64_t>(rest.seed), rest.head.value, progress.played.toMSecsSinceEpoch());
    qsizetype number = progress.storedRevisions;
    for (const Design& revision : rest.revisions)
        sql::run(database, "INSERT OR REPLACE INTO game_revisions VALUES (?, ?, ?)", id, ++number,
                 storeRevision(database, revision));
    number = progress.storedEntries;
    sql::Statement put(database, "INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?, ?)");
    for (const game::StoredEntry& entry : rest.entries)
        put.with(id, ++number, entry.parent.value, entry.body, sql::Blob{entry.snapshot}).next();
}

void store(sql::Database& database, const GameRemoval& removal)
{
    for (const char* statement : {"DELETE FROM games WHERE id = ?", "DELETE FROM entries WHERE game = ?",
                                  "DELETE FROM game_revisions WHERE game = ?"})
        sql::run(database, statement, removal.id.value);
    dropUnusedRevisions(database);
}

void store(sql::Database& database, const VersionWrite& version)
{
    sql::run(database, "INSERT OR REPLACE INTO versions VALUES (?, ?, ?, ?)", version.info.id.value,
             version.info.name, version.info.saved.toMSecsSinceEpoch(),
             storeRevision(database, version.design));
}

void store(sql::Database& database, const VersionRemoval& removal)
{
    sql::run(database, "DELETE FROM versions WHERE id = ?", removal.id.value);
    dropUnusedRevisions(database);
}

void store(sql::Database& database, const ViewWrite& view)
{
    sql::run(database, "INSERT OR REPLACE INTO view_state VALUES (?, ?)", view.key, view.value);
}

} // namespace

sql::Blob digestOf(const QByteArray& body)
{
    return {QCryptographicHash::hash(body, QCryptographicHash::Sha256)};
}

void write(sql::Database& database, const QList<ProjectWrite>& writes)
{
    for (const ProjectWrite& next : writes)
        std::visit([&database](const auto& held) { store(database, held); }, next);
}

bool holdsPath(sql::Database& database)
{
    return database.integer("SELECT count(*) FROM view_state WHERE key = 'print/folder'") > 0;
}

void dropPath(sql::Database& database)
{
    database.execute("DELETE FROM view_state WHERE key = 'print/folder'");
}

} // namespace clockmaker::tables
