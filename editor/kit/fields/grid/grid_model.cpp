#include "editor/kit/fields/grid/grid_model.h"

#include "editor/kit/widgets/plain_text.h"

namespace clockmaker {

GridModel::GridModel(QList<GridColumn> columns, QObject* parent)
    : QAbstractTableModel(parent), m_columns(std::move(columns))
{}

bool GridModel::isFixed(const QModelIndex& index) const
{
    const GridColumn& cells = column(index.column());
    return cells.isFixed && cells.isFixed(index.row());
}

void GridModel::refresh(int rows)
{
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    } else if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }
    if (rows > 0)
        emit dataChanged(index(0, 0), index(rows - 1, columnCount() - 1));
}

int GridModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

int GridModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant GridModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const GridColumn& cells = column(index.column());
    const int row = index.row();
    switch (role) {
    case Qt::DisplayRole: return cells.text(row);
    case Qt::EditRole: return cells.source ? cells.source(row) : cells.text(row);
    case Qt::ToolTipRole: {
        const QString trouble = cells.trouble ? cells.trouble(row) : QString();
        return plainToolTip(trouble.isEmpty() ? cells.text(row) : trouble);
    }
    default: return {};
    }
}

QVariant GridModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= m_columns.size())
        return {};
    if (role == Qt::TextAlignmentRole)
        return (column(section).alignment | Qt::AlignVCenter).toInt();
    return role == Qt::DisplayRole ? column(section).title : QVariant();
}

Qt::ItemFlags GridModel::flags(const QModelIndex& index) const
{
    const bool isTyped = index.isValid() && column(index.column()).isTyped() && !isFixed(index);
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, isTyped);
}

} // namespace clockmaker
