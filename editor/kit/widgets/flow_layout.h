#pragma once

#include <QLayout>

namespace clockmaker {

/// Lays out its items in wrapping lines, like words. It has no margins, and the theme's gap between items.
class FlowLayout : public QLayout {
public:
    explicit FlowLayout(QWidget* parent = nullptr);
    ~FlowLayout() override;

    void addItem(QLayoutItem* item) override { m_items << item; }
    int count() const override { return static_cast<int>(m_items.size()); }
    QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override;

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    QSize minimumSize() const override;
    void setGeometry(const QRect& area) override;

private:
    /// Where each item goes in this width, margins included. A hidden item's is null.
    QList<QRect> arranged(int width) const;
    QSize extent(int width) const;

    QList<QLayoutItem*> m_items;
};

} // namespace clockmaker
