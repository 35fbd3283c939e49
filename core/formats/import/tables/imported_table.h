#pragma once

#include "core/formats/import/draft.h"
#include "core/formats/import/tables/cell_grid.h"

namespace clockmaker::importing {

/// A normalised grid: every row is as wide as the header, and none is blank.
struct ImportedTable {
    QString title; ///< From the prose above. May be empty.
    QString note;  ///< The rest of that prose.
    int line = 0;
    QStringList header; ///< Blank when the source has none.
    QList<GridLine> rows;
    bool isList = false;

    qsizetype width() const { return header.size(); }
    bool hasHeader() const { return !GridLine{header}.isBlank(); }
    QStringList column(qsizetype index) const;
    /// What to call it in a remark.
    QString name() const;
    ImportedTable transposed() const;
    ImportedTable withColumns(const QList<qsizetype>& indices) const;
    /// For a table whose first line was no header after all.
    void makeHeaderRow();
};

/// One table, or several if they are side by side. A table printed in two halves is joined.
QList<ImportedTable> tablesIn(const CellGrid& grid);

/// If a column has a number in its header as well as below, guesses whether the header is really a data row.
ImportedTable withHeaderConfirmed(ImportedTable table, Draft& draft);

/// Lines of prose without Markdown, as a note.
QString noteFrom(const QStringList& prose);

} // namespace clockmaker::importing
