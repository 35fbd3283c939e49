#include "core/storage/project_file.h"

#include "core/base/tr.h"
#include "core/storage/backups.h"
#include "core/storage/carry_over.h"
#include "core/storage/file_writing.h"
#include "core/storage/project_lock.h"
#include "core/storage/tables.h"
#include "core/storage/user_folder.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace clockmaker {
namespace {

/// A project is not refused just because it cannot be locked: the stamp still protects it.
std::unique_ptr<ProjectLock> lockProject(const QString& path)
{
    auto lock = std::make_unique<ProjectLock>(path);
    if (lock->state() == ProjectLock::State::HeldElsewhere)
        throw sql::Fault{{Tr::tr("The project is open in another window.")}, sql::Fault::Cause::InUse};
    return lock;
}

void throwIfFailed(const Failure& failure)
{
    if (failure)
        throw sql::Fault{*failure};
}

void checkHeader(const QString& path, qsizetype latestVersion)
{
    const QFileInfo file(path);
    if (!file.isFile())
        throw sql::Fault{{Tr::tr("There is no such file.")}};
    if (!file.isReadable())
        throw sql::Fault{{Tr::tr("You may not read this file.")}};
    const ProjectHeader header = readProjectHeader(path);
    if (!header.isProject && !listBackups(path).isEmpty())
        throw sql::damage(Tr::tr("it no longer begins as a project does"));
    if (!header.isProject || header.version < 1)
        throw sql::Fault{{Tr::tr("This is not a Clockmaker project.")}, sql::Fault::Cause::NotAProject};
    if (header.version > latestVersion)
        throw sql::Fault{{Tr::tr("This project is in version %1 of the format, and needs a newer Clockmaker.")
                              .arg(header.version)},
                         sql::Fault::Cause::Newer};
}

/// A journal may end by naming another file, which SQLite deletes once it has rolled the journal back.
/// Clockmaker's never do, so such a journal came with an untrusted project.
void checkJournal(const QString& path)
{
    // https://www.sqlite.org/fileformat.html#the_rollback_journal
    const QByteArray mark = QByteArray::fromHex("d9d505f920a163d7");
    QFile journal(path + "-journal");
    const QFileInfo file(journal);
    if (!file.exists())
        return;
    if (!file.isFile() || (journal.open(QIODevice::ReadOnly) && file.size() > mark.size() &&
                           journal.seek(file.size() - mark.size()) && journal.read(mark.size()) == mark))
        throw sql::Fault{{Tr::tr("“%1” lies beside the project, but Clockmaker did not write it. Move it "
                                 "away to open the project.")
                              .arg(file.fileName())}};
}

Failure failureOf(const QString& path, const auto& work)
{
    try {
        work();
        return {};
    } catch (const sql::Fault& fault) {
        return Error{fault.message, path};
    }
}

std::int64_t newStamp()
{
    return static_cast<std::int64_t>(QRandomGenerator::system()->generate64());
}

} // namespace

ProjectFile::ProjectFile(QString path, Access access)
    : m_path(std::move(path)), m_access(access), m_nextStamp(newStamp())
{}

ProjectFile::~ProjectFile() = default;

Failure ProjectFile::create(const QString& path, const QList<ProjectWrite>& contents)
{
    return failureOf(path, [&] {
        sql::Database project(sql::inMemory);
        migrate(project, projectMigrations());
        publish(project, path, contents);
    });
}

/// Finishes a project that is in memory, and only then writes it to its place.
void ProjectFile::publish(sql::Database& project, const QString& path, const QList<ProjectWrite>& writes)
{
    const QString target = resolvedPath(path);
    throwIfFailed(checkReplaceable(target));
    const auto lock = lockProject(target);
    const bool replaces = QFileInfo(target).size() > 0;
    sql::Transaction transaction(project, sql::Transaction::Kind::Write);
    tables::write(project, writes);
    if (replaces)
        preserve(target, project);
    tables::dropPath(project);
    // Only files with the same contents may share a stamp.
    if (replaces || !writes.isEmpty())
        sql::run(project, "UPDATE project SET stamp = ?", newStamp());
    transaction.commit();
    // SQLite would roll a journal left by an old file into the new one.
    QFile::remove(target + "-journal");
    throwIfFailed(replaceFiles({{target, project.serialized()}}));
}

/// Backs up the project at `path`, if the file is one, and carries its games and versions over.
void ProjectFile::preserve(const QString& path, sql::Database& successor)
{
    try {
        ProjectFile replaced(path, Access::Read);
        replaced.connect(projectMigrations());
        {
            const sql::Transaction transaction(*replaced.m_database, sql::Transaction::Kind::Read);
            carryOver(*replaced.m_database, successor);
        }
        if (readProjectHeader(path).version < projectMigrations().size())
            backUpOlderFormat(path);
        else if (const Failure failure = makeBackup(replaced))
            throw sql::Fault{{Tr::tr("Its backup failed: %1").arg(failure->toString())}};
    } catch (const sql::Fault& fault) {
        if (fault.cause != sql::Fault::Cause::NotAProject)
            throw sql::Fault{
                {Tr::tr("The project that is there has not been replaced. %1").arg(fault.message)}};
    }
}

ProjectFile::Opened ProjectFile::open(const QString& path, Access access, const Migrations& migrations)
{
    try {
        std::unique_ptr<ProjectFile> project(new ProjectFile(resolvedPath(path), access));
        project->connect(migrations);
        // Opening a read-only project is not an error.
        if (access == Access::Write && tables::holdsPath(*project->m_database) && project->overview())
            project->write({});
        return project;
    } catch (const sql::Fault& fault) {
        return OpenError{{fault.message, path}, fault.cause};
    }
}

Result<ProjectFile::Loaded, OpenError> ProjectFile::load(const QString& path, Access access)
{
    Opened file = open(path, access);
    if (!file)
        return file.error();
    auto overview = (*file)->overview();
    if (!overview)
        return OpenError{{overview.error().message, path}, overview.error().cause};
    return Loaded{std::move(*file), std::move(*overview)};
}

void ProjectFile::connect(const Migrations& migrations)
{
    checkHeader(m_path, migrations.size());
    checkJournal(m_path);
    if (m_access == Access::Write)
        m_lock = lockProject(m_path);
    m_database = std::make_unique<sql::Database>(m_path);
    verifyProject(*m_database, migrations);
    m_stamp = m_database->integer("SELECT stamp FROM project");
    m_migrations = migrations;
    if (!isOlder(*m_database))
        return;
    if (m_access == Access::Write && !checkReplaceable(m_path) &&
        QFileInfo(QFileInfo(m_path).path()).isWritable()) {
        upgrade(*m_database);
        return;
    }
    auto copy = std::make_unique<sql::Database>(sql::inMemory);
    copy->copyFrom(*m_database);
    migrate(*copy, migrations);
    m_database = std::move(copy);
    m_mustReconnect = true;
}

bool ProjectFile::isOlder(sql::Database& database) const
{
    return database.integer("PRAGMA user_version") < m_migrations.size();
}

void ProjectFile::upgrade(sql::Database& database) const
{
    throwIfFailed(checkReplaceable(m_path));
    backUpOlderFormat(m_path);
    migrate(database, m_migrations);
}

/// As it is on the disk, so that the release which wrote it can still open the backup.
void ProjectFile::backUpOlderFormat(const QString& path)
{
    ProjectFile older(path, Access::Read);
    older.m_database = std::make_unique<sql::Database>(path);
    if (const Failure failure = makeBackup(older, Backup::Reason::Migration))
        throw sql::Fault{{Tr::tr("The project is in an older format, and cannot be backed up before it is "
                                 "brought up to date: %1")
                              .arg(failure->message)}};
}

/// A file that was read-only, missing or replaced by its copy may be writable only through a new connection.
/// The old one is kept until then, as it can still read a file that has been deleted.
void ProjectFile::reconnect()
{
    if (!QFileInfo::exists(m_path))
        throw sql::Fault{{Tr::tr("The file has been moved or deleted.")}};
    if (m_lock->state() != ProjectLock::State::Held)
        m_lock = lockProject(m_path);
    auto database = std::make_unique<sql::Database>(m_path);
    expectOwnStamp(*database);
    // Converting leaves the stamp, so this may be the file as it was before.
    if (isOlder(*database))
        upgrade(*database);
    m_database = std::move(database);
}

void ProjectFile::expectOwnStamp(sql::Database& database) const
{
    // A commit that seemed to fail may have left the next stamp after all.
    const std::int64_t stamp = database.integer("SELECT stamp FROM project");
    if (stamp != m_stamp && stamp != m_nextStamp)
        throw sql::Fault{{Tr::tr("Another program has changed the file.")}};
}

template <class Reader>
auto ProjectFile::read(Reader reader) const
{
    using Outcome = Result<decltype(reader(*m_database)), OpenError>;
    try {
        const sql::Transaction transaction(*m_database, sql::Transaction::Kind::Read);
        return Outcome(reader(*m_database));
    } catch (const sql::Fault& fault) {
        return Outcome(OpenError{{fault.message, m_path}, fault.cause});
    }
}

Result<game::GameRecord, OpenError> ProjectFile::game(GameId id) const
{
    return read([id](sql::Database& database) { return tables::readGame(database, id); });
}

Result<Design, OpenError> ProjectFile::version(VersionId id) const
{
    return read([id](sql::Database& database) { return tables::readVersion(database, id); });
}

Result<ProjectOverview, OpenError> ProjectFile::overview() const
{
    return read([](sql::Database& database) {
        return ProjectOverview{tables::readDesign(database), tables::readGames(database),
                               tables::readVersions(database), tables::readViewState(database)};
    });
}

Failure ProjectFile::write(const QList<ProjectWrite>& writes)
{
    return failureOf(m_path, [&] {
        if (m_access == Access::Read)
            throw sql::Fault{{Tr::tr("The file is read-only.")}};
        if (std::exchange(m_mustReconnect, true) || m_database->hasMoved() || isOlder(*m_database))
            reconnect();
        sql::Transaction transaction(*m_database, sql::Transaction::Kind::Write);
        expectOwnStamp(*m_database);
        sql::run(*m_database, "UPDATE project SET stamp = ?", m_nextStamp);
        tables::write(*m_database, writes);
        tables::dropPath(*m_database);
        transaction.commit();
        m_stamp = std::exchange(m_nextStamp, newStamp());
        m_mustReconnect = false;
    });
}

bool ProjectFile::isIntact() const
{
    return static_cast<bool>(read([this](sql::Database& database) {
        expectOwnStamp(database);
        sql::checkPages(database);
        return true;
    }));
}

Failure ProjectFile::copyTo(const QString& path, const QList<ProjectWrite>& unsaved) const
{
    return failureOf(path, [&] {
        sql::Database copy(sql::inMemory);
        {
            const sql::Transaction transaction(*m_database, sql::Transaction::Kind::Read);
            // Applying these edits on top of another program's would give a design that neither had.
            if (!unsaved.isEmpty())
                expectOwnStamp(*m_database);
            copy.copyFrom(*m_database);
        }
        // A file that was damaged while open must not count as saved, or displace a good backup.
        sql::checkPages(copy);
        publish(copy, path, unsaved);
    });
}

} // namespace clockmaker
