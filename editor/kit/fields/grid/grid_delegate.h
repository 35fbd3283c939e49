#pragma once

#include <QStyledItemDelegate>

namespace clockmaker {

class GridModel;

/// Paints the cells of a GridModel in the theme, and hands what is typed in them to their columns.
class GridDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    GridDelegate(const GridModel& model, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    /// The width that the cell needs for one line, and the height that it needs at the width of `option`.
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

private:
    const GridModel& m_model;
};

} // namespace clockmaker
