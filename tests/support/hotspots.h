#pragma once

#include <QApplication>
#include <QMouseEvent>
#include <QWidget>

namespace clockmaker::testing {

struct Hotspot {
    QRect area;
    QString explanation;
};

/// Sweeps the pointer over a painted panel, to find where what a screen reader is told begins with `words`.
/// The area is null if there is no such place.
inline Hotspot hotspotSaying(QWidget* view, const QString& words)
{
    constexpr int stride = 4;
    const auto explanationAt = [view](QPoint point) {
        QMouseEvent move(QEvent::MouseMove, point, view->mapToGlobal(point), {}, {}, {});
        QApplication::sendEvent(view, &move);
        return view->accessibleDescription();
    };
    QWidget* focused = view->window()->focusWidget();
    view->repaint();
    view->setFocus();
    Hotspot found;
    for (int y = -stride; y < view->height(); y += stride) {
        for (int x = 0; x < view->width(); x += stride) {
            if (const QString said = explanationAt({x, y}); said.startsWith(words))
                found = {found.area | QRect(x, y, 1, 1), said};
        }
    }
    focused ? focused->setFocus() : view->clearFocus();
    return found;
}

} // namespace clockmaker::testing
