#include "editor/kit/widgets/flow_layout.h"

#include "core/render/theme/theme.h"

#include <QWidget>

namespace clockmaker {

FlowLayout::FlowLayout(QWidget* parent) : QLayout(parent)
{
    setContentsMargins({});
    QLayout::setSpacing(Theme::gap);
}

FlowLayout::~FlowLayout()
{
    qDeleteAll(m_items);
}

QLayoutItem* FlowLayout::takeAt(int index)
{
    return index >= 0 && index < m_items.size() ? m_items.takeAt(index) : nullptr;
}

int FlowLayout::heightForWidth(int width) const
{
    return extent(width).height();
}

QSize FlowLayout::sizeHint() const
{
    return extent(QWIDGETSIZE_MAX);
}

QSize FlowLayout::minimumSize() const
{
    QSize size(0, 0);
    for (const QLayoutItem* item : m_items)
        size = size.expandedTo(item->minimumSize());
    return size.grownBy(contentsMargins());
}

void FlowLayout::setGeometry(const QRect& area)
{
    QLayout::setGeometry(area);
    const QList<QRect> places = arranged(area.width());
    for (qsizetype index = 0; index < places.size(); ++index)
        m_items[index]->setGeometry(places[index].translated(area.topLeft()));
}

QList<QRect> FlowLayout::arranged(int width) const
{
    const QMargins margins = contentsMargins();
    const int room = std::max(1, width - margins.left() - margins.right());
    QList<QRect> places(m_items.size());
    QPoint next;
    qsizetype lineStart = 0;
    int lineHeight = 0;
    const auto endLine = [&](qsizetype end) {
        for (; lineStart < end; ++lineStart)
            places[lineStart].translate(0, (lineHeight - places[lineStart].height()) / 2);
        next = {0, next.y() + std::exchange(lineHeight, 0) + spacing()};
    };
    for (qsizetype index = 0; index < m_items.size(); ++index) {
        const QLayoutItem* item = m_items[index];
        if (item->isEmpty())
            continue;
        QSize size = item->sizeHint().boundedTo({room, QWIDGETSIZE_MAX});
        if (item->hasHeightForWidth())
            size.setHeight(item->heightForWidth(size.width()));
        if (next.x() > 0 && next.x() + size.width() > room)
            endLine(index);
        places[index] = QRect(next + QPoint(margins.left(), margins.top()), size);
        next.rx() += size.width() + spacing();
        lineHeight = std::max(lineHeight, size.height());
    }
    endLine(m_items.size());
    return places;
}

QSize FlowLayout::extent(int width) const
{
    QRect all;
    for (const QRect& place : arranged(width))
        all |= place;
    return all.size().grownBy(contentsMargins());
}

} // namespace clockmaker
