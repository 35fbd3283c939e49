#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace clockmaker {

/// A rectangle of cells, by line, as it goes to and from a spreadsheet.
using CellBlock = QList<QStringList>;

struct CellPosition {
    int row = 0;
    int column = 0;
};

/// Reads tab-separated text. Cells are trimmed, and blank lines at the end are dropped. Fails if there is no
/// text, or too much.
Result<CellBlock> readCellBlock(QString text);
/// What readCellBlock() and spreadsheets read back.
QString cellBlockText(const CellBlock& cells);

QStringList columnOfBlock(const CellBlock& cells, qsizetype column);

/// The position of `title` among `titles`, whatever its case, or -1. A blank one is never found.
int indexOfTitle(const QStringList& titles, const QString& title);

/// A name holds no line break, and no quotation mark that would end it in an expression.
QString nameInCell(const QString& cell);

} // namespace clockmaker
