#include "editor/kit/widgets/side_by_side.h"

#include <QSettings>

#include <algorithm>

namespace clockmaker {

SideBySide::SideBySide(const QString& key, QWidget* panel, Qt::Edge side, QWidget* page, QWidget* parent)
    : QSplitter(parent), m_panel(panel), m_wanted(QSettings().value("panels/" + key).toInt())
{
    setHandleWidth(0);
    setChildrenCollapsible(false);
    addWidget(page);
    insertWidget(side == Qt::LeftEdge ? 0 : 1, panel);
    setStretchFactor(indexOf(page), 1);
    connect(this, &QSplitter::splitterMoved, this, [this, key] {
        m_wanted = m_panel->width();
        QSettings().setValue("panels/" + key, m_wanted);
    });
}

void SideBySide::resizeEvent(QResizeEvent* event)
{
    QSplitter::resizeEvent(event);
    // A width from a larger screen must leave the page its share.
    const int panel = std::max(1, std::min(m_wanted, width() * 3 / 5));
    QList<int> widths(2, std::max(1, width() - panel));
    widths[indexOf(m_panel)] = panel;
    setSizes(widths);
}

} // namespace clockmaker
