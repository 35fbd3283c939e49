#pragma once

#include <QWidget>

namespace clockmaker {

class Viewport;

/// Buttons to zoom out, to 100%, in, and to fit.
class ZoomBar : public QWidget {
    Q_OBJECT

public:
    ZoomBar(const Viewport& viewport, QAction* out, QAction* lifeSize, QAction* in, QAction* fit,
            QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace clockmaker
