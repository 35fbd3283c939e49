#pragma once

#include <QList>
#include <QString>

namespace clockmaker::importing {

/// A row of a table that is written as plain words: "1-2: Hold".
struct ListedRow {
    QString faces;
    QString separator; ///< Without its spaces, so it may be empty.
    QString words;
    std::int64_t lowest = 0;
    std::int64_t highest = 0;
};

/// The row that a line begins with. Its words are all the rest of the line.
std::optional<ListedRow> listedRowIn(const QString& line);

/// The row, and those that run on in its words: "1=Flee 2=Hold", or "1-2 Flee; 3-6 Hold".
QList<ListedRow> rowsRunningOn(const ListedRow& first);

} // namespace clockmaker::importing
