#pragma once

#include "core/model/design.h"
#include "core/steps/roll.h"

/// A Roll step as combat results tables are printed: rolls down the side, and results in the cells. A result
/// is the label of a row, so each different result has one row, with one set of effects.
namespace clockmaker {

struct ResultsLine {
    FaceRange rolls;
    QList<QList<int>> rows; ///< For each column, the indices of those that cover the rolls.
};

/// A line for each roll, or for large dice each run of rolls with the same results. There are none if some
/// faces hold values or cannot be read, or if there would be too many.
QList<ResultsLine> resultsLinesOf(const Step& step);

/// What a cell shows for a row: its label, or else its letter.
QString resultName(const Row& row);

/// Gives rolls to the row with this result, which is added if there is none, or with no result leaves them to
/// no row. A row that loses its last faces is removed if it had only a label.
void setResult(Design& design, FlowId flow, StepId step, qsizetype column, const FaceRange& rolls,
               const QString& result);

/// Moves a line's results to other rolls. It does nothing if those are not faces.
void setLineRolls(Design& design, FlowId flow, StepId step, const ResultsLine& line, const QString& rolls);

/// Pastes at a line and a column of the table, where the rolls are column 0. Lines that begin with their
/// rolls go to those rolls. With a line of headings above them they replace the table, and give it its
/// columns. Returns what the designer should be told.
QStringList pasteResults(Design& design, FlowId flow, StepId step, QList<QStringList> cells, int line,
                         int column);

} // namespace clockmaker
