#pragma once

#include "core/scene/pieces.h"

#include <QAbstractTableModel>

#include <functional>
#include <unordered_map>

namespace clockmaker {

/// A sheet or deck of a game as the player may see it: a name, and then its columns.
class SheetModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Makes a row when it is first wanted, as a sheet may be very long.
    using RowSource = std::function<scene::Roster::Row(int row)>;

    using QAbstractTableModel::QAbstractTableModel;

    void present(int table, std::vector<scene::ValueColumn> columns, int rows, RowSource source);
    int table() const { return m_table; }

    const scene::Roster::Row& rowAt(int row) const;
    /// None for an invalid index.
    engine::Value recordAt(const QModelIndex& index) const;
    /// These two return null for the name.
    const scene::ValueColumn* columnAt(int column) const;
    const scene::PieceValue* valueAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString spoken(const QModelIndex& index) const;

    int m_table = -1;
    std::vector<scene::ValueColumn> m_columns;
    int m_rowCount = 0;
    RowSource m_source;
    mutable std::unordered_map<int, scene::Roster::Row> m_rows;
};

} // namespace clockmaker
