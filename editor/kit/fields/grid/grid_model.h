#pragma once

#include "editor/kit/fields/grid/grid_column.h"

#include <QAbstractTableModel>

class QAbstractItemDelegate;

namespace clockmaker {

/// Presents columns to a view. It stores no cells.
class GridModel : public QAbstractTableModel {
    Q_OBJECT

public:
    GridModel(QList<GridColumn> columns, QObject* parent);

    const GridColumn& column(int index) const { return m_columns[index]; }
    bool isFixed(const QModelIndex& index) const;
    /// Any cell may have changed, and there are now this many rows.
    void refresh(int rows);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    QList<GridColumn> m_columns;
    int m_rows = 0;
};

/// Paints the cells of a GridModel in the theme, and hands what is typed in them to their columns.
QAbstractItemDelegate* newGridDelegate(const GridModel& model, QObject* parent);

} // namespace clockmaker
