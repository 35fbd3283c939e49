#pragma once

#include <QList>
#include <QString>

namespace clockmaker {

namespace sql {
class Database;
}

inline constexpr QLatin1String projectSuffix(".clockmaker");

/// "Clkm", in the header of every project.
inline constexpr std::int32_t projectApplicationId = 0x436c6b6d;

struct Migration {
    const char* statements = nullptr;
    void (*convert)(sql::Database& database) = nullptr; ///< What SQL cannot do, if anything. It runs second.
};

/// What takes a project from each version to the next; the first makes version 1 from nothing.
/// To change the format, append one. Never edit one that has been released.
using Migrations = QList<Migration>;
const Migrations& projectMigrations();

/// What the first bytes of a file say, read without letting SQLite touch it.
struct ProjectHeader {
    bool isDatabase = false;
    bool isProject = false;
    int version = 0;
};
ProjectHeader readProjectHeader(const QString& path);

/// Runs the migrations that a database lacks, as one transaction. Throws sql::Fault.
void migrate(sql::Database& database, const Migrations& migrations);

/// Throws sql::Fault unless the pages are intact and the tables are exactly those of the database's version.
/// So an untrusted project cannot contain a trigger, view or computed column.
void verifyProject(sql::Database& database, const Migrations& migrations);

} // namespace clockmaker
