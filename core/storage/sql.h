#pragma once

#include "core/storage/project_contents.h"

#include <memory>

struct sqlite3;
struct sqlite3_stmt;

/// Owning wrappers for SQLite's C interface. Failures throw Fault, which never leaves core/storage.
namespace clockmaker::sql {

using Fault = OpenError;

/// "The project is damaged: `what`."
Fault damage(const QString& what);

inline constexpr QLatin1String inMemory(":memory:");

class Database {
public:
    /// Opens a file that exists, for writing if the system allows. Triggers and views are switched off.
    explicit Database(const QString& path);

    void execute(const QByteArray& statements);
    /// The first value of a query's first row.
    std::int64_t integer(const char* query);
    /// Replaces all that it holds with a consistent copy of `source`.
    void copyFrom(Database& source);
    /// The database as the bytes of a file.
    QByteArray serialized() const;
    /// Whether its path no longer leads to the file that is open.
    bool hasMoved() const;

    sqlite3* handle() const { return m_handle.get(); }
    /// Throws unless `code` is one of SQLite's codes for success.
    void check(int code) const;

private:
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_handle;
};

/// Throws unless every page is intact.
void checkPages(Database& database);

/// Binds bytes as a BLOB. A bare QByteArray is UTF-8 text.
struct Blob {
    QByteArray bytes;
};

class Statement {
public:
    Statement(Database& database, const char* text);

    /// Resets the statement and binds these values to its parameters.
    template <class... Values>
    Statement& with(const Values&... values)
    {
        reset();
        int index = 0;
        (bind(++index, values), ...);
        return *this;
    }

    /// Steps to the next row. Returns false when there is none.
    bool next();

    std::int64_t integer(int column) const;
    QByteArray bytes(int column) const;
    QString text(int column) const;

private:
    void reset();
    void bind(int index, std::int64_t value);
    void bind(int index, const QString& text);
    void bind(int index, const QByteArray& text);
    void bind(int index, const Blob& blob);

    Database& m_database;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> m_handle;
};

/// Runs a statement that gives no rows.
template <class... Values>
void run(Database& database, const char* text, const Values&... values)
{
    Statement(database, text).with(values...).next();
}

/// Sees the file's latest contents, and rolls back unless it has been committed.
class Transaction {
public:
    enum class Kind { Read, Write };

    Transaction(Database& database, Kind kind);
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    void commit();

private:
    Database& m_database;
};

} // namespace clockmaker::sql
