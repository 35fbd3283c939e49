#pragma once

#include "core/scene/pieces.h"

#include <QAbstractItemDelegate>

namespace clockmaker {

class SheetModel;

/// Paints the cells of a SheetModel: keys and names, ticks, numbers with their − and +, and the line through
/// a record that is out of the game.
class SheetDelegate : public QAbstractItemDelegate {
    Q_OBJECT

public:
    SheetDelegate(const SheetModel& model, QObject* parent);

    /// The widths that show all of a name, with its key, or of a value.
    static int widthOf(const scene::Roster::Row& row);
    static int widthOf(const scene::ValueColumn& column, const scene::PieceValue& value);
    /// Whether the values of this column stand in its middle.
    static bool isCentred(const scene::ValueColumn& column);
    /// -1 over the − of a number in this cell, 1 over its +, and otherwise 0.
    static int stepAt(const QRect& cell, QPoint point);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    void paintValue(QPainter& painter, const QRect& cell, const QModelIndex& index, bool isActive) const;

    const SheetModel& m_model;
};

} // namespace clockmaker
