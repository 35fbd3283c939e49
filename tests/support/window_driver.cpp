#include "tests/support/window_driver.h"

#include "app/window/project_page.h"
#include "app/window/toast.h"
#include "core/storage/project_file.h"
#include "editor/help/help_window.h"
#include "tests/support/menu_click.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QTabBar>
#include <QTest>

namespace clockmaker::testing {
namespace {

/// Lets layouts, deferred deletions and queued signals happen, as they would between two of a user's moves.
void settle()
{
    for (int round = 0; round < 3; ++round) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

bool isCalled(const QWidget* widget, const QString& name)
{
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    return widget->accessibleName() == name || (button && button->text() == name) ||
           widget->property("placeholderText") == name;
}

QPoint inWindow(const QWidget* widget, const QPoint& point)
{
    return widget->mapTo(widget->window(), point);
}

} // namespace

WindowDriver::WindowDriver()
{
    showWindow();
}

WindowDriver::WindowDriver(const Design& design) : WindowDriver()
{
    const QString file = path("journey.clockmaker");
    if (const Failure failure = ProjectFile::create(file, {writeOfDesign(design)}))
        qFatal("%s", qPrintable(failure->toString()));
    m_window->open(file);
    settle();
}

OpenProject& WindowDriver::project()
{
    if (!m_window->page())
        qFatal("No project is open");
    return m_window->page()->project();
}

void WindowDriver::reopen()
{
    const QString file = project().path();
    QVERIFY(m_window->close());
    m_window.reset();
    showWindow();
    m_window->open(file);
    settle();
}

bool WindowDriver::shows(const QString& words) const
{
    return std::ranges::any_of(front()->findChildren<QWidget*>(), [&words](const QWidget* widget) {
        const bool readOnly =
            qobject_cast<const QLabel*>(widget) || qobject_cast<const QAbstractButton*>(widget);
        const QString text = readOnly ? widget->property("text").toString() : widget->accessibleName();
        return widget->isVisible() && text.contains(words);
    });
}

void WindowDriver::click(const QString& name)
{
    if (auto* menu = qobject_cast<QMenu*>(front())) {
        for (QAction* action : menu->actions()) {
            if (action->text() == name) {
                clickMenuItem(menu, action);
                settle();
                return;
            }
        }
    }
    QWidget* button = find<QAbstractButton>(name);
    if (QWidget* widget = button ? button : find(name)) {
        click(widget);
        return;
    }
    for (QTabBar* tabs : front()->findChildren<QTabBar*>()) {
        for (int index = 0; tabs->isVisible() && index < tabs->count(); ++index) {
            if (tabs->tabText(index) == name) {
                click(tabs, tabs->tabRect(index).center());
                return;
            }
        }
    }
    for (QAbstractItemView* view : front()->findChildren<QAbstractItemView*>()) {
        if (!view->isVisible() || !view->model())
            continue;
        const QModelIndexList found =
            view->model()->match(view->model()->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly);
        if (!found.isEmpty()) {
            view->scrollTo(found.first());
            click(view->viewport(), view->visualRect(found.first()).center());
            return;
        }
    }
    QFAIL(qPrintable("Nothing on show is called " + name));
}

void WindowDriver::click(QWidget* widget, std::optional<QPoint> point, Qt::MouseButton button)
{
    QVERIFY(widget);
    for (QWidget* outer = widget->parentWidget(); outer && !point; outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer))
            area->ensureWidgetVisible(widget);
    }
    // The middle of a stretched check box is not part of it.
    const QPoint usual(widget->inherits("QCheckBox") ? 8 : widget->width() / 2, widget->height() / 2);
    QTest::mouseClick(widget->window()->windowHandle(), button, {}, inWindow(widget, point.value_or(usual)));
    settle();
}

void WindowDriver::doubleClick(QWidget* widget, const QPoint& point)
{
    QVERIFY(widget);
    QTest::mouseDClick(widget->window()->windowHandle(), Qt::LeftButton, {}, inWindow(widget, point));
    settle();
}

void WindowDriver::drag(QWidget* widget, const QPoint& from, const QPoint& to)
{
    constexpr int moves = 4;
    QVERIFY(widget);
    QWindow* target = widget->window()->windowHandle();
    QTest::mouseMove(target, inWindow(widget, from));
    QTest::mousePress(target, Qt::LeftButton, {}, inWindow(widget, from));
    for (int move = 1; move <= moves; ++move)
        QTest::mouseMove(target, inWindow(widget, from + (to - from) * move / moves));
    QTest::mouseRelease(target, Qt::LeftButton, {}, inWindow(widget, to));
    settle();
}

void WindowDriver::press(const QString& keys)
{
    for (const QString& key : keys.split(", ")) {
        const QKeyCombination chord = QKeySequence(key)[0];
        QVERIFY2(chord.key() != Qt::Key_unknown, qPrintable(key));
        QTest::keyClick(front()->windowHandle(), chord.key(), chord.keyboardModifiers());
        settle();
    }
}

void WindowDriver::type(const QString& text)
{
    for (const QChar letter : text) {
        if (letter == u'\n' || letter == u'\t') {
            press(letter == u'\n' ? "Return" : "Tab");
            continue;
        }
        QTest::sendKeyEvent(QTest::Click, front()->windowHandle(),
                            static_cast<Qt::Key>(letter.toUpper().unicode()), QString(letter), {});
    }
    settle();
}

void WindowDriver::fill(const QString& name, const QString& text)
{
    click(name);
    press("Ctrl+A");
    type(text);
}

void WindowDriver::screenshot(const QString& name) const
{
    if (const QString folder = qEnvironmentVariable("CLOCKMAKER_SCREENSHOTS"); !folder.isEmpty())
        QVERIFY(front()->grab().save(folder + u'/' + name + ".png"));
}

void WindowDriver::showWindow()
{
    m_window = std::make_unique<MainWindow>();
    m_window->resize(1366, 768);
    m_window->show();
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
}

QWidget* WindowDriver::front() const
{
    if (QWidget* popup = QApplication::activePopupWidget())
        return popup;
    if (QWidget* dialog = QApplication::activeModalWidget())
        return dialog;
    if (auto* help = m_window->findChild<HelpWindow*>(); help && help->isVisible())
        return help;
    // With no window manager, nothing else gives the keyboard back after a dialog.
    if (QApplication::activeWindow() != m_window.get()) {
        m_window->activateWindow();
        settle();
    }
    return m_window.get();
}

QWidget* WindowDriver::findWidget(const QMetaObject& type, const QString& name) const
{
    for (QWidget* widget : front()->findChildren<QWidget*>()) {
        if (widget->isVisible() && type.cast(widget) && (name.isEmpty() || isCalled(widget, name)))
            return widget;
    }
    return nullptr;
}

} // namespace clockmaker::testing
