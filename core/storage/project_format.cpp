#include "core/storage/project_format.h"

#include "core/base/tr.h"
#include "core/storage/tables.h"

#include <QFile>
#include <QtEndian>

namespace clockmaker {
namespace {

// A body is JSON with the keys of the schema. Times are milliseconds since 1970, UTC.
constexpr const char* firstFormat = R"(
CREATE TABLE project (id INTEGER PRIMARY KEY, body TEXT NOT NULL, last_id INTEGER NOT NULL,
    stamp INTEGER NOT NULL) STRICT;
INSERT INTO project VALUES (1, '{}', 0, 0);
CREATE TABLE steps (flow INTEGER NOT NULL, id INTEGER NOT NULL, body TEXT NOT NULL,
    PRIMARY KEY (flow, id)) STRICT;
CREATE TABLE step_orders (flow INTEGER PRIMARY KEY, steps TEXT NOT NULL) STRICT;
CREATE TABLE revisions (id INTEGER PRIMARY KEY, digest BLOB NOT NULL UNIQUE, last_id INTEGER NOT NULL,
    body TEXT NOT NULL) STRICT;
CREATE TABLE versions (id INTEGER PRIMARY KEY, name TEXT NOT NULL, saved INTEGER NOT NULL,
    revision INTEGER NOT NULL) STRICT;
CREATE TABLE games (id INTEGER PRIMARY KEY, name TEXT NOT NULL, seed INTEGER NOT NULL, head INTEGER NOT NULL,
    played INTEGER NOT NULL) STRICT;
CREATE TABLE game_revisions (game INTEGER NOT NULL, number INTEGER NOT NULL, revision INTEGER NOT NULL,
    PRIMARY KEY (game, number)) STRICT, WITHOUT ROWID;
CREATE TABLE entries (game INTEGER NOT NULL, number INTEGER NOT NULL, parent INTEGER NOT NULL,
    body TEXT NOT NULL, snapshot BLOB NOT NULL, PRIMARY KEY (game, number)) STRICT, WITHOUT ROWID;
CREATE TABLE view_state (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;
)";

// A loop now repeats its questions. Older journals lack those answers, so their entries say so.
constexpr const char* secondFormat = R"(
UPDATE entries SET body = json_set(body, '$."reuses-answers"', json('true')) WHERE json_valid(body);
CREATE TABLE pictures (digest TEXT PRIMARY KEY, data BLOB NOT NULL) STRICT;
)";

QStringList tablesOf(sql::Database& database)
{
    // ANALYZE, which a database browser may run, adds tables of statistics that do no harm.
    sql::Statement query(database, "SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL "
                                   "AND name NOT IN ('sqlite_stat1', 'sqlite_stat4') ORDER BY name");
    QStringList definitions;
    while (query.next())
        definitions << query.text(0).simplified();
    return definitions;
}

} // namespace

const Migrations& projectMigrations()
{
    static const Migrations migrations{{firstFormat}, {secondFormat, tables::upgradeVersion1Designs}};
    return migrations;
}

ProjectHeader readProjectHeader(const QString& path)
{
    // https://www.sqlite.org/fileformat.html#the_database_header
    constexpr qsizetype size = 100;
    constexpr qsizetype versionAt = 60;
    constexpr qsizetype applicationAt = 68;
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(size) : QByteArray();
    if (bytes.size() < size || !bytes.startsWith("SQLite format 3"))
        return {};
    return {true, qFromBigEndian<qint32>(bytes.constData() + applicationAt) == projectApplicationId,
            qFromBigEndian<qint32>(bytes.constData() + versionAt)};
}

void migrate(sql::Database& database, const Migrations& migrations)
{
    sql::Transaction transaction(database, sql::Transaction::Kind::Write);
    for (const Migration& migration : migrations.mid(database.integer("PRAGMA user_version"))) {
        database.execute(migration.statements);
        if (migration.convert)
            migration.convert(database);
    }
    database.execute("PRAGMA application_id = " + QByteArray::number(projectApplicationId) +
                     "; PRAGMA user_version = " + QByteArray::number(migrations.size()));
    transaction.commit();
}

void verifyProject(sql::Database& database, const Migrations& migrations)
{
    sql::Database expected(sql::inMemory);
    migrate(expected, migrations.mid(0, database.integer("PRAGMA user_version")));
    if (tablesOf(database) != tablesOf(expected))
        throw sql::damage(Tr::tr("its tables are not those of a project"));
    sql::checkPages(database);
}

} // namespace clockmaker
