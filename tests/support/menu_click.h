#pragma once

#include <QMenu>
#include <QTest>

namespace clockmaker::testing {

/// Moves the pointer on to the item first: Qt 6.8 ignores a click on a menu that it has not travelled over.
inline void clickMenuItem(QMenu* menu, QAction* item)
{
    const QPoint middle = menu->actionGeometry(item).center();
    for (int distance = 8; distance >= 0; --distance)
        QTest::mouseMove(menu->windowHandle(), middle - QPoint(distance, 0));
    QTest::mouseClick(menu->windowHandle(), Qt::LeftButton, {}, middle);
}

} // namespace clockmaker::testing
