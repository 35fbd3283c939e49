#pragma once

#include "core/storage/project_contents.h"
#include "core/storage/project_format.h"

#include <memory>

namespace clockmaker {

class ProjectLock;

/// A project on disk. One thread at a time may use it, and every call waits for the disk.
class ProjectFile {
public:
    enum class Access {
        Read,  ///< Works while another program has the project open.
        Write, ///< Keeps other writers out, and brings an older project up to date after backing it up.
    };
    using Opened = Result<std::unique_ptr<ProjectFile>, OpenError>;

    /// A project that has been opened, and what it then held.
    struct Loaded {
        std::unique_ptr<ProjectFile> file;
        ProjectOverview overview;
    };

    /// Makes a project of these contents, through replaceFiles(). A project that is already there is backed
    /// up, and its games and versions are kept; see carryOver(). It is refused if it cannot be backed up or
    /// read whole, or is open for writing.
    static Failure create(const QString& path, const QList<ProjectWrite>& contents);

    /// A read-only file can be opened for writing too; each write then fails.
    static Opened open(const QString& path, Access access,
                       const Migrations& migrations = projectMigrations());
    /// Opens a project and reads its overview.
    static Result<Loaded, OpenError> load(const QString& path, Access access);

    ~ProjectFile();
    Q_DISABLE_COPY_MOVE(ProjectFile)

    /// Absolute.
    const QString& path() const { return m_path; }

    Result<ProjectOverview, OpenError> overview() const;
    Result<game::GameRecord, OpenError> game(GameId id) const;
    Result<Design, OpenError> version(VersionId id) const;

    /// Writes in one transaction: on success, all of it is on the disk. After a failure, retry with the same
    /// writes first.
    Failure write(const QList<ProjectWrite>& writes);

    /// Returns false once the file has been damaged, or changed by another program.
    bool isIntact() const;
    /// As create(), with all that this project holds and then `unsaved`.
    Failure copyTo(const QString& path, const QList<ProjectWrite>& unsaved = {}) const;

private:
    ProjectFile(QString path, Access access);

    static void publish(sql::Database& project, const QString& path, const QList<ProjectWrite>& writes);
    static void preserve(const QString& path, sql::Database& successor);
    void connect(const Migrations& migrations);
    bool isOlder(sql::Database& database) const;
    void upgrade(sql::Database& database) const;
    static void backUpOlderFormat(const QString& path);
    void reconnect();
    void expectOwnStamp(sql::Database& database) const;
    template <class Reader>
    auto read(Reader reader) const;

    QString m_path;
    Access m_access;
    Migrations m_migrations;
    std::unique_ptr<ProjectLock> m_lock;
    std::unique_ptr<sql::Database> m_database;
    /// Every write stores a random stamp, to detect writes by another program where locks do not work.
    std::int64_t m_stamp = 0;
    std::int64_t m_nextStamp = 0;
    bool m_mustReconnect = false; ///< A write has failed, or the database is a converted copy in memory.
};

} // namespace clockmaker
