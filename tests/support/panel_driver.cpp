#include "tests/support/panel_driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QTableView>
#include <QTest>
#include <QTextEdit>

namespace clockmaker::testing {

QWidget* PanelDriver::field(const QString& name, int nth) const
{
    if (!m_panel)
        qFatal("The panel is not on show");
    QTest::qWait(0);
    QList<QWidget*> found;
    for (QWidget* widget : m_panel->findChildren<QWidget*>()) {
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        const bool isControl = widget->focusPolicy() != Qt::NoFocus || button;
        if (widget->isVisible() && isControl &&
            (widget->accessibleName() == name || (button && button->text() == name)))
            found << widget;
    }
    std::ranges::sort(found, {},
                      [this](const QWidget* widget) { return widget->mapTo(m_panel, QPoint()).y(); });
    if (nth >= found.size()) {
        m_window.screenshot("lacks-a-field");
        qFatal("The panel has no field called %s", qPrintable(name));
    }
    return found[nth];
}

void PanelDriver::click(const QString& name, int nth)
{
    m_window.click(field(name, nth));
}

void PanelDriver::fill(const QString& name, const QString& text, int nth)
{
    click(name, nth);
    m_window.press("Ctrl+A");
    m_window.type(text);
}

void PanelDriver::pick(const QString& name, const QString& typed, int nth)
{
    openPicker(name, nth);
    m_window.type(typed + u'\n');
}

void PanelDriver::create(const QString& name, const QString& creator, const QString& words, int nth)
{
    openPicker(name, nth);
    m_window.click(creator + u'…');
    m_window.type(words + u'\n');
}

void PanelDriver::chooseFromMenu(const QString& name, const QString& line)
{
    // A click on the button would not return until the menu had closed.
    auto* button = qobject_cast<QPushButton*>(field(name));
    QVERIFY(button && button->menu());
    button->menu()->popup(button->mapToGlobal(QPoint()));
    m_window.click(line);
}

void PanelDriver::clickCell(const QString& grid, int row, const QString& heading)
{
    auto* view = qobject_cast<QTableView*>(field(grid));
    QVERIFY(view);
    int column = 0;
    while (column < view->model()->columnCount() &&
           view->model()->headerData(column, Qt::Horizontal) != heading)
        ++column;
    const QModelIndex cell = view->model()->index(row, column);
    QVERIFY2(cell.isValid(), qPrintable(heading));
    m_panel->findChild<QScrollArea*>()->ensureWidgetVisible(view);
    m_window.click(view->viewport(), view->visualRect(cell).center());
}

void PanelDriver::fillCell(const QString& grid, int row, const QString& heading, const QString& text)
{
    clickCell(grid, row, heading);
    m_window.press("Ctrl+A");
    m_window.type(text + u'\n');
}

void PanelDriver::openPicker(const QString& name, int nth)
{
    QWidget* control = field(name, nth);
    m_window.click(qobject_cast<QTextEdit*>(control) ? control->findChild<QAbstractButton*>() : control);
    QVERIFY2(QApplication::activePopupWidget(), qPrintable(name));
}

} // namespace clockmaker::testing
