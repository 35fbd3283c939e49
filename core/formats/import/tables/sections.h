#pragma once

#include "core/formats/import/tables/cell_grid.h"

/// Markdown headings decide which table the prose between two tables belongs to. Each function removes its
/// lines from the prose, and returns them as a note.
namespace clockmaker::importing {

/// The heading above all the tables, if there is one.
QString takeTitleOverTables(TableSurvey& survey);

/// The prose about the table above: up to the next heading, or all of it after the last table.
QString takeAfterword(QStringList& prose, bool isLast);

/// The prose about no table: the sections before the one that contains the next table.
QString takeEarlierSections(QStringList& prose);

} // namespace clockmaker::importing
