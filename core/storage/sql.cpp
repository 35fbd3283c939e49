#include "core/storage/sql.h"

#include "core/base/tr.h"

#include <sqlite3.h>

namespace clockmaker::sql {
namespace {

constexpr int busyMilliseconds = 3000;
constexpr int longestValue = 256 * 1024 * 1024;

Fault faultOf(int code)
{
    constexpr int primaryMask = 0xff;
    const QString detail = QString::fromUtf8(sqlite3_errstr(code));
    if (code == SQLITE_READONLY_DBMOVED)
        return {{Tr::tr("The file has been moved or deleted.")}};
    if (code == SQLITE_READONLY_DIRECTORY)
        return {{Tr::tr("The folder is read-only.")}};
    switch (code & primaryMask) {
    case SQLITE_FULL: return {{Tr::tr("The disk is full.")}};
    case SQLITE_READONLY:
    case SQLITE_PERM: return {{Tr::tr("The file is read-only.")}};
    case SQLITE_CANTOPEN: return {{Tr::tr("The file or its folder is missing, or may not be used.")}};
    case SQLITE_IOERR: return {{Tr::tr("The disk cannot be read or written. It may be full or unplugged.")}};
    case SQLITE_BUSY:
    case SQLITE_LOCKED: return {{Tr::tr("Another program is using the file.")}, Fault::Cause::InUse};
    case SQLITE_NOMEM: return {{Tr::tr("There is not enough memory.")}};
    case SQLITE_TOOBIG:
        return {{Tr::tr("A record is larger than the limit of %1 MB.").arg(longestValue / 1024 / 1024)}};
    default: return damage(detail);
    }
}

} // namespace

Fault damage(const QString& what)
{
    return {{Tr::tr("The project is damaged: %1.").arg(what)}, Fault::Cause::Damaged};
}

Database::Database(const QString& path) : m_handle(nullptr, sqlite3_close_v2)
{
    sqlite3* opened = nullptr;
    const int code =
        sqlite3_open_v2(path.toUtf8().constData(), &opened,
                        SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_EXRESCODE, nullptr);
    m_handle.reset(opened);
    check(code);
    for (const int feature :
         {SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_TRUSTED_SCHEMA})
        check(sqlite3_db_config(opened, feature, 0, nullptr));
    check(sqlite3_db_config(opened, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr));
    sqlite3_limit(opened, SQLITE_LIMIT_LENGTH, longestValue);
    sqlite3_busy_timeout(opened, busyMilliseconds);
    // EXTRA also syncs the removal of the journal, without which a power cut could undo a reported commit.
    execute("PRAGMA synchronous = EXTRA; PRAGMA cell_size_check = ON");
    // Deleted data must not remain in the file's free pages.
    execute("PRAGMA secure_delete = ON");
}

void Database::execute(const QByteArray& statements)
{
    check(sqlite3_exec(handle(), statements.constData(), nullptr, nullptr, nullptr));
}

std::int64_t Database::integer(const char* query)
{
    Statement statement(*this, query);
    if (!statement.next())
        throw damage(Tr::tr("a record is missing"));
    return statement.integer(0);
}

void Database::copyFrom(Database& source)
{
    sqlite3_backup* backup = sqlite3_backup_init(handle(), "main", source.handle(), "main");
    if (!backup)
        throw faultOf(sqlite3_extended_errcode(handle()));
    const int copied = sqlite3_backup_step(backup, -1);
    const int finished = sqlite3_backup_finish(backup);
    check(copied);
    check(finished);
}

QByteArray Database::serialized() const
{
    sqlite3_int64 size = 0;
    const std::unique_ptr<void, void (*)(void*)> bytes(sqlite3_serialize(handle(), "main", &size, 0),
                                                       sqlite3_free);
    if (!bytes)
        throw faultOf(SQLITE_NOMEM);
    return {static_cast<const char*>(bytes.get()), size};
}

bool Database::hasMoved() const
{
    int moved = 0;
    sqlite3_file_control(handle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

void Database::check(int code) const
{
    if (code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE)
        throw faultOf(code);
}

void checkPages(Database& database)
{
    Statement check(database, "PRAGMA quick_check(1)");
    if (!check.next() || check.text(0) != "ok")
        throw damage(Tr::tr("it fails the check of its pages"));
}

Statement::Statement(Database& database, const char* text)
    : m_database(database), m_handle(nullptr, sqlite3_finalize)
{
    sqlite3_stmt* prepared = nullptr;
    database.check(sqlite3_prepare_v2(database.handle(), text, -1, &prepared, nullptr));
    m_handle.reset(prepared);
}

bool Statement::next()
{
    const int code = sqlite3_step(m_handle.get());
    m_database.check(code);
    return code == SQLITE_ROW;
}

std::int64_t Statement::integer(int column) const
{
    return sqlite3_column_int64(m_handle.get(), column);
}

QByteArray Statement::bytes(int column) const
{
    const void* data = sqlite3_column_blob(m_handle.get(), column);
    return {static_cast<const char*>(data), sqlite3_column_bytes(m_handle.get(), column)};
}

QString Statement::text(int column) const
{
    const QByteArray utf8 = bytes(column);
    return QString::fromUtf8(utf8.constData(), utf8.size());
}

void Statement::reset()
{
    sqlite3_reset(m_handle.get());
}

void Statement::bind(int index, std::int64_t value)
{
    m_database.check(sqlite3_bind_int64(m_handle.get(), index, value));
}

void Statement::bind(int index, const QString& text)
{
    bind(index, text.toUtf8());
}

void Statement::bind(int index, const QByteArray& text)
{
    m_database.check(sqlite3_bind_text64(m_handle.get(), index, text.constData(), text.size(),
                                         SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bind(int index, const Blob& blob)
{
    m_database.check(sqlite3_bind_blob64(m_handle.get(), index, blob.bytes.constData(), blob.bytes.size(),
                                         SQLITE_TRANSIENT));
}

Transaction::Transaction(Database& database, Kind kind) : m_database(database)
{
    // SQLite trusts its cache while the file's change counter is the same, as it may be in another computer's
    // copy that has been written over this one.
    database.execute("PRAGMA shrink_memory");
    database.execute(kind == Kind::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction()
{
    if (sqlite3_get_autocommit(m_database.handle()) == 0)
        sqlite3_exec(m_database.handle(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Transaction::commit()
{
    m_database.execute("COMMIT");
}

} // namespace clockmaker::sql
