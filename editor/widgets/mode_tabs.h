#pragma once

#include <QTabBar>

namespace clockmaker {

/// Tabs for a mode's part of the top bar: as tall as the bar, with the chosen one in the accent and
/// underlined.
class ModeTabs : public QTabBar {
    Q_OBJECT

public:
    explicit ModeTabs(QWidget* parent = nullptr);

protected:
    QSize tabSizeHint(int index) const override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace clockmaker
