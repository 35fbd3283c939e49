#include "editor/kit/widgets/keyboard_focus.h"

#include "core/render/theme/painting.h"
#include "editor/kit/widgets/current_theme.h"

#include <QFocusEvent>
#include <QGridLayout>
#include <QPainter>
#include <QSet>

#include <algorithm>
#include <functional>

namespace clockmaker {
namespace {

bool isAboveOrLeft(const QRect& one, const QRect& other)
{
    return std::pair(one.top(), one.left()) < std::pair(other.top(), other.left());
}

void appendLaidOut(const QLayout* layout, QWidgetList& widgets)
{
    QList<std::pair<QRect, QLayoutItem*>> items;
    const auto* grid = qobject_cast<const QGridLayout*>(layout);
    for (int index = 0; index < layout->count(); ++index) {
        int row = index;
        int column = 0;
        int rows = 1;
        int columns = 1;
        if (grid)
            grid->getItemPosition(index, &row, &column, &rows, &columns);
        // A widget that spans several rows is read after them.
        if (column > 0)
            row += rows - 1;
        items.emplaceBack(QRect(column, row, 1, 1), layout->itemAt(index));
    }
    std::ranges::stable_sort(items, isAboveOrLeft, &std::pair<QRect, QLayoutItem*>::first);
    for (const auto& [cell, item] : std::as_const(items)) {
        if (item->widget())
            widgets << item->widget();
        else if (item->layout())
            appendLaidOut(item->layout(), widgets);
    }
}

/// Those of its layout, and then those that are placed by hand.
QWidgetList childrenAsRead(const QWidget* parent)
{
    QWidgetList laidOut;
    if (parent->layout())
        appendLaidOut(parent->layout(), laidOut);
    QWidgetList placed = parent->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    placed.removeIf([known = QSet<QWidget*>(laidOut.cbegin(), laidOut.cend())](QWidget* child) {
        return known.contains(child);
    });
    std::ranges::stable_sort(placed, isAboveOrLeft, &QWidget::geometry);
    return laidOut + placed;
}

void appendAsRead(const QWidget* parent, QWidgetList& widgets)
{
    for (QWidget* child : childrenAsRead(parent)) {
        if (!child->isHidden() && child->isEnabled() && !child->isWindow()) {
            widgets << child;
            appendAsRead(child, widgets);
        }
    }
}

bool isTabStop(const QWidget* widget)
{
    return (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy();
}

constexpr QLatin1String focusRingName("focusRing");

class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget* ringed) : QWidget(ringed)
    {
        setObjectName(focusRingName);
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
        ringed->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
            const auto* focus = static_cast<QFocusEvent*>(event);
            setVisible(focus->gotFocus() &&
                       (focus->reason() == Qt::TabFocusReason || focus->reason() == Qt::BacktabFocusReason));
            raise();
        }
        if (event->type() == QEvent::FocusIn || event->type() == QEvent::Resize)
            setGeometry(parentWidget()->rect());
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        paintBox(painter, rect(), Theme::chipRadius, {}, currentTheme().accent.ink, 2);
    }
};

} // namespace

QWidgetList tabStops(const QWidget* parent)
{
    QWidgetList widgets;
    appendAsRead(parent, widgets);
    widgets.removeIf(std::not_fn(isTabStop));
    return widgets;
}

bool focusNextInReadingOrder(QWidget* window, bool forward)
{
    // The focus may be on a widget that is not a tab stop, such as a page that was clicked.
    QWidgetList widgets;
    appendAsRead(window, widgets);
    if (!forward)
        std::ranges::reverse(widgets);
    std::ranges::rotate(widgets, widgets.begin() + (widgets.indexOf(window->focusWidget()) + 1));
    const auto next = std::ranges::find_if(widgets, isTabStop);
    if (next == widgets.end())
        return false;
    window->setAttribute(Qt::WA_KeyboardFocusChange);
    (*next)->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

void addFocusRing(QWidget* widget)
{
    if (!widget->findChild<QWidget*>(focusRingName, Qt::FindDirectChildrenOnly))
        new FocusRing(widget);
}

} // namespace clockmaker
