#pragma once

#include "core/render/theme/theme.h"
#include "editor/kit/widgets/layout.h"

#include <QWidget>

class QScrollArea;

namespace clockmaker {

/// A flat background in one of the theme's colours, with hairlines along some of its edges.
class Surface : public QWidget {
    Q_OBJECT

public:
    explicit Surface(QColor Theme::* ground = &Theme::panel, Qt::Edges hairlines = {},
                     QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor Theme::* m_ground;
    Qt::Edges m_hairlines;
};

/// A hairline to put between the things in a layout.
QWidget* divider(Qt::Orientation orientation = Qt::Horizontal);

/// A frameless, transparent area that scrolls `content` up and down.
QScrollArea* scrolling(QWidget* content);
QScrollArea* scrolling(QLayout* content);

/// A ground in the colour of panels, with a hairline along one edge.
QWidget* panelWith(QLayout* layout, Qt::Edge hairline);

} // namespace clockmaker
