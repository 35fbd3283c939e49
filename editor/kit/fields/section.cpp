#include "editor/kit/fields/section.h"

#include "editor/kit/fields/form.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/keyboard_focus.h"
#include "editor/kit/widgets/layout.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>
#include <QScrollArea>
#include <QTimer>

namespace clockmaker {

Section::Section(Document& document, Shape shape, Builder build, QWidget* parent)
    : QWidget(parent), m_document(document), m_shape(std::move(shape)), m_build(std::move(build))
{
    setLayout(vbox());
    // Connected before any field of its own is, so that a field never sees a design that it does not fit.
    connect(&document, &Document::changed, this, &Section::refresh);
    connect(&document, &Document::selectionChanged, this, &Section::refresh);
    refresh();
}

void Section::refresh()
{
    const QString shape = m_shape();
    if (shape != std::exchange(m_builtShape, shape) || !m_content)
        rebuild();
}

void Section::focusFirstField()
{
    focusFirstFieldOf(this);
}

void Section::rebuild()
{
    QWidget* old = std::exchange(m_content, new QWidget(this));
    const qsizetype focused = old && old->isAncestorOf(QApplication::focusWidget())
                                  ? tabStops(old).indexOf(QApplication::focusWidget())
                                  : -1;
    if (old) {
        for (const QObject* retired : old->findChildren<QObject*>())
            m_document.disconnect(retired);
        // Otherwise hiding would hand the focus to a neighbour, and scroll to it.
        if (focused >= 0)
            setFocus();
        clearLayout(layout());
    }
    Form form(m_document, m_content);
    m_build(form);
    layout()->addWidget(m_content);
    const bool isEmpty = m_content->layout()->count() == 0;
    if (!old) {
        if (isEmpty)
            hide();
        return;
    }
    m_content->show();
    setHidden(isEmpty);
    if (const QWidgetList stops = focused < 0 ? QWidgetList() : tabStops(m_content); !stops.isEmpty())
        stops[std::min(focused, stops.size() - 1)]->setFocus();
}

void focusAndShow(QWidget* widget)
{
    widget->setFocus(Qt::TabFocusReason);
    if (auto* line = qobject_cast<QLineEdit*>(widget))
        line->selectAll();
    QTimer::singleShot(0, widget, [widget] {
        for (QWidget* outer = widget->parentWidget(); outer && widget->hasFocus();
             outer = outer->parentWidget()) {
            QEvent layOutNow(QEvent::LayoutRequest);
            QApplication::sendEvent(outer, &layOutNow);
            if (auto* area = qobject_cast<QScrollArea*>(outer))
                area->ensureWidgetVisible(widget, 0, 2 * currentTheme().controlHeight());
        }
    });
}

void focusFirstFieldOf(const QWidget* parent)
{
    const QList<QWidget*> stops = tabStops(parent);
    const auto field =
        std::ranges::find_if(stops, [](QWidget* stop) { return !qobject_cast<QAbstractButton*>(stop); });
    if (!stops.isEmpty())
        focusAndShow(field == stops.end() ? stops.first() : *field);
}

} // namespace clockmaker
