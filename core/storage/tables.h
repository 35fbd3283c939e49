#pragma once

#include "core/storage/sql.h"

/// The contents of a project, to and from its tables. Call these inside a transaction. They throw sql::Fault.
namespace clockmaker::tables {

Design readDesign(sql::Database& database);
QList<GameInfo> readGames(sql::Database& database);
game::GameRecord readGame(sql::Database& database, GameId id);
QList<VersionInfo> readVersions(sql::Database& database);
Design readVersion(sql::Database& database, VersionId id);
ViewState readViewState(sql::Database& database);

/// By which a revision is found again.
sql::Blob digestOf(const QByteArray& body);
void write(sql::Database& database, const QList<ProjectWrite>& writes);

/// Rewrites the design and all its revisions; see upgradeFromVersion1().
void upgradeVersion1Designs(sql::Database& database);

/// A project must store no path, which would reveal its user's name to others. Those of release 0.1 may.
bool holdsPath(sql::Database& database);
void dropPath(sql::Database& database);

} // namespace clockmaker::tables
