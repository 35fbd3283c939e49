#pragma once

#include "core/scene/route.h"

#include <QWidget>

namespace clockmaker {

/// The last few things that led a trail to where it is, joined by arrows.
class PathStrip : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void present(const scene::Route& route);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<scene::Route::Stage> m_stages;
};

} // namespace clockmaker
