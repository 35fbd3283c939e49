#pragma once

#include "core/model/design.h"

/// Reading and writing the cells of sheets and decks. An empty literal is no cell: the column's default.
namespace clockmaker {

/// What a record or card is called until it is named.
QString numberedRecordName(qsizetype index, bool isCard);

Literal cellOf(const Record& record, const QString& column);
void setCell(Record& record, const QString& column, const Literal& value);

/// Except in a directed sheet, the two records may come in either order.
struct PairCell {
    QString first;
    QString second;
    QString column;
};

/// The position of the pair's record, or the number of records if it has none.
qsizetype indexOfPair(const Sheet& sheet, const PairCell& cell);

/// Finds what indexOfPair() does, but by hash, for whoever reads every pair.
class PairFinder {
public:
    /// A blank record if the pair has none.
    Record find(const Sheet& sheet, const PairCell& pair);

private:
    void index(const Sheet& sheet);

    QList<Record> m_records; ///< Shared with the sheet until an edit changes its records.
    Sheet::Kind m_kind = Sheet::Kind::Plain;
    QHash<std::pair<QString, QString>, qsizetype> m_rows;
};

/// Adds the pair's record if needed, and removes it once it holds only defaults, unless it is a link.
void setPairCell(Design& design, ItemId sheet, const PairCell& cell, const Literal& value);

/// Sets the designer's note on a pair. The column of `pair` plays no part.
void setPairNote(Design& design, ItemId sheet, const PairCell& pair, const QString& note);

/// A sentence that says why a literal is not valid for a type, or empty if it is.
QString faultInLiteral(const Design& design, const ValueType& type, const Literal& literal);

} // namespace clockmaker
