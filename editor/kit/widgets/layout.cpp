#include "editor/kit/widgets/layout.h"

#include <memory>

namespace clockmaker {
namespace {

template <class Box>
Box* newBox(BoxItems items, int spacing, QMargins margins)
{
    auto* box = new Box;
    box->setSpacing(spacing);
    box->setContentsMargins(margins);
    addItems(box, items);
    return box;
}

} // namespace

void BoxItem::addTo(QBoxLayout* box) const
{
    if (m_widget)
        box->addWidget(m_widget, m_share, m_alignment);
    else if (m_layout)
        box->addLayout(m_layout, m_share);
    else if (m_isStretch)
        box->addStretch(m_share);
    else if (m_pixels > 0)
        box->addSpacing(m_pixels);
}

QHBoxLayout* hbox(BoxItems items, int spacing, QMargins margins)
{
    return newBox<QHBoxLayout>(items, spacing, margins);
}

QVBoxLayout* vbox(BoxItems items, int spacing, QMargins margins)
{
    return newBox<QVBoxLayout>(items, spacing, margins);
}

void addItems(QBoxLayout* box, BoxItems items)
{
    for (const BoxItem& item : items)
        item.addTo(box);
}

QWidget* widgetWith(QLayout* layout)
{
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

void clearLayout(QLayout* layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (item->layout()) {
            clearLayout(item->layout());
        }
    }
}

} // namespace clockmaker
