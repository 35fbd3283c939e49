#pragma once

#include "editor/kit/fields/forms/row_grid.h"
#include "editor/kit/fields/grid/grid_column.h"

#include <QObject>

namespace clockmaker {

/// The columns that show a step's rows in a FormGrid. It keeps the step and its odds between edits, so that
/// painting a cell looks nothing up. It must be made before the grid, and last as long.
class RowColumns : public QObject {
    Q_OBJECT

public:
    RowColumns(Binding<Step> step, GridWidth room);

    /// Differs whenever the step needs other columns.
    static QString shapeOf(const Step& step, GridWidth room);

    const Step& step() const { return m_step; }
    QList<GridColumn> columns() const;
    /// The column that is edited first in a new row.
    int firstToFill() const;

private:
    Row rowAt(int index) const { return m_step.rows.value(index); }
    Binding<Row> bound(int index) const { return bindRow(m_binding, rowAt(index).id); }

    /// Changes a row of a design that is being edited, and that may have more rows than the grid.
    void changeRow(Design& design, int index, const std::function<void(Row&)>& change) const;
    /// `field` gives the string that the column shows.
    GridColumn typed(GridColumn column, const std::function<QString&(Row&)>& field) const;
    GridColumn facesColumn(qsizetype column) const;
    GridColumn oddsColumn(qsizetype column) const;
    GridColumn testColumn() const;
    GridColumn valueColumn() const;
    GridColumn effectsColumn() const;
    GridColumn outcomeColumn() const;
    GridColumn waitColumn() const;
    GridColumn jumpColumn() const;
    QString destinationsOf(const Row& row) const;
    PickerOptions destinationOptions(int row) const;

    Binding<Step> m_binding;
    GridWidth m_room;
    Step m_step;
    QList<QList<std::optional<double>>> m_chances; ///< Indexed by column, then by row.
};

} // namespace clockmaker
