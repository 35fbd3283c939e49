#pragma once

#include "core/render/theme/theme.h"

#include <QBoxLayout>
#include <QWidget>

namespace clockmaker {

/// Empty room that takes a share of what is spare.
struct Stretch {
    int share = 1;
};

/// Empty room of a fixed size.
struct Space {
    int pixels = Theme::gap;
};

/// One item of a row or a column. A null widget is left out.
class BoxItem {
public:
    BoxItem(QWidget* widget, int share = 0, Qt::Alignment alignment = {})
        : m_widget(widget), m_share(share), m_alignment(alignment)
    {}
    BoxItem(QLayout* layout, int share = 0) : m_layout(layout), m_share(share) {}
    BoxItem(Stretch stretch) : m_isStretch(true), m_share(stretch.share) {}
    BoxItem(Space space) : m_pixels(space.pixels) {}

    void addTo(QBoxLayout* box) const;

private:
    QWidget* m_widget = nullptr;
    QLayout* m_layout = nullptr;
    bool m_isStretch = false;
    int m_share = 0;
    int m_pixels = 0;
    Qt::Alignment m_alignment;
};

using BoxItems = std::initializer_list<BoxItem>;

/// A row or a column, written as the list of its items:
///
///     setLayout(vbox({heading, {list, 1}, hbox({Stretch{}, close})}));
QHBoxLayout* hbox(BoxItems items = {}, int spacing = Theme::gap, QMargins margins = {});
QVBoxLayout* vbox(BoxItems items = {}, int spacing = Theme::gap, QMargins margins = {});

void addItems(QBoxLayout* box, BoxItems items);

constexpr QMargins padding(int horizontal, int vertical)
{
    return {horizontal, vertical, horizontal, vertical};
}

constexpr QMargins padding(int all)
{
    return padding(all, all);
}

/// A new plain widget with this layout.
QWidget* widgetWith(QLayout* layout);

/// Empties a layout. Its widgets are hidden now and deleted later, so one of them may be the caller.
void clearLayout(QLayout* layout);

/// Shows the first `count` of some reused widgets and hides the rest. `make` is called with the index of each
/// that is lacking, and must put it in a layout.
template <class Widget, class Make>
void showFirst(QList<Widget*>& widgets, qsizetype count, const Make& make)
{
    while (widgets.size() < count)
        widgets << make(widgets.size());
    for (qsizetype index = 0; index < widgets.size(); ++index)
        widgets.at(index)->setVisible(index < count);
}

} // namespace clockmaker
