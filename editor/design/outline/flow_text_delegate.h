#pragma once

#include <QStyledItemDelegate>

namespace clockmaker {

/// Lays out the lines of a FlowTextModel in a column of readable width.
class FlowTextDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    static QRect columnIn(const QRect& line);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace clockmaker
