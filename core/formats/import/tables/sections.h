#pragma once

#include "core/formats/import/tables/grid.h"

/// Markdown's headings say which table the prose between two tables tells of. Each takes its lines out of the
/// prose, and returns them as a note.
namespace clockmaker::importing {

/// The heading that stands over all the tables, if there is one.
QString takeTitleOverTables(TableSurvey& survey);

/// What tells of the table above: the prose before the next heading, or all of it after the last table.
QString takeAfterword(QStringList& prose, bool isLast);

/// What tells of no table: the sections before the one that the table below stands in.
QString takeEarlierSections(QStringList& prose);

} // namespace clockmaker::importing
