#pragma once

#include "core/game/position.h"

#include <QAbstractTableModel>

namespace clockmaker {

/// A sheet or deck of a game as the player may see it: a name, then a deck's piles or a track's place, then
/// the columns.
class SheetModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// It keeps a copy of the position.
    void present(const game::Position& position, int table);
    int table() const { return m_table; }
    const TableSymbol& symbol() const { return m_position->symbols().tables[m_table]; }

    /// None for an invalid index.
    engine::Value recordAt(const QModelIndex& index) const
    {
        return m_records.value(index.row(), engine::none);
    }
    QModelIndex indexOf(engine::Value record) const
    {
        return index(static_cast<int>(m_records.indexOf(record)), 0);
    }
    /// Returns null for the name, the piles and the place.
    const ValueSymbol* columnAt(const QModelIndex& index) const;
    /// -1 for anything but a pile.
    int pileAt(const QModelIndex& index) const;
    bool isPlace(const QModelIndex& index) const { return isTrack() && index.column() == 1; }
    bool isHidden(const QModelIndex& index) const;
    engine::Value valueAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    bool isTrack() const { return m_position->layout(m_table).isOrdered; }
    /// How many columns come before the sheet's own.
    qsizetype leadingColumns() const { return 1 + symbol().piles.size() + (isTrack() ? 1 : 0); }

    std::optional<game::Position> m_position;
    int m_table = 0;
    QList<engine::Value> m_records;
};

} // namespace clockmaker
