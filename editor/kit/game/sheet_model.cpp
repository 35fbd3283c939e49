#include "editor/kit/game/sheet_model.h"

#include "editor/kit/game/scene_text.h"
#include "editor/kit/game/sheet_delegate.h"
#include "editor/kit/widgets/plain_text.h"

#include <QColor>

namespace clockmaker {

void SheetModel::present(int table, std::vector<scene::ValueColumn> columns, int rows, RowSource source)
{
    const bool sameShape =
        m_table == table && m_rowCount == rows &&
        std::ranges::equal(m_columns, columns, {}, &scene::ValueColumn::title, &scene::ValueColumn::title);
    if (!sameShape)
        beginResetModel();
    m_table = table;
    m_columns = std::move(columns);
    m_rowCount = rows;
    m_source = std::move(source);
    m_rows.clear();
    if (!sameShape)
        endResetModel();
    else if (rows > 0)
        emit dataChanged(index(0, 0), index(rows - 1, columnCount() - 1));
}

const scene::Roster::Row& SheetModel::rowAt(int row) const
{
    const auto found = m_rows.find(row);
    return found != m_rows.end() ? found->second : m_rows.emplace(row, m_source(row)).first->second;
}

engine::Value SheetModel::recordAt(const QModelIndex& index) const
{
    return index.isValid() ? rowAt(index.row()).record : engine::none;
}

const scene::ValueColumn* SheetModel::columnAt(int column) const
{
    return column < 1 ? nullptr : &m_columns[static_cast<std::size_t>(column - 1)];
}

const scene::PieceValue* SheetModel::valueAt(const QModelIndex& index) const
{
    return index.column() < 1 ? nullptr
                              : &rowAt(index.row()).cells[static_cast<std::size_t>(index.column() - 1)];
}

int SheetModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rowCount;
}

int SheetModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() || m_table < 0 ? 0 : static_cast<int>(1 + m_columns.size());
}

QVariant SheetModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const scene::PieceValue* value = valueAt(index);
    switch (role) {
    case Qt::DisplayRole: return toQt(value ? value->text : rowAt(index.row()).name);
    case Qt::AccessibleTextRole: return spoken(index);
    case Qt::ToolTipRole: return plainToolTip(spoken(index));
    case Qt::DecorationRole: {
        constexpr std::size_t colourLength = 7;
        const bool isColour = value && value->text.size() == colourLength && value->text.starts_with('#') &&
                              QColor::isValidColorName(toQt(value->text));
        return isColour ? QVariant(QColor::fromString(toQt(value->text))) : QVariant();
    }
    default: return {};
    }
}

QString SheetModel::spoken(const QModelIndex& index) const
{
    const scene::Roster::Row& row = rowAt(index.row());
    if (const scene::PieceValue* value = valueAt(index))
        //: A record, one of its columns and its value there.
        return tr("%1, %2: %3").arg(toQt(row.name), toQt(columnAt(index.column())->title), toQt(value->text));
    if (row.isOut)
        //: %1 is a record that is dead, routed or the like.
        return tr("%1, out of the game").arg(toQt(row.name));
    return row.isActing ? tr("%1, acting now").arg(toQt(row.name)) : toQt(row.name);
}

QVariant SheetModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole && section > 0 && SheetDelegate::isCentred(*columnAt(section)))
        return Qt::AlignCenter;
    if (role != Qt::DisplayRole)
        return {};
    return section == 0 ? tr("Name") : toQt(columnAt(section)->title);
}

} // namespace clockmaker
