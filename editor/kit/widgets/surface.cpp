#include "editor/kit/widgets/surface.h"

#include "editor/kit/widgets/current_theme.h"

#include <QLayout>
#include <QPainter>
#include <QScrollArea>

namespace clockmaker {

Surface::Surface(QColor Theme::* ground, Qt::Edges hairlines, QWidget* parent)
    : QWidget(parent), m_ground(ground), m_hairlines(hairlines)
{
    const auto on = [hairlines](Qt::Edge edge) { return hairlines.testFlag(edge) ? 1 : 0; };
    setContentsMargins(on(Qt::LeftEdge), on(Qt::TopEdge), on(Qt::RightEdge), on(Qt::BottomEdge));
}

void Surface::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_hairlines)
        painter.fillRect(rect(), currentTheme().hairline);
    painter.fillRect(m_hairlines ? contentsRect() : rect(), currentTheme().*m_ground);
}

QWidget* divider(Qt::Orientation orientation)
{
    auto* line = new Surface(&Theme::hairline);
    if (orientation == Qt::Horizontal)
        line->setFixedHeight(1);
    else
        line->setFixedWidth(1);
    return line;
}

QScrollArea* scrolling(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(content);
    content->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

QScrollArea* scrolling(QLayout* content)
{
    return scrolling(widgetWith(content));
}

QWidget* panelWith(QLayout* layout, Qt::Edge hairline)
{
    auto* panel = new Surface(&Theme::panel, hairline);
    panel->setLayout(layout);
    return panel;
}

} // namespace clockmaker
